<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/** A price as shoppers type it. */
final class Amount {
	/** Reads `12.5`, `12,50`, `1 234,50 kr` and `1,234.50`. Null for anything that is not an amount. */
	public static function parse( string $text ): ?float {
		$symbol = html_entity_decode( get_woocommerce_currency_symbol(), ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		$text   = (string) preg_replace( '/[\s\p{Z}\'’]/u', '', str_ireplace( [ $symbol, ':-' ], '', $text ) );

		if ( preg_match( '/^(\d{1,3}(?:([.,])\d{3})+)(?:(?!\2)[.,](\d+))?$/', $text, $parts ) && self::is_grouped( $parts ) ) {
			$text = str_replace( $parts[2], '', $parts[1] ) . '.' . ( $parts[3] ?? '0' );
		}
		$text = strtr( $text, ',', '.' );

		return preg_match( '/^(\d{1,12}\.?\d*|\.\d+)$/', $text ) ? round( (float) $text, 4 ) : null;
	}

	/**
	 * `1,234` could be either, so the shop's own separator decides. A lone point is a decimal one in
	 * a shop with three decimals, since addresses are written that way.
	 *
	 * @param array<string> $parts
	 */
	private static function is_grouped( array $parts ): bool {
		return isset( $parts[3] ) || substr_count( $parts[1], $parts[2] ) > 1 || ( wc_get_price_thousand_separator() === $parts[2] && ( ',' === $parts[2] || wc_get_price_decimals() < 3 ) );
	}

	/** For a field: with the shop's decimal sign, and no needless zeros. */
	public static function format( ?float $amount ): string {
		return null === $amount ? '' : strtr( (string) $amount, [ '.' => wc_get_price_decimal_separator() ] );
	}
}
