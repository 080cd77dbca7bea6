<?php
declare(strict_types=1);

namespace Vitrin\Search;

// phpcs:disable WordPress.NamingConventions.ValidFunctionName -- The stemmer's names.

/**
 * The string functions that the Snowball library calls. It asks for a library of 2 MB to provide them, which would
 * also change PHP's settings for the whole site.
 *
 * @internal
 */
final class StemmerStrings {
	public static function substr( string $text, int $start, ?int $length = null ): string {
		return mb_substr( $text, $start, $length );
	}

	public static function strlen( string $text ): int {
		return mb_strlen( $text );
	}

	public static function strpos( string $text, string $part ): int|false {
		return mb_strpos( $text, $part );
	}

	public static function strrpos( string $text, string $part, int $from ): int|false {
		return str_contains( $text, $part ) ? mb_strrpos( $text, $part, $from ) : false;
	}

	public static function strtolower( string $text ): string {
		return mb_strtolower( $text );
	}

	/**
	 * @param string|list<string> $old
	 * @param string|list<string> $new
	 */
	public static function str_replace( string|array $old, string|array $new, string $text ): string {
		return str_replace( $old, $new, $text );
	}

	public static function is_utf8( string $text ): bool {
		return wp_is_valid_utf8( $text );
	}

	public static function to_ascii( string $text ): string {
		return Words::fold( $text );
	}

	public static function to_utf8( string $text ): string {
		return $text;
	}
}
