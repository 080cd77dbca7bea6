<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Context\Currencies;
use Vitrin\Variations\VariationRows;
use WC_Product;
use WC_Product_Grouped;
use WC_Product_Variable;

/**
 * A product's reductions from its price history, in the visitor's currency and tax.
 *
 * @internal
 */
final class ReductionFinder {
	public function __construct( private readonly PriceHistory $history ) {}

	/**
	 * Loads the history of those products that are on sale, in one query.
	 *
	 * @param list<WC_Product> $products
	 */
	public function prime( array $products ): void {
		$ids = [];
		foreach ( $products as $product ) {
			if ( $product->is_on_sale() ) {
				$owners = $product instanceof WC_Product_Grouped
					? $product->get_children()
					: [ self::parent_id( $product ) ];
				array_push( $ids, ...$owners );
			}
		}
		$this->history->prime( $ids );
	}

	/**
	 * For the product, or each variation or child that is on sale. Null where too little is known.
	 *
	 * @return array<int, PriceReduction|null>
	 */
	public function of( WC_Product $product ): array {
		if ( ! $product->is_on_sale() ) {
			return [];
		}
		if ( $product instanceof WC_Product_Grouped ) {
			$children = array_filter(
				array_filter( array_map( 'wc_get_product', $product->get_children() ) ),
				'wc_products_array_filter_visible_grouped'
			);
			return array_replace( [], ...array_map( $this->of( ... ), $children ) );
		}
		$timelines = $this->history->of( self::parent_id( $product ) );
		return $product instanceof WC_Product_Variable
			? $this->of_variations( $product, $timelines )
			: [
				$product->get_id() => $this->of_one(
					$product,
					( $timelines[ $product->get_id() ] ?? null )?->reduction( RateHistory::of_visitor() )
				),
			];
	}

	private static function parent_id( WC_Product $product ): int {
		return $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();
	}

	private function of_one( WC_Product $product, ?PriceReduction $recorded ): ?PriceReduction {
		// A price written by SQL is not in the history until the daily sweep.
		if ( ! $recorded || abs( $recorded->price - (float) $product->get_price( 'edit' ) ) > 1e-5 ) {
			return null;
		}
		$prior = self::prior_for_visitor(
			$recorded->prior,
			(float) $product->get_regular_price( 'edit' ),
			(float) $product->get_regular_price(),
			Currencies::has_fixed_price( $product->get_id() )
		);

		return null === $prior ? null : $recorded->shown_as(
			(float) wc_get_price_to_display( $product ),
			(float) wc_get_price_to_display( $product, [ 'price' => $prior ] )
		);
	}

	/**
	 * The history holds prices as they were entered, and plugins change those. In another currency the prior price is
	 * converted as any price is. That is the truth only for a product whose prices are converted too.
	 *
	 * @param float $entered The regular price as it is stored.
	 * @param float $regular The same after the plugins.
	 * @return float|null Before tax. Null if it cannot be known.
	 */
	private static function prior_for_visitor( float $prior, float $entered, float $regular, bool $is_fixed ): ?float {
		if ( ! Currencies::is_foreign() ) {
			return $entered > 0 ? $prior * $regular / $entered : $prior;
		}
		return ! $is_fixed && abs( Currencies::converted( $entered ) - $regular ) < 10 ** -wc_get_price_decimals()
			? Currencies::converted( $prior )
			: null;
	}

	/**
	 * Works from WooCommerce's cached prices, since loading the variations would cost queries.
	 *
	 * @param array<int, PriceTimeline> $timelines
	 * @return array<int, PriceReduction|null>
	 */
	private function of_variations( WC_Product_Variable $product, array $timelines ): array {
		$untaxed    = $product->get_variation_prices();
		$shown      = $product->get_variation_prices( true );
		$minor_unit = 10 ** -wc_get_price_decimals();

		$is_foreign = Currencies::is_foreign();
		$weight     = RateHistory::of_visitor();
		$stored     = null;
		$alike      = [];
		$reductions = [];
		foreach ( $untaxed['price'] as $id => $price ) {
			$regular = (float) $untaxed['regular_price'][ $id ];
			if ( (float) $price >= $regular ) {
				continue;
			}
			$recorded = ( $timelines[ $id ] ?? null )?->reduction( $weight );
			$prior    = $recorded?->prior;
			if ( ! $recorded || $is_foreign || abs( $recorded->price - (float) $price ) >= $minor_unit ) {
				// The price differs from the history's: either a plugin filters it, or the history is out of date. The
				// prices in the database tell which.
				$stored ??= self::stored_prices( $product->get_id() );
				$entered = (float) ( $stored[ $id ]['_regular_price'] ?? 0 );
				$selling = (float) ( $stored[ $id ]['_price'] ?? 0 );
				$is_fixed = isset( Currencies::fixed_prices( $stored[ $id ] ?? [] )[ get_woocommerce_currency() ] );
				// Only a plugin has lowered this price. That is not a sale, and has no history.
				if ( ! $is_fixed && ! isset( $stored[ $id ]['_sale_price'] ) && $selling >= $entered ) {
					continue;
				}
				$prior = $recorded && $entered > 0 && abs( $recorded->price - $selling ) <= 1e-5
					? self::prior_for_visitor( $recorded->prior, $entered, $regular, $is_fixed )
					: null;
			}
			if ( ! $recorded || null === $prior ) {
				$reductions[ $id ] = null;
				continue;
			}
			$now = (float) $shown['price'][ $id ];
			$key = "$now $price $prior $recorded->is_full_window";

			$reductions[ $id ] = $alike[ $key ] ??= $recorded->shown_as(
				$now,
				$this->taxed_like( $product, $prior, (float) $price, $now )
			);
		}
		return $reductions;
	}

	/** @return array<int, array<string, string>> Each variation's prices before any plugin's filter, by meta key. */
	private static function stored_prices( int $product_id ): array {
		$key    = "prices:$product_id:" . wp_cache_get_last_changed( 'posts' );
		$prices = wp_cache_get( $key, 'vitrin' );
		if ( is_array( $prices ) ) {
			return $prices;
		}
		$names  = [ '_price', '_regular_price', '_sale_price', ...Currencies::fixed_price_keys() ];
		$prices = array_map(
			static fn( array $meta ): array => array_diff( array_intersect_key( $meta, array_flip( $names ) ), [ '' ] ),
			VariationRows::read( [ $product_id ], $names )[ $product_id ] ?? []
		);
		wp_cache_set( $key, $prices, 'vitrin', MINUTE_IN_SECONDS );
		return $prices;
	}

	/**
	 * Applies the parent's tax to an amount, unless the variation's shown price reveals that it is taxed differently.
	 */
	private function taxed_like( WC_Product $product, float $amount, float $untaxed, float $shown ): float {
		$by_parent = static fn( float $price ): float =>
			(float) wc_get_price_to_display( $product, compact( 'price' ) );
		return $untaxed <= 0 || abs( $by_parent( $untaxed ) - $shown ) < 10 ** -wc_get_price_decimals()
			? $by_parent( $amount )
			: $amount * $shown / $untaxed;
	}
}
