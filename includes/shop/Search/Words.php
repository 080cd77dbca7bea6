<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Normalizer;

/**
 * How text becomes words, the same way for products and for queries.
 *
 * @internal
 */
final class Words {
	/** Scripts that are written without spaces. */
	private const UNSPACED = '\x{0E00}-\x{0EFF}\x{1000}-\x{109F}\x{1780}-\x{17FF}\x{3005}\x{3040}-\x{30FA}\x{30FC}-\x{30FF}\x{3400}-\x{9FFF}\x{20000}-\x{323AF}';

	/** What `remove_accents()` leaves. */
	private const MORE_ACCENTS = [
		'ё' => 'е',
		'ά' => 'α',
		'έ' => 'ε',
		'ή' => 'η',
		'ί' => 'ι',
		'ό' => 'ο',
		'ύ' => 'υ',
		'ώ' => 'ω',
		'ς' => 'σ',
	];

	private const LONGEST = 40;

	/** Lower case, with one spelling for composed and decomposed or full-width characters. */
	public static function normal( string $text ): string {
		if ( self::is_ascii( $text ) ) {
			return strtolower( $text );
		}
		$text = wp_scrub_utf8( $text );
		return mb_strtolower(
			class_exists( Normalizer::class )
				? (string) Normalizer::normalize( str_replace( [ '™', '´' ], [ '', '’' ], $text ), Normalizer::FORM_KC )
				: $text
		);
	}

	/** Without accents. The locale is fixed, since WordPress turns ä into ae for some. */
	public static function fold( string $word ): string {
		return self::is_ascii( $word )
			? $word
			: strtr( remove_accents( $word, 'en_US' ), self::MORE_ACCENTS );
	}

	public static function is_ascii( string $text ): bool {
		return ! preg_match( '/[\x80-\xFF]/', $text );
	}

	/**
	 * @return list<string> The words of a normal text. An emoji is a word, and so are a decimal number and a run of
	 *         a script without spaces.
	 */
	public static function in( string $normal ): array {
		preg_match_all(
			'/[' . self::UNSPACED . ']+|(?:(?![' . self::UNSPACED . '\x{FE0F}])[\p{L}\p{N}\p{M}]|(?<=\d)\.(?=\d)){1,'
				. self::LONGEST . '}|[\x{2600}-\x{27BF}\x{1F300}-\x{1FAFF}]/u',
			$normal,
			$found
		);
		return $found[0];
	}

	/** @return list<string> What stands between spaces, such as `t-shirt`. */
	public static function chunks( string $normal ): array {
		return array_values(
			array_filter(
				(array) preg_split( '/[\s\p{Z}]+/u', $normal ),
				static fn( mixed $chunk ): bool => is_string( $chunk ) && [] !== self::in( $chunk )
			)
		);
	}

	/** With no spaces or punctuation, as SKUs and whole titles are compared. */
	public static function squeezed( string $normal ): string {
		return str_replace( '.', '', implode( '', self::in( $normal ) ) );
	}

	/** @return list<string> The words that name an attribute's value: each of its own, and "xlarge" for "X-Large". */
	public static function of_value( string $normal ): array {
		return array_map(
			static fn( string $chunk ): string => implode( '', self::in( $chunk ) ),
			self::chunks( $normal )
		);
	}

	public static function is_unspaced( string $word ): bool {
		return (bool) preg_match( '/[' . self::UNSPACED . ']/u', $word );
	}

	/**
	 * A run without spaces is matched by its pairs of characters.
	 *
	 * @param 1|2 $step With 2 they do not overlap, so that other words may stand between them.
	 * @return list<string>
	 */
	public static function pairs( string $run, int $step = 1 ): array {
		$characters = mb_str_split( $run );
		$last       = count( $characters ) - 2;
		$pairs      = [];
		for ( $at = 0; $at < $last + $step; $at += $step ) {
			$pairs[] = implode( '', array_slice( $characters, min( $at, max( 0, $last ) ), 2 ) );
		}
		return $pairs ? $pairs : [ $run ];
	}
}
