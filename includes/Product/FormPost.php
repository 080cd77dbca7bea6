<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WC_Product;

/**
 * Helps WooCommerce's own handler with a posted form: finds the variation, sends "buy now" to checkout,
 * and answers a background post with its notices instead of a page.
 *
 * phpcs:disable WordPress.Security.NonceVerification -- Adding to one's own cart takes no nonce in WooCommerce, which is what lets pages be cached.
 */
final class FormPost {
	public function __construct( private readonly Variations $variations ) {}

	public function register(): void {
		// WooCommerce's handler runs at 20.
		add_action( 'wp_loaded', [ $this, 'prepare' ], 19 );
	}

	/** @return array<string, string> The attribute fields of this request. */
	public static function choice(): array {
		$choice = [];
		foreach ( $_POST + $_GET as $field => $value ) {
			if ( str_starts_with( (string) $field, 'attribute_' ) && is_string( $value ) ) {
				// Only ever compared with the product's own values.
				$choice[ sanitize_title( (string) $field ) ] = stripslashes( $value );
			}
		}
		return $choice;
	}

	public function prepare(): void {
		if ( ! isset( $_POST['vitrin-form'], $_POST['add-to-cart'] ) || ! WC()->session ) {
			return;
		}
		// Without JavaScript the form cannot tell which variation its fields come to.
		$product = Current::find( absint( $_POST['add-to-cart'] ) );
		if ( $product instanceof WC_Product && $product->is_type( 'variable' ) ) {
			$found = $this->variations->find( $product, self::choice() );

			$_POST['variation_id']    = $found;
			$_REQUEST['variation_id'] = $found;
			add_filter( 'woocommerce_cart_id', [ $this, 'share_line' ], 0, 5 );
		}

		if ( isset( $_POST['vitrin-buy-now'] ) ) {
			add_filter( 'wc_add_to_cart_message_html', '__return_empty_string', 99 );
			add_filter( 'woocommerce_add_to_cart_redirect', 'wc_get_checkout_url', 99, 0 );
		} elseif ( isset( $_POST['vitrin-background'] ) ) {
			// The storefront confirms the add itself. Notices from earlier pages are not about it.
			add_filter( 'wc_add_to_cart_message_html', '__return_empty_string', 99 );
			wc_clear_notices();
			add_filter( 'wp_redirect', [ $this, 'answer' ], PHP_INT_MAX );
			add_action( 'wp_loaded', fn() => $this->answer( '' ), 21 );
		}
	}

	/**
	 * The Store API sorts a variation's attributes and this handler does not, which would make two lines of one variation.
	 *
	 * @param mixed $attributes The chosen values, by field.
	 */
	public function share_line( mixed $key, mixed $product_id, mixed $variation_id, mixed $attributes, mixed $line_data ): mixed {
		$sorted = (array) $attributes;
		ksort( $sorted );
		return $sorted === (array) $attributes ? $key : WC()->cart->generate_cart_id( (int) $product_id, (int) $variation_id, $sorted, (array) $line_data );
	}

	public function answer( string $redirect ): void {
		$notices = [];
		foreach ( wc_get_notices() as $type => $list ) {
			foreach ( array_filter( array_column( $list, 'notice' ) ) as $html ) {
				$notices[] = compact( 'type', 'html' );
			}
		}
		wc_clear_notices();

		// Cookies go before the body, and WooCommerce would otherwise set them at the end of a page.
		if ( ! WC()->cart->is_empty() ) {
			do_action( 'woocommerce_set_cart_cookies', true ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own action.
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
