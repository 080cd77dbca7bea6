<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\Cards\CardPrice;
use Vitrin\Catalog\Fit;
use Vitrin\Context\Currencies;
use Vitrin\Pricing\ShownPrice;
use WC_Product;
use WC_Product_Variable;

/**
 * The sentence with a unit price, as HTML, or '' when there is none. It goes by the price that is shown beside it,
 * always includes tax, and never has a struck price: a reduction is for the selling price to claim.
 *
 * @internal
 */
final class UnitPriceText {
	public function __construct( private readonly VariationEnds $ends ) {}

	/** @param Fit|null $fit What a card in a filtered list stands for. */
	public function of( WC_Product $product, ?Fit $fit = null ): string {
		$units = match ( true ) {
			$product instanceof WC_Product_Variable =>
				Contents::may_have( $product->get_id() ) && null !== ShownPrice::of( $product )
					? $this->ends->of( $product, $fit )
					: [],
			$product->is_type( 'grouped' ) => array_filter(
				[ CardPrice::priced_by( $product, $fit ) ],
				static fn( WC_Product $child ): bool => ! $child->has_child()
			),
			default => [ $product ],
		};
		return self::sentence( $units, self::shown( ... ), 'woocommerce_tax_display_shop' );
	}

	/** @param WC_Product $line The cart's own copy, on which plugins have set the price that they charge. */
	public function in_cart( WC_Product $line ): string {
		return self::sentence( [ $line ], self::own( ... ), 'woocommerce_tax_display_cart' );
	}

	/**
	 * @param array<WC_Product>           $units    More than one make a range.
	 * @param callable(WC_Product): float $price_of
	 * @param string                      $display  The option that says if the prices beside it have tax.
	 */
	private static function sentence( array $units, callable $price_of, string $display ): string {
		$amounts = [];
		$content = null;
		$has_tax = false;
		foreach ( $units as $unit ) {
			$content = Contents::of( $unit );
			$price   = $content ? $price_of( $unit ) : 0;
			if ( ! $content || $price <= 0 ) {
				return '';
			}
			$amounts[] = $price / $content->amount;
			$has_tax   = $has_tax || ( 'incl' !== get_option( $display ) && self::tax_factor( $unit ) > 1 );
		}
		if ( ! $content || ! $amounts ) {
			return '';
		}
		$html = sprintf(
			/* translators: 1: a price or a range of prices, 2: a unit, such as kg. */
			esc_html__( 'Unit price %1$s/%2$s', 'vitrin' ),
			implode( ' – ', array_unique( [ self::money( min( $amounts ) ), self::money( max( $amounts ) ) ] ) ),
			esc_html( $content->measure->symbol() )
		);
		return $has_tax ? "$html " . esc_html( WC()->countries->inc_tax_or_vat() ) : $html;
	}

	/** With tax, and as it is printed in the shopper's currency. */
	private static function own( WC_Product $unit ): float {
		return round( Currencies::printed( (float) wc_get_price_including_tax( $unit ) ), wc_get_price_decimals() );
	}

	/** The same after discount plugins, and 0 where a plugin hides the price. */
	private static function shown( WC_Product $unit ): float {
		if ( ShownPrice::is_own( $unit ) ) {
			return self::own( $unit );
		}
		$shown = (float) ShownPrice::of( $unit );
		if ( round( (float) wc_get_price_to_display( $unit ), wc_get_price_decimals() ) === $shown ) {
			return self::own( $unit );
		}
		return 'incl' === get_option( 'woocommerce_tax_display_shop' ) ? $shown : $shown * self::tax_factor( $unit );
	}

	private static function tax_factor( WC_Product $unit ): float {
		// A large sum, so that rounding does not show.
		$sum = [ 'price' => 1000000 ];

		return (float) wc_get_price_including_tax( $unit, $sum ) / (float) wc_get_price_excluding_tax( $unit, $sum );
	}

	private static function money( float $amount ): string {
		// A currency plugin that converts as it prints has converted this amount already.
		$as_is = static fn(): float => $amount;

		add_filter( 'raw_woocommerce_price', $as_is, PHP_INT_MAX );
		try {
			return wc_price( $amount, [ 'decimals' => self::decimals( $amount ) ] );
		} finally {
			remove_filter( 'raw_woocommerce_price', $as_is, PHP_INT_MAX );
		}
	}

	/** The shop's own, unless they would make 2.50 a piece into 3, or 0.004 into 0.00. */
	private static function decimals( float $amount ): int {
		$needed = match ( true ) {
			$amount < 0.1 => min( 6, 1 - (int) floor( log10( $amount ) ) ),
			$amount < 100 => 2,
			default => 0,
		};
		$usual = wc_get_price_decimals();

		return round( $amount, $needed ) === round( $amount, $usual ) ? $usual : max( $usual, $needed );
	}
}
