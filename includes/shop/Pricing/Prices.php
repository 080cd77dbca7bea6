<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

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

	public function is_reduced( WC_Product $product ): bool {
		return $this->follows_rule() ? (bool) $this->real( $product ) : $product->is_on_sale();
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
		if ( ! $this->follows_rule() || ! $product->is_on_sale() ) {
			return (string) $product->get_price_html();
		}
		$real   = $this->real( $product );
		$priors = array_unique( array_column( $real, 'prior' ) );
		$prior  = 1 === count( $priors ) && count( $real ) === count( $this->entered( $product )['price'] )
			? reset( $priors )
			: null;

		$is_on_sale = static fn( mixed $answer, mixed $asked ): mixed => $asked === $product
			? null !== $prior
			: $answer;
		$strike     = static function ( mixed $html, mixed $regular, mixed $sale ) use ( $prior, &$strike ): mixed {
			remove_filter( 'woocommerce_format_sale_price', $strike, PHP_INT_MAX );
			return null === $prior ? $html : wc_format_sale_price( (string) $prior, $sale );
		};
		add_filter( 'woocommerce_product_is_on_sale', $is_on_sale, PHP_INT_MAX, 2 );
		add_filter( 'woocommerce_format_sale_price', $strike, PHP_INT_MAX, 3 );
		try {
			return (string) $product->get_price_html();
		} finally {
			remove_filter( 'woocommerce_product_is_on_sale', $is_on_sale, PHP_INT_MAX );
			remove_filter( 'woocommerce_format_sale_price', $strike, PHP_INT_MAX );
		}
	}

	/**
	 * The sentence that states the lowest prior price, as HTML. It is empty unless that is known for all that is on
	 * sale.
	 */
	public function lowest_html( WC_Product $product ): string {
		$reductions = $product instanceof WC_Product_Grouped ? [] : $this->reductions->of( $product );
		if ( ! $reductions || in_array( null, $reductions, true ) ) {
			return '';
		}
		$priors = array_column( $reductions, 'prior' );
		sort( $priors );
		$sentence = in_array( false, array_column( $reductions, 'is_full_window' ), true )
			/* translators: %s: a price. The product was new, so this does not speak of 30 days. */
			? __( 'Lowest price before the sale: %s', 'vitrin' )
			/* translators: %s: a price. */
			: __( 'Lowest price in the 30 days before the sale: %s', 'vitrin' );

		return sprintf(
			esc_html( $sentence ),
			implode(
				' – ',
				array_unique( [ wc_price( (float) reset( $priors ) ), wc_price( (float) end( $priors ) ) ] )
			)
		);
	}

	private function follows_rule(): bool {
		return $this->settings->is_on( 'eu_price_rule' );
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
