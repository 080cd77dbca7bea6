<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Pricing\Prices;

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
				$kept[] = [ 'price' => wc_format_decimal( $struck, wc_get_price_decimals() ) ] + $amount;
			}
		}
		$markup['offers'][0]['priceSpecification'] = $kept;
		return $markup;
	}
}
