<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Commerce\PriceText;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Markup\PlainText;
use WC_Product;

/**
 * The price that a product's card or page shows. Many discount plugins change its markup and the cart, but not its
 * price.
 *
 * @internal
 */
final class ShownPrice {
	private const MARKUP_HOOKS = [
		'woocommerce_get_price_html',
		'woocommerce_variable_price_html',
		'woocommerce_grouped_price_html',
		'woocommerce_format_sale_price',
		'wc_price',
		'raw_woocommerce_price',
		'formatted_woocommerce_price',
	];

	/** Whether it is certain to be the product's own price, so that its markup need not be made and read. */
	public static function is_own( WC_Product $product ): bool {
		return in_array( $product->get_type(), [ 'simple', 'external', 'variation' ], true )
			&& ! TemplateHooks::have_plugins( self::MARKUP_HOOKS );
	}

	/** Whether a plugin keeps the price from this shopper. A prior price would give it away. */
	public static function is_hidden( WC_Product $product ): bool {
		return TemplateHooks::have_plugins( self::MARKUP_HOOKS ) && null === self::of( $product );
	}

	/**
	 * @return float|null With or without tax, as the shop displays it; of a range, the lower end.
	 *                    Null if the product has no price, or a plugin keeps it from this shopper.
	 */
	public static function of( WC_Product $product ): ?float {
		$own  = '' === $product->get_price()
			? null
			: round( (float) wc_get_price_to_display( $product ), wc_get_price_decimals() );
		$html = self::to_pay( PriceMarkup::of( $product ) );

		if ( ! preg_match( '/\p{Nd}/u', PriceText::of_html( $html ) ) ) {
			// "Free" is a price. "Log in to see prices" is not.
			return 0.0 === $own ? $own : null;
		}
		$amounts = self::amounts( $html );

		// Plugins put other amounts beside an unchanged price: a list price, a saving, a price per kilo.
		return ! $amounts || in_array( $own, $amounts, true ) ? $own : $amounts[0];
	}

	/** Leaves out struck prices, currency symbols and the suffix, which can state the price with another tax. */
	private static function to_pay( string $html ): string {
		$html = (string) preg_replace(
			[
				'#<(del|s)\b.*?</\1>#s',
				'#<small class="woocommerce-price-suffix.*?</small>#s',
				'#<span class="woocommerce-Price-currencySymbol.*?</span>#s',
			],
			'',
			$html
		);
		return preg_match( '#<ins\b.*</ins>#s', $html, $new ) ? $new[0] : $html;
	}

	/**
	 * @return list<float> The amounts that wc_price() has marked up, and of a range only the first. Without such
	 *         markup, the text's only number.
	 */
	private static function amounts( string $html ): array {
		$html = (string) preg_replace( '#(</bdi></span>)\s*(<span[^>]*>)?\s*(&ndash;|–|-).*#s', '$1', $html );
		preg_match_all( '#class="woocommerce-Price-amount[^>]*>(.*?)</span>#s', $html, $marked );

		return array_values(
			array_filter( array_map( self::number( ... ), $marked[1] ? $marked[1] : [ $html ] ), 'is_float' )
		);
	}

	/** Reads a number with the shop's own separators, as `1.234` can mean a thousand. */
	private static function number( string $html ): ?float {
		$text = strtr(
			PriceText::of_html( $html ),
			[ PlainText::title( wc_get_price_decimal_separator() ) => '.' ]
				+ array_fill_keys( array_filter( [ PlainText::title( wc_get_price_thousand_separator() ) ] ), '' )
		);
		return 1 === preg_match_all( '/\d+(\.\d+)?/', $text, $numbers ) ? (float) $numbers[0][0] : null;
	}
}
