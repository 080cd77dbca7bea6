<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Cards;
use Vitrin\Catalog\ProductQuery;
use Vitrin\Catalog\Products;
use Vitrin\Catalog\Selection;
use Vitrin\Markup\PlainText;
use Vitrin\Settings\Settings;
use WC_Product;
use WP_REST_Request;

/**
 * Adds `extensions.vitrin` to the Store API's cart: every amount as finished text, so that the browser computes none.
 * Only requests with `?vitrin=1` get it, so WooCommerce's own checkout does not pay for it.
 */
final class CartReply {
	private const CROSS_SELLS = 3;

	private bool $is_wanted = false;

	public function __construct(
		private readonly Settings $settings,
		private readonly FreeShipping $free_shipping,
		private readonly ProductQuery $query,
		private readonly Cards $cards,
	) {}

	public function register(): void {
		add_action( 'woocommerce_init', [ $this, 'extend' ] );
		add_filter( 'rest_request_before_callbacks', [ $this, 'notice_request' ], 10, 3 );
	}

	public function extend(): void {
		$callbacks = [
			'cart'      => fn(): array => $this->is_wanted ? $this->cart() : [],
			'cart-item' => fn( array $line ): array => $this->is_wanted ? $this->line( $line ) : [],
		];
		foreach ( $callbacks as $endpoint => $callback ) {
			woocommerce_store_api_register_endpoint_data(
				[
					'endpoint'      => $endpoint,
					'namespace'     => 'vitrin',
					'data_callback' => $callback,
				]
			);
		}
	}

	public function notice_request( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		if ( str_starts_with( $request->get_route(), '/wc/store/' ) ) {
			$this->is_wanted = isset( $request->get_query_params()['vitrin'] );
		}
		return $response;
	}

	/** @return array<string, mixed> */
	private function cart(): array {
		$cart     = WC()->cart;
		$with_tax = $cart->display_prices_including_tax();
		$coupons  = array_map(
			static fn( string $code ): array => [
				'code'     => $code,
				'discount' => PlainText::amount( -$cart->get_coupon_discount_amount( $code, ! $with_tax ) ),
			],
			array_values( array_map( 'strval', $cart->get_applied_coupons() ) )
		);

		return [
			'subtotal'     => PlainText::price( $cart->get_cart_subtotal() ),
			'coupons'      => $coupons,
			'total'        => PlainText::amount( Subtotal::after_discounts( $cart ) ),
			'excludesTax'  => wc_tax_enabled() && ! $with_tax && ! WC()->customer->is_vat_exempt(),
			'freeShipping' => $this->free_shipping->for_cart( $cart ),
			'crossSells'   => $this->settings->is_on( 'minicart_cross_sells' ) ? $this->cross_sells( $cart->get_cross_sells() ) : '',
		];
	}

	/**
	 * @param array<string, mixed> $line
	 * @return array<string, mixed>
	 */
	private function line( array $line ): array {
		/** @var WC_Product $product */
		$product = $line['data'];
		$cart    = WC()->cart;

		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters, where unit-price and bundle plugins work.
		return [
			'name'    => PlainText::title( (string) $product->get_title() ),
			'price'   => PlainText::price( (string) apply_filters( 'woocommerce_cart_item_price', $cart->get_product_price( $product ), $line, $line['key'] ) ),
			'total'   => PlainText::price( (string) apply_filters( 'woocommerce_cart_item_subtotal', $cart->get_product_subtotal( $product, $line['quantity'] ), $line, $line['key'] ) ),
			'visible' => (bool) apply_filters( 'woocommerce_widget_cart_item_visible', true, $line, $line['key'] ),
		];
		// phpcs:enable
	}

	/** @param array<int> $ids */
	private function cross_sells( array $ids ): string {
		$selection = new Selection( product_ids: array_values( $ids ), hide_sold_out: true, order: 'picked', limit: self::CROSS_SELLS );
		$products  = Products::load( $this->query->ids( $selection ) );

		ob_start();
		$this->cards->render( $products, new CardOptions( 'row', [ 'image', 'title', 'price', 'button' ], '96px', 4 ) );
		return trim( (string) ob_get_clean() );
	}
}
