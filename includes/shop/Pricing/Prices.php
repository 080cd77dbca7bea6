<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Commerce\PriceText;
use Vitrin\Settings\Settings;
use WC_Product;
use WC_Product_Grouped;
use WC_Product_Variable;

/**
 * What Vitrin says about a price. Under the EU rule a sale counts from the lowest prior price, otherwise from the
 * regular one.
 *
 * @internal
 */
final class Prices {
	public function __construct( private readonly ReductionFinder $reductions, private readonly Settings $settings ) {}

	/** @param list<WC_Product> $products */
	public function prime( array $products, bool $with_lowest = false ): void {
		if ( $with_lowest || $this->follows_rule() ) {
			$this->reductions->prime( $products );
		}
	}

	/**
	 * @template T
	 * @param callable(): T $work Asks several things about this product, which are then quicker to answer.
	 * @return T
	 */
	public function about( WC_Product $product, callable $work ): mixed {
		return $this->reductions->about( $product, $work );
	}

	public function is_reduced( WC_Product $product ): bool {
		return $this->follows_rule()
			? $this->real( $product ) && ! ShownPrice::is_hidden( $product )
			: $product->is_on_sale();
	}

	/**
	 * The reduction, rounded down. It is 0 unless it is the same for every variation, since a badge must not promise
	 * too much.
	 */
	public function percent_off( WC_Product $product ): int {
		$prices = $this->entered( $product );
		$real   = $this->follows_rule() ? $this->real( $product ) : null;

		$percents = [];
		foreach ( $prices['price'] as $id => $price ) {
			[ $now, $before ] = null === $real
				? [ (float) $price, (float) $prices['regular_price'][ $id ] ]
				: [ $real[ $id ]->price ?? 0, $real[ $id ]->prior ?? 0 ];
			$percents[]       = $before > 0 ? (int) floor( round( 100 * ( 1 - $now / $before ), 6 ) ) : 0;
		}
		return 1 === count( array_unique( $percents ) ) ? max( 0, $percents[0] ) : 0;
	}

	/**
	 * WooCommerce's price markup, through all its filters. Under the EU rule the struck price is the lowest prior one.
	 */
	public function html( WC_Product $product ): string {
		return $this->governs( $product )
			? PriceMarkup::striking( $product, $this->struck( $product ) )
			: PriceMarkup::of( $product );
	}

	/** The price to pay, as text, for a place that has no room for a prior price and so must claim no reduction. */
	public function text( WC_Product $product ): string {
		return PriceText::of_html(
			$this->governs( $product ) ? PriceMarkup::striking( $product, null ) : PriceMarkup::of( $product )
		);
	}

	/** What the EU rule lets be struck, as it is shown. Null unless all variations are reduced from one price. */
	public function struck( WC_Product $product ): ?float {
		$real   = $product instanceof WC_Product_Grouped ? [] : $this->real( $product );
		$priors = array_unique( array_column( $real, 'prior' ) );

		return 1 === count( $priors ) && count( $real ) === count( $this->entered( $product )['price'] )
			? reset( $priors )
			: null;
	}

	/** The sentence that states the lowest prior price, as HTML, also of a sale that is no reduction. */
	public function lowest_html( WC_Product $product ): string {
		return $this->prior( $product, false )?->sentence_html() ?? '';
	}

	/** The prior price that must be stated beside this product's price, since the rule lets it be called reduced. */
	public function required_prior( WC_Product $product ): ?PriorPrice {
		return $this->follows_rule() ? $this->prior( $product, true ) : null;
	}

	public function follows_rule(): bool {
		return $this->settings->is_on( 'eu_price_rule' );
	}

	/** Whether the EU rule decides what may be said of this product's price. */
	public function governs( WC_Product $product ): bool {
		return $this->follows_rule() && $product->is_on_sale();
	}

	/**
	 * A claimed reduction always has its prior price, even if other variations' are not known. Without a claim, a range
	 * is stated only when it is complete, and a group states none.
	 */
	private function prior( WC_Product $product, bool $needs_claim ): ?PriorPrice {
		$all   = $this->reductions->of( $product );
		$known = array_filter( $all, static fn( ?PriceReduction $each ): bool => $each && ! $each->is_exempt );
		if ( ! $known ) {
			return null;
		}
		$is_claimed  = $this->follows_rule()
			&& array_filter( $known, static fn( PriceReduction $each ): bool => $each->is_real() );
		$is_complete = ! in_array( null, $all, true ) && ! $product instanceof WC_Product_Grouped;

		return ( $is_claimed || ( $is_complete && ! $needs_claim ) ) && ! ShownPrice::is_hidden( $product )
			? new PriorPrice( $known )
			: null;
	}

	/** @return array<int, PriceReduction> */
	private function real( WC_Product $product ): array {
		return array_filter(
			$this->reductions->of( $product ),
			static fn( ?PriceReduction $reduction ): bool => (bool) $reduction?->is_real()
		);
	}

	/**
	 * @return array<string, array<int, mixed>> The regular and the current price of the product, or of each variation.
	 */
	private function entered( WC_Product $product ): array {
		return $product instanceof WC_Product_Variable
			? $product->get_variation_prices()
			: [
				'regular_price' => [ $product->get_id() => $product->get_regular_price() ],
				'price'         => [ $product->get_id() => $product->get_price() ],
			];
	}
}
