<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Context\Currencies;
use Vitrin\Time\Clock;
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
	/** @var list<int> The products of the list that was primed last. */
	private array $listed = [];

	/** The product that `about()` is running for. */
	private ?WC_Product $held = null;

	/** @var array<string, array<int, PriceReduction|null>> Its reductions, by its prices and the currency. */
	private array $found = [];

	public function __construct( private readonly SaleJudge $judge ) {}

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
		$this->prime_parents( $ids );
	}

	/** @param list<int> $parent_ids Loads what `of_sale()` needs for these products and their variations. */
	public function prime_parents( array $parent_ids ): void {
		$this->listed = $parent_ids;
		$this->judge->prime( $parent_ids );
	}

	/**
	 * The reduction that a sale is, or will be when it starts, in the amounts that the owner entered.
	 *
	 * @param int $from Its first second, or 0 for a price that is charged now.
	 */
	public function of_sale( int $parent_id, int $id, float $sale, float $regular, int $from ): ?PriceReduction {
		return $this->judge->verdict( $parent_id, $id, $sale, $regular, $from )->reduction;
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
		if ( $product !== $this->held ) {
			return $this->find( $product );
		}
		// A plugin may change the product or the currency from a hook, between two questions.
		$key = implode( ' ', [ $product->get_price(), $product->get_regular_price(), get_woocommerce_currency() ] );

		return $this->found[ $key ] ??= $this->find( $product );
	}

	/**
	 * Runs `$work`, during which this product's reductions are worked out only once. A card asks for them for its
	 * badge, its price and its prior price.
	 *
	 * @template T
	 * @param callable(): T $work
	 * @return T
	 */
	public function about( WC_Product $product, callable $work ): mixed {
		$outer = [ $this->held, $this->found ];

		[ $this->held, $this->found ] = [ $product, [] ];
		try {
			return $work();
		} finally {
			[ $this->held, $this->found ] = $outer;
		}
	}

	/** @return array<int, PriceReduction|null> */
	private function find( WC_Product $product ): array {
		if ( $product instanceof WC_Product_Grouped ) {
			$children = array_filter(
				array_filter( array_map( 'wc_get_product', $product->get_children() ) ),
				'wc_products_array_filter_visible_grouped'
			);
			return array_replace( [], ...array_map( $this->of( ... ), $children ) );
		}
		if ( $this->judge->is_exempt( self::parent_id( $product ) ) ) {
			return self::from_regular_prices( $product );
		}
		return $product instanceof WC_Product_Variable
			? $this->of_variations( $product )
			: [ $product->get_id() => $this->of_one( $product ) ];
	}

	/** @return array<int, PriceReduction> */
	private static function from_regular_prices( WC_Product $product ): array {
		$shown = static fn( mixed $price ): array =>
			[ $product->get_id() => wc_get_price_to_display( $product, compact( 'price' ) ) ];

		[ 'price' => $prices, 'regular_price' => $regular ] = $product instanceof WC_Product_Variable
			? $product->get_variation_prices( true )
			: [
				'price'         => $shown( $product->get_price() ),
				'regular_price' => $shown( $product->get_regular_price() ),
			];

		$reductions = [];
		foreach ( $prices as $id => $price ) {
			if ( (float) $price < (float) $regular[ $id ] ) {
				$reductions[ $id ] = new PriceReduction( (float) $price, (float) $regular[ $id ], true, true );
			}
		}
		return $reductions;
	}

	private static function parent_id( WC_Product $product ): int {
		return $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();
	}

	private function of_one( WC_Product $product ): ?PriceReduction {
		$is_scheduled = $product->is_type( 'variation' ) && $product->is_on_sale( 'edit' );
		$recorded     = $this->judge->verdict(
			self::parent_id( $product ),
			$product->get_id(),
			(float) $product->get_price( 'edit' ),
			(float) $product->get_regular_price( 'edit' ),
			$is_scheduled ? (int) $product->get_date_on_sale_from( 'edit' )?->getTimestamp() : 0,
			RateHistory::of_visitor()
		)->reduction;
		if ( ! $recorded ) {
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
	 * @return array<int, PriceReduction|null>
	 */
	private function of_variations( WC_Product_Variable $product ): array {
		$parent  = $product->get_id();
		$untaxed = $product->get_variation_prices();
		$shown   = $product->get_variation_prices( true );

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
			$verdict  = $this->judge->verdict( $parent, $id, (float) $price, $regular, 0, $weight );
			$recorded = $verdict->reduction;
			$prior    = $recorded?->prior;
			if ( $is_foreign || SaleVerdict::UNSEEN === $verdict->finding ) {
				// The price differs from the history's: either a plugin filters it, or the history is out of date. The
				// prices in the database tell which.
				$stored ??= $this->stored_prices( $parent );
				$terms    = new PriceTerms( $stored[ $id ] ?? [], true );
				$is_fixed = isset( Currencies::fixed_prices( $stored[ $id ] ?? [] )[ get_woocommerce_currency() ] );
				$is_sale  = $terms->is_on_sale_at( Clock::now() );
				// Only a plugin has lowered this price. That is not a sale, and has no history.
				if ( ! $is_fixed && ! $is_sale ) {
					continue;
				}
				[ $sale, $entered ] = [ (float) $terms->sale, (float) $terms->regular ];

				$recorded = $is_sale
					? $this->judge->verdict( $parent, $id, $sale, $entered, $terms->from, $weight )->reduction
					: null;
				$prior    = $recorded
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
	private function stored_prices( int $product_id ): array {
		$changed = wp_cache_get_last_changed( 'posts' );
		$kept    = wp_cache_get( "prices:$product_id:$changed", 'vitrin' );
		if ( is_array( $kept ) ) {
			return $kept;
		}
		// The other cards of its list are likely to need theirs too.
		$ids      = in_array( $product_id, $this->listed, true ) ? $this->listed : [ $product_id ];
		$names    = [ ...PriceTerms::KEYS, ...Currencies::fixed_price_keys() ];
		$families = VariationRows::read( $ids, $names );
		$entered  = static fn( array $meta ): array =>
			array_diff( array_intersect_key( $meta, array_flip( $names ) ), [ '' ] );

		$prices = [];
		foreach ( $ids as $id ) {
			$prices[ $id ] = array_map( $entered, $families[ $id ] ?? [] );
			wp_cache_set( "prices:$id:$changed", $prices[ $id ], 'vitrin', MINUTE_IN_SECONDS );
		}
		return $prices[ $product_id ];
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
