<?php
declare(strict_types=1);

namespace Vitrin\Account;

use Vitrin\Assets\Loader;
use WC_AJAX;

/** Serves WooCommerce's own login form to the popup, and turns the outcome of WooCommerce's own handlers into JSON. */
final class LoginPopup {
	private const ACTION = 'vitrin_login_form';

	/** The field that marks a post as the popup's. */
	private const FIELD = 'vitrin-login';

	public function __construct( private readonly Loader $loader ) {}

	public function register(): void {
		add_action( 'wc_ajax_' . self::ACTION, [ $this, 'send_form' ] );

		if ( isset( $_POST[ self::FIELD ] ) ) { // phpcs:ignore WordPress.Security.NonceVerification -- WooCommerce checks its own.
			add_filter( 'wp_redirect', [ $this, 'send_redirect' ], PHP_INT_MAX );
			// WooCommerce's handlers run at 20, and leave when they succeed.
			add_action( 'wp_loaded', [ $this, 'send_notices' ], 21 );
		}
	}

	/** @return array<string, string> The attributes of a link that opens it. None where the page has a login form of its own. */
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

		// Plugins register their scripts there, and enqueue them as they print their fields.
		ob_start();
		do_action( 'wp_enqueue_scripts' ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
		ob_clean();
		$usual = wp_scripts()->queue;

		// Notices that wait in the session are for a page.
		remove_action( 'woocommerce_before_customer_login_form', 'woocommerce_output_all_notices' );
		wc_get_template( 'myaccount/form-login.php' );
		$html = (string) ob_get_clean();

		ob_start();
		$added             = array_diff( wp_scripts()->queue, $usual );
		wp_scripts()->done = isset( $_GET['has-jquery'] ) ? [ 'jquery', 'jquery-core', 'jquery-migrate' ] : []; // phpcs:ignore WordPress.Security.NonceVerification
		if ( $added ) {
			wp_scripts()->do_items( $added );
		}
		wp_send_json( compact( 'html' ) + [ 'scripts' => ob_get_clean() ] );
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
