<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Languages\Languages;
use Vitrin\Variations\VariationTables;
use WC_Product;

/**
 * Helps WooCommerce's own handler with a posted form: finds the variation, sends "buy now" to checkout,
 * and answers a background post with its notices instead of a page.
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
			add_filter( 'woocommerce_cart_id', [ $this, 'share_line' ], 0, 5 );
		}

		add_filter( 'wc_add_to_cart_message_html', [ $this, 'confirm' ], 99, 2 );
		if ( isset( $_POST['vitrin-buy-now'] ) ) {
			$this->begin_buy_now();
		} elseif ( isset( $_POST['vitrin-background'] ) ) {
			$this->set_notices_aside();
			add_filter( 'wp_redirect', [ $this, 'answer' ], PHP_INT_MAX );
			add_action( 'wp_loaded', fn() => $this->answer( '' ), 21 );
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
		return $this->buy_now || isset( $_POST['vitrin-background'] ) ? '' : $html;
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
	 *
	 * @param mixed $attributes The chosen values, by field.
	 */
	public function share_line(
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

	public function answer( string $redirect ): void {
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

	private function begin_buy_now(): void {
		$press         = new BuyNow();
		$this->buy_now = $press;
		if ( $press->is_repeat() ) {
			self::go_to_checkout();
		}
		$this->set_notices_aside();
		$press->begin();
		// WooCommerce's handler exits as soon as it has an address to redirect to, and Buy now must end at the
		// checkout.
		add_filter( 'woocommerce_add_to_cart_redirect', '__return_false', PHP_INT_MAX );
		add_filter( 'pre_option_woocommerce_cart_redirect_after_add', static fn(): string => 'no' );
		add_action( 'wp_loaded', [ $this, 'end_buy_now' ], 21 );
	}

	private function set_notices_aside(): void {
		$this->earlier = wc_get_notices();
		wc_clear_notices();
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
