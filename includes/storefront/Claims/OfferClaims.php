<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Pricing\Prices;
use WC_Product;

/**
 * Search engines strike the `ListPrice` in WooCommerce's JSON-LD. So there it is the prior price, or is left out.
 *
 * @internal
 */
final class OfferClaims {
	private const FORMER = [ 'https://schema.org/ListPrice', 'https://schema.org/StrikethroughPrice' ];

	public function __construct( private readonly RuleScope $scope, private readonly Prices $prices ) {}

	public function register(): void {
		// Not the offer's own filter: any callback on that makes `StructuredData\Variants` load every variation.
		add_filter( 'woocommerce_structured_data_product', [ $this, 'correct' ], PHP_INT_MAX - 1, 2 );
	}

	public function correct( mixed $markup, mixed $product ): mixed {
		$amounts = is_array( $markup ) ? $markup['offers'][0]['priceSpecification'] ?? null : null;
		if ( ! is_array( $amounts ) || ! array_is_list( $amounts ) || ! $this->scope->covers( $product ) ) {
			return $markup;
		}
		$struck = $this->prices->struck( $product );
		$kept   = [];
		foreach ( $amounts as $amount ) {
			if ( ! in_array( $amount['priceType'] ?? '', self::FORMER, true ) ) {
				$kept[] = $amount;
			} elseif ( null !== $struck ) {
				$kept[] = [ 'price' => self::taxed_like( $amount, $struck, $product ) ] + $amount;
			}
		}
		$markup['offers'][0]['priceSpecification'] = $kept;
		return $markup;
	}

	/**
	 * Older versions of WooCommerce state the amounts as the owner entered them, which may be with other tax than the
	 * shop shows. The prior price must match, or the reduction would look larger or smaller than it is.
	 *
	 * @param array<string, mixed> $amount The `ListPrice` that it replaces.
	 */
	private static function taxed_like( array $amount, float $shown, WC_Product $product ): string {
		$shows_tax = 'incl' === get_option( 'woocommerce_tax_display_shop' );
		// A large amount, as the result is rounded.
		$factor = ( $amount['valueAddedTaxIncluded'] ?? $shows_tax ) === $shows_tax
			? 1
			: (float) wc_get_price_to_display( $product, [ 'price' => 1e6 ] ) / 1e6;

		return wc_format_decimal( $shown / $factor, wc_get_price_decimals() );
	}
}
