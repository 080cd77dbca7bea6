<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use WC_Product;
use WC_Product_Grouped;
use WC_Product_Variable;

/** A product's reductions from its price history, in the visitor's currency and tax. */
final class Reductions {
	public function __construct( private readonly History $history ) {}

	/** @param list<WC_Product> $products One query for all of them, and none unless one is on sale. */
	public function prime( array $products ): void {
		$ids = [];
		foreach ( $products as $product ) {
			if ( $product->is_on_sale() ) {
				array_push( $ids, ...( $product instanceof WC_Product_Grouped ? $product->get_children() : [ self::parent_id( $product ) ] ) );
			}
		}
		$this->history->prime( $ids );
	}

	/** @return array<int, Reduction|null> For the product, or each variation or child that is on sale. Null where too little is known. */
	public function of( WC_Product $product ): array {
		if ( ! $product->is_on_sale() ) {
			return [];
		}
		if ( $product instanceof WC_Product_Grouped ) {
			$children = array_filter( array_filter( array_map( 'wc_get_product', $product->get_children() ) ), 'wc_products_array_filter_visible_grouped' );
			return array_replace( [], ...array_map( $this->of( ... ), $children ) );
		}
		$timelines = $this->history->of( self::parent_id( $product ) );
		return $product instanceof WC_Product_Variable
			? $this->of_variations( $product, $timelines )
			: [ $product->get_id() => $this->of_one( $product, ( $timelines[ $product->get_id() ] ?? null )?->reduction() ) ];
	}

	private static function parent_id( WC_Product $product ): int {
		return $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();
	}

	private function of_one( WC_Product $product, ?Reduction $recorded ): ?Reduction {
		// A price written by SQL is not in the history until the daily sweep.
		if ( ! $recorded || abs( $recorded->price - (float) $product->get_price( 'edit' ) ) > 1e-5 ) {
			return null;
		}
		// What a currency plugin does to the regular price, it would have done to the prior one.
		$entered = (float) $product->get_regular_price( 'edit' );
		$rate    = $entered > 0 ? (float) $product->get_regular_price() / $entered : 1;

		return $recorded->shown_as( (float) wc_get_price_to_display( $product ), (float) wc_get_price_to_display( $product, [ 'price' => $recorded->prior * $rate ] ) );
	}

	/**
	 * Works from WooCommerce's cached prices, since loading the variations would cost queries.
	 *
	 * @param array<int, Timeline> $timelines
	 * @return array<int, Reduction|null>
	 */
	private function of_variations( WC_Product_Variable $product, array $timelines ): array {
		$untaxed      = $product->get_variation_prices();
		$shown        = $product->get_variation_prices( true );
		$minor_unit   = 10 ** -wc_get_price_decimals();
		$is_converted = has_filter( 'woocommerce_variation_prices_price' );

		$alike      = [];
		$reductions = [];
		foreach ( $untaxed['price'] as $id => $price ) {
			if ( (float) $price >= (float) $untaxed['regular_price'][ $id ] ) {
				continue;
			}
			$recorded = ( $timelines[ $id ] ?? null )?->reduction();
			$is_same  = $recorded && abs( $recorded->price - (float) $price ) < $minor_unit;
			if ( ! $recorded || ( ! $is_same && ( ! $is_converted || $recorded->price <= 0 ) ) ) {
				$reductions[ $id ] = null;
				continue;
			}
			$rate = $is_same ? 1 : (float) $price / $recorded->price;
			$now  = (float) $shown['price'][ $id ];

			$reductions[ $id ] = $alike[ "$now $recorded->price $recorded->prior $recorded->is_full_window" ] ??= $recorded->shown_as( $now, $this->taxed_like( $product, $recorded->prior * $rate, $recorded->price * $rate, $now ) );
		}
		return $reductions;
	}

	/** By the parent's tax, unless the variation's own price shows that it has another. */
	private function taxed_like( WC_Product $product, float $amount, float $untaxed, float $shown ): float {
		$by_parent = static fn( float $price ): float => (float) wc_get_price_to_display( $product, compact( 'price' ) );
		return $untaxed <= 0 || abs( $by_parent( $untaxed ) - $shown ) < 10 ** -wc_get_price_decimals() ? $by_parent( $amount ) : $amount * $shown / $untaxed;
	}
}
