<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Gives a number with its unit one spelling, so that "1,5 l", "1.50L" and "1.5 liter" are the same word: `1.5l`.
 *
 * @internal
 */
final class Measures {
	private const NAMES = [
		'millilit(?:er|re)s?' => 'ml',
		'centilit(?:er|re)s?' => 'cl',
		'lit(?:er|re)s?|ltr'  => 'l',
		'gram(?:me)?s?|gr'    => 'g',
		'kilo(?:gram)?s?'     => 'kg',
		'met(?:er|re)s?'      => 'm',
		'inch(?:es)?|tum'     => 'inch',
		'lbs'                 => 'lb',
	];

	private const UNITS = 'ml|cl|dl|l|mg|g|hg|kg|oz|lb|mm|cm|m|km|inch|ft|kb|mb|gb|tb|w|kw|v|mah|hz|st|pcs|pack';

	/** The units that convert, each as a multiple of the first. */
	private const SCALES = [
		[
			'ml' => 1,
			'cl' => 10,
			'dl' => 100,
			'l'  => 1000,
		],
		[
			'g'  => 1,
			'hg' => 100,
			'kg' => 1000,
		],
		[
			'mm' => 1,
			'cm' => 10,
			'm'  => 1000,
		],
	];

	/** @param string $normal See `Words::normal()`. */
	public static function joined( string $normal ): string {
		if ( false === strpbrk( $normal, '0123456789' ) ) {
			return $normal;
		}
		$rules = [
			// Three digits after a mark are thousands.
			'/(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![\d.,]?\d)/' => '$1$2',
			'/(?<![\d.,])(\d+),(\d+)(?![\d.,]?\d)/'    => '$1.$2',
			'/(?<![\d.])(\d+)(?:\.0+|(\.\d*?[1-9])0+)(?![\d.]?\d)/' => '$1$2',
			'/(?<=\d)[ \x{A0}]?[x×][ \x{A0}]?(?=\d)/u' => 'x',
		];
		foreach ( self::NAMES as $pattern => $unit ) {
			$rules[ "/(?<=\d)[ -]?(?:$pattern)(?![\pL\pN])/u" ] = $unit;
		}
		$rules[ '/(?<=\d)[ -](?=(?:' . self::UNITS . ')(?![\pL\pN]|-\pL))/u' ] = '';

		return (string) preg_replace( array_keys( $rules ), $rules, $normal );
	}

	/**
	 * @return list<string> The numbers and the unit of a word such as `500ml` or `90x200cm`. None for any other word.
	 */
	public static function parts( string $word ): array {
		return preg_match( '/^(\d[\d.]*(?:x\d[\d.]*)*)([a-z]*)$/', $word, $found ) && ! is_numeric( $word )
			? array_values( array_diff( [ ...explode( 'x', $found[1] ), $found[2] ], [ '' ] ) )
			: [];
	}

	/** @return list<string> The same amount in other units: `50cl` and `0.5l` for `500ml`. */
	public static function equals( string $word ): array {
		[ $number, $unit ] = 2 === count( self::parts( $word ) ) ? self::parts( $word ) : [ '', '' ];

		$others = [];
		foreach ( self::SCALES as $scale ) {
			foreach ( isset( $scale[ $unit ] ) ? array_diff_key( $scale, [ $unit => true ] ) : [] as $name => $size ) {
				$others[] = round( (float) $number * $scale[ $unit ] / $size, 4 ) . $name;
			}
		}
		return $others;
	}
}
