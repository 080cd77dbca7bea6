<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * A price or another number, as shoppers type it.
 *
 * @internal
 */
final class TypedNumber {
	/** Reads `12.5`, `12,50`, `1 234,50 kr` and `1,234.50`. Null for anything that is not an amount. */
	public static function parse( string $text ): ?float {
		$symbol = html_entity_decode( get_woocommerce_currency_symbol(), ENT_QUOTES | ENT_HTML5, 'UTF-8' );

		return self::read( str_ireplace( [ $symbol, ':-' ], '', $text ), wc_get_price_decimals() >= 3 );
	}

	/** The same for a number that may be negative, and may have its unit after it: `120 cm`, `-2,5`. */
	public static function parse_measure( string $text, string $unit ): ?float {
		$pattern = '/^\s*([-−]?)(.*?)(?:' . preg_quote( $unit, '/' ) . ')?\s*$/isu';
		$number  = preg_match( $pattern, $text, $parts ) ? self::read( $parts[2], true ) : null;

		return $number && '' !== ( $parts[1] ?? '' ) ? -$number : $number;
	}

	/** For a field: with the shop's decimal sign, and no needless zeros. */
	public static function format( ?float $amount ): string {
		return null === $amount ? '' : strtr( (string) $amount, [ '.' => wc_get_price_decimal_separator() ] );
	}

	/** @param bool $has_thousandths Then `1.234` has a decimal point, since addresses are written that way. */
	private static function read( string $text, bool $has_thousandths ): ?float {
		$text = (string) preg_replace( '/[\s\p{Z}\'’]/u', '', $text );

		if (
			preg_match( '/^(\d{1,3}(?:([.,])\d{3})+)(?:(?!\2)[.,](\d+))?$/', $text, $parts )
			&& self::is_grouped( $parts, $has_thousandths )
		) {
			$text = str_replace( $parts[2], '', $parts[1] ) . '.' . ( $parts[3] ?? '0' );
		}
		$text = strtr( $text, ',', '.' );

		return preg_match( '/^(\d{1,12}\.?\d*|\.\d+)$/', $text ) ? round( (float) $text, 4 ) : null;
	}

	/**
	 * `1,234` could be either, so the shop's own separator decides.
	 *
	 * @param array<string> $parts
	 */
	private static function is_grouped( array $parts, bool $has_thousandths ): bool {
		return isset( $parts[3] )
			|| substr_count( $parts[1], $parts[2] ) > 1
			|| ( wc_get_price_thousand_separator() === $parts[2] && ( ',' === $parts[2] || ! $has_thousandths ) );
	}
}
