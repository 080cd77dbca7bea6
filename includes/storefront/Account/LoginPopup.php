<?php
declare(strict_types=1);

namespace Vitrin\Account;

use Vitrin\Assets\FeatureLoader;
use WC_AJAX;

/**
 * Serves WooCommerce's own login form to the popup, and turns the outcome of WooCommerce's own handlers into JSON.
 *
 * @internal
 */
final class LoginPopup {
	private const ACTION = 'vitrin_login_form';

	/** The hidden field that tells that a login was sent from the popup. */
	private const FIELD = 'vitrin-login';

	public function __construct( private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_action( 'wc_ajax_' . self::ACTION, [ $this, 'send_form' ] );
		add_action( 'woocommerce_register_form_end', [ $this, 'print_way_back' ] );

		// phpcs:ignore WordPress.Security.NonceVerification -- WooCommerce checks its own.
		if ( isset( $_POST[ self::FIELD ] ) ) {
			add_filter( 'wp_redirect', [ $this, 'send_redirect' ], PHP_INT_MAX );
			// WooCommerce's handlers run at 20 and exit on success, so only a refusal gets this far.
			add_action( 'wp_loaded', [ $this, 'send_notices' ], 21 );
		}
	}

	/**
	 * The attributes of a link that opens it. None where the page has a login form of its own.
	 *
	 * @return array<string, string>
	 */
	public function offer(): array {
		if ( is_checkout() || is_account_page() ) {
			return [];
		}

		$this->loader->need( 'account', [ 'vitrin-forms' ] );
		return [
			'aria-haspopup'      => 'dialog',
			'data-vitrin-action' => 'account:open',
			'data-form'          => WC_AJAX::get_endpoint( self::ACTION ),
		];
	}

	public function send_form(): void {
		if ( is_user_logged_in() ) {
			wp_send_json( [ 'redirect' => wc_get_page_permalink( 'myaccount' ) ] );
		}

		// phpcs:ignore WordPress.Security.NonceVerification -- It only reads.
		$form = LoginForm::render( isset( $_GET['has-jquery'] ) );
		wp_send_json( $form->needs_a_page() ? [ 'needsPage' => true ] : get_object_vars( $form ) );
	}

	/**
	 * Adds a field that sends the shopper back to `redirect_to` afterwards. WooCommerce does that only for its login
	 * form.
	 */
	public function print_way_back(): void {
		// phpcs:ignore WordPress.Security -- Escaped here, and checked by WooCommerce before it is followed.
		$address = $_GET['redirect_to'] ?? null;
		if ( is_string( $address ) ) {
			printf( '<input type="hidden" name="redirect" value="%s">', esc_url( wp_unslash( $address ) ) );
		}
	}

	/** WooCommerce has checked that the address is this site's. */
	public function send_redirect( mixed $location ): void {
		wp_send_json( [ 'redirect' => (string) $location ] );
	}

	public function send_notices(): void {
		$notices = [];
		foreach ( wc_get_notices() as $type => $all ) {
			foreach ( $all as $notice ) {
				$notices[] = [
					'isError' => 'error' === $type,
					'html'    => wp_kses_post( $notice['notice'] ),
				];
			}
		}
		wc_clear_notices();
		wp_send_json( compact( 'notices' ) );
	}
}
