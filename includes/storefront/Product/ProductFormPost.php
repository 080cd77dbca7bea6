<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Languages\Languages;
use Vitrin\Variations\VariationTables;
use WC_Product;

/**
 * Helps WooCommerce's own handler with a posted form: finds the variation, and sends "buy now" to checkout.
 *
 * phpcs:disable WordPress.Security.NonceVerification -- Adding to one's own cart takes no nonce in WooCommerce, which is what lets pages be cached.
 *
 * @internal
 */
final class ProductFormPost {
	private ?BuyNow $buy_now = null;

	/**
	 * @var array<string, mixed> Notices that were waiting before this form was posted. They are kept for the next page.
	 */
	private array $earlier = [];

	public function __construct( private readonly VariationTables $variations ) {}

	public function register(): void {
		// WooCommerce's handler runs at 20.
		add_action( 'wp_loaded', [ $this, 'prepare' ], 19 );
		add_action( 'woocommerce_cart_emptied', static fn() => WC()->session?->set( BuyNow::SESSION_KEY, null ) );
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
		// Without JavaScript the form sends no variation ID, so find it from the chosen values.
		$product = CurrentProduct::find( absint( $_POST['add-to-cart'] ) );
		if ( $product instanceof WC_Product && $product->is_type( 'variable' ) ) {
			$found = $this->variations->find( $product, self::choice() );

			$_POST['variation_id']    = $found;
			$_REQUEST['variation_id'] = $found;
			self::share_lines();
		}

		add_filter( 'wc_add_to_cart_message_html', [ $this, 'confirm' ], 99, 2 );
		if ( isset( $_POST['vitrin-buy-now'] ) ) {
			$this->begin_buy_now();
		} else {
			BackgroundReply::begin_if_asked();
		}
	}

	/**
	 * The message for a group that was added only in part. A complete add needs none, as the mini cart or the checkout
	 * shows it.
	 *
	 * @param mixed $added Quantities by product.
	 */
	public function confirm( mixed $html, mixed $added ): mixed {
		$added = array_keys( (array) $added );
		$asked = array_filter(
			// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- Only the IDs are used.
			is_array( $_POST['quantity'] ?? null ) ? $_POST['quantity'] : [],
			static fn( mixed $quantity ): bool => is_numeric( $quantity ) && $quantity > 0
		);
		$refused = self::names( array_diff( array_keys( $asked ), $added, $this->buy_now?->held() ?? [] ) );
		if ( '' !== $refused ) {
			/* translators: %s: names of products. */
			wc_add_notice( esc_html( sprintf( __( 'Not added: %s.', 'vitrin' ), $refused ) ), 'error' );
		}
		if ( wc_notice_count( 'error' ) && self::names( $added ) ) {
			/* translators: %s: names of products. */
			return esc_html( sprintf( __( 'Added to your cart: %s.', 'vitrin' ), self::names( $added ) ) );
		}
		return $this->buy_now || BackgroundReply::is_asked() ? '' : $html;
	}

	/** Goes on to the checkout, unless something was refused. The product's page then shows why. */
	public function end_buy_now(): void {
		$this->buy_now?->end();
		$is_done = $this->buy_now?->has_goods() && ! wc_notice_count( 'error' );
		wc_set_notices( array_merge_recursive( $this->earlier, wc_get_notices() ) );
		if ( $is_done ) {
			self::go_to_checkout();
		}
	}

	/**
	 * Makes the cart key as the Store API does, with the attributes sorted. Otherwise one variation would get two
	 * lines, depending on how it was added.
	 */
	public static function share_lines(): void {
		add_filter( 'woocommerce_cart_id', [ self::class, 'sorted_key' ], 0, 5 );
	}

	/** @param mixed $attributes The chosen values, by field. */
	public static function sorted_key(
		mixed $key,
		mixed $product_id,
		mixed $variation_id,
		mixed $attributes,
		mixed $line_data,
	): mixed {
		$sorted = (array) $attributes;
		ksort( $sorted );
		return $sorted === (array) $attributes
			? $key
			: WC()->cart->generate_cart_id( (int) $product_id, (int) $variation_id, $sorted, (array) $line_data );
	}

	private function begin_buy_now(): void {
		$press         = new BuyNow();
		$this->buy_now = $press;
		if ( $press->is_repeat() ) {
			self::go_to_checkout();
		}
		$this->earlier = wc_get_notices();
		wc_clear_notices();
		$press->begin();
		// WooCommerce's handler exits as soon as it has an address to redirect to, and Buy now must end at the
		// checkout.
		add_filter( 'woocommerce_add_to_cart_redirect', '__return_false', PHP_INT_MAX );
		add_filter( 'pre_option_woocommerce_cart_redirect_after_add', static fn(): string => 'no' );
		add_action( 'wp_loaded', [ $this, 'end_buy_now' ], 21 );
	}

	private static function go_to_checkout(): never {
		wp_safe_redirect( wc_get_checkout_url() );
		exit;
	}

	/** @param array<int|string> $ids Only those that the visitor may see are named. */
	private static function names( array $ids ): string {
		$products = array_filter(
			array_map( static fn( int|string $id ): ?WC_Product => CurrentProduct::find( (int) $id ), $ids )
		);
		return wp_sprintf_l(
			'%l',
			Languages::texts( array_map( static fn( WC_Product $each ): string => $each->get_name(), $products ) )
		);
	}
}
