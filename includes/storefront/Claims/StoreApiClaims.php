<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use stdClass;
use Vitrin\Pricing\Prices;
use WP_REST_Request;
use WP_REST_Response;

/**
 * WooCommerce's blocks strike the Store API's `regular_price`, and work out "Save" from it. So there it is the prior
 * price, or the price itself where no reduction may be claimed. Its schemas have no filter, so replies are rewritten.
 *
 * @internal
 */
final class StoreApiClaims {
	public function __construct(
		private readonly RuleScope $scope,
		private readonly Prices $prices,
		private readonly CartClaims $cart,
	) {}

	public function register(): void {
		// The second is for the replies that WooCommerce prints into a page.
		foreach ( [ 'rest_request_after_callbacks', 'woocommerce_hydration_request_after_callbacks' ] as $hook ) {
			add_filter( $hook, [ $this, 'rewrite' ], 10, 3 );
		}
	}

	public function rewrite( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		if (
			$response instanceof WP_REST_Response
			&& 0 === stripos( $request->get_route(), '/wc/store/' )
			&& ! str_ends_with( $request->get_route(), '/batch' )
			&& $this->scope->applies()
		) {
			$response->set_data( $this->walk( $response->get_data() ) );
		}
		return $response;
	}

	/** Products and lines are at many depths: in lists, among cross-sells, and in the cart that an error carries. */
	private function walk( mixed $data ): mixed {
		return match ( true ) {
			$data instanceof stdClass => (object) $this->walk( (array) $data ),
			! is_array( $data ) => $data,
			isset( $data['id'], $data['prices'] ) => $this->item( $data ),
			default => array_map( $this->walk( ... ), $data ),
		};
	}

	/**
	 * @param array<mixed> $item A product, a cart line, or what only names a product, such as an order's line.
	 * @return array<mixed>
	 */
	private function item( array $item ): array {
		$prices = (array) $item['prices'];
		if ( ! isset( $prices['price'], $prices['regular_price'] ) ) {
			return $item;
		}

		$struck = null;
		if ( ! empty( $item['on_sale'] ) ) {
			$product         = wc_get_product( $item['id'] );
			$item['on_sale'] = $this->scope->covers( $product ) && $this->prices->is_reduced( $product );
			$struck          = $product && $item['on_sale'] ? $this->prices->struck( $product ) : null;
		} elseif ( isset( $item['key'], $item['totals'] ) ) {
			$struck = $this->cart->struck( WC()->cart?->get_cart_contents()[ $item['key'] ] ?? [] );
		}

		$prices = self::striking( $prices, $struck, (int) ( $prices['currency_minor_unit'] ?? 0 ) );
		if ( isset( $prices['raw_prices'] ) ) {
			$raw                  = (array) $prices['raw_prices'];
			$prices['raw_prices'] = self::striking( $raw, $struck, (int) $raw['precision'] );
		}
		return array_replace( $item, [ 'prices' => is_object( $item['prices'] ) ? (object) $prices : $prices ] );
	}

	/**
	 * @param array<mixed> $prices Whole numbers, as text.
	 * @return array<mixed>
	 */
	private static function striking( array $prices, ?float $struck, int $decimals ): array {
		if ( null !== $struck ) {
			$prices['regular_price'] = (string) (int) round( $struck * 10 ** $decimals );
		} elseif ( (int) $prices['regular_price'] > (int) $prices['price'] ) {
			$prices['regular_price'] = $prices['price'];
		}
		return $prices;
	}
}
