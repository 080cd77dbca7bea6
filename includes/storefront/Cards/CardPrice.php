<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\Fit;
use Vitrin\Pricing\Prices;
use Vitrin\Pricing\ShownPrice;
use WC_Product;

/**
 * The price on a card: the product's, or in a filtered list that of the variations that fit.
 *
 * @internal
 */
final class CardPrice {
	public function __construct( private readonly Prices $prices ) {}

	/** The one variation or child whose price a card shows, or else the product. */
	public static function priced_by( WC_Product $product, ?Fit $fit ): WC_Product {
		$part = 1 === count( $fit->priced_by ?? [] ) ? wc_get_product( $fit->priced_by[0] ?? 0 ) : null;
		return $part ? $part : $product;
	}

	/** Whose sale a card may speak of. Null if only variations that do not fit the list are reduced. */
	public static function on_offer( WC_Product $product, ?Fit $fit ): ?WC_Product {
		$priced = self::priced_by( $product, $fit );
		return $priced === $product && $fit && ! $fit->may_be_on_sale ? null : $priced;
	}

	public function html( WC_Product $product, ?Fit $fit ): string {
		// Where a plugin hides a product's price, it may not have thought of the variations.
		if ( ! $fit?->priced_by || null === ShownPrice::of( $product ) ) {
			return $this->prices->html( $product );
		}
		$parts = count( $fit->priced_by ) > 1 ? array_filter( array_map( 'wc_get_product', $fit->priced_by ) ) : [];
		$ends  = array_filter( array_map( ShownPrice::of( ... ), $parts ), 'is_float' );

		return count( $ends ) > 1
			? wc_format_price_range( (string) min( $ends ), (string) max( $ends ) ) . $product->get_price_suffix()
			: $this->prices->html( self::priced_by( $product, $fit ) );
	}

	/** @param bool $is_wanted False gives only what the EU rule requires. */
	public function lowest_html( WC_Product $product, ?Fit $fit, bool $is_wanted ): string {
		$priced = self::on_offer( $product, $fit );

		return match ( true ) {
			! $priced => '',
			$is_wanted => $this->prices->lowest_html( $priced ),
			default => $this->prices->required_prior( $priced )?->sentence_html() ?? '',
		};
	}
}
