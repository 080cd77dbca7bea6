<?php
declare(strict_types=1);

namespace Vitrin\Product;

/**
 * Answers a form that a script has posted with its notices, instead of a page or a redirect.
 *
 * @internal
 */
final class BackgroundReply {
	/** @param array<string, mixed> $earlier Notices that were waiting before. They are kept for the next page. */
	private function __construct( private readonly array $earlier ) {}

	public static function is_asked(): bool {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only picks the form of the answer.
		return isset( $_POST['vitrin-background'] );
	}

	/** Call it before the form is handled, which is at `wp_loaded`, 20. */
	public static function begin_if_asked(): void {
		if ( ! self::is_asked() ) {
			return;
		}

		$reply = new self( wc_get_notices() );
		wc_clear_notices();
		add_filter( 'wp_redirect', [ $reply, 'send' ], PHP_INT_MAX );
		add_action( 'wp_loaded', static fn() => $reply->send( '' ), 21 );
	}

	public function send( string $redirect ): void {
		$notices = [];
		foreach ( wc_get_notices() as $type => $list ) {
			foreach ( array_filter( array_column( $list, 'notice' ) ) as $html ) {
				$notices[] = compact( 'type', 'html' );
			}
		}
		wc_set_notices( $this->earlier );

		// WooCommerce sets the cart's cookies at the end of a page, and this reply ends before that.
		if ( ! WC()->cart->is_empty() ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own action.
			do_action( 'woocommerce_set_cart_cookies', true );
		}
		wp_send_json(
			[
				'added'    => did_action( 'woocommerce_add_to_cart' ) > 0,
				'notices'  => $notices,
				'redirect' => $redirect,
			]
		);
	}
}
