<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

/**
 * Answers a speculative request without leaving a trace in the shopper's session, or else declines it. A browser that
 * is declined asks again after the click.
 *
 * @internal
 */
final class UnseenVisit {
	public function start(): void {
		// A prerendered page's own requests are marked as speculative too, and are not pages.
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		if ( wp_doing_ajax() || 'GET' !== ( $_SERVER['REQUEST_METHOD'] ?? '' ) ) {
			return;
		}
		// phpcs:ignore WordPress.Security.NonceVerification -- It is only looked for.
		if ( isset( $_GET['add-to-cart'] ) ) {
			self::decline();
		}
		// Before WooCommerce sets the cart's cookies, at 99.
		add_action( 'wp', [ $this, 'guard_page' ], 0 );
	}

	public function guard_page(): void {
		$product = is_product() ? wc_get_product( get_queried_object_id() ) : null;
		// A waiting notice is for the next page that the shopper sees, and this may not be it.
		if ( ( WC()->session && wc_notice_count() ) || ( $product && $product->is_type( 'external' ) ) ) {
			self::decline();
		}
		if ( $product ) {
			self::leave_session();
		}
	}

	/** WooCommerce saves the whole session, so this request could undo an add from the card that is pointed at. */
	private static function leave_session(): void {
		remove_action( 'shutdown', [ WC()->session, 'save_data' ], 20 );
		remove_action( 'template_redirect', [ WC()->session, 'destroy_session_if_empty' ], 999 );
		add_filter( 'woocommerce_set_cookie_enabled', '__return_false' );
	}

	private static function decline(): void {
		self::leave_session();
		wp_die( esc_html__( 'This page is not loaded ahead of a click.', 'vitrin' ), '', [ 'response' => 503 ] );
	}
}
