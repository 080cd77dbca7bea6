<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use const Vitrin\DIR;

/**
 * The words that our patterns put on a site, in any language. A pattern is stored as plain blocks, so a text is known
 * to be unedited only by being one of these.
 *
 * @internal
 */
final class PatternWords {
	/** The titles of the pages that the set-up makes. */
	private const TITLES = [ 'Home', 'Blog', 'Wishlist' ];

	/**
	 * @param list<string> $from Locales that the words may be in, beside English.
	 * @return array<string, string> Their wording in another locale, where it differs.
	 */
	public static function between( array $from, string $to ): array {
		$wanted = self::in_locale( $to );
		$words  = [];
		foreach ( array_unique( [ ...$from, 'en_US' ] ) as $locale ) {
			$words += array_combine( self::in_locale( $locale ), $wanted );
		}
		return array_filter(
			$words,
			static fn( string $now, string $old ): bool => $now !== $old,
			ARRAY_FILTER_USE_BOTH
		);
	}

	/**
	 * From the patterns' source, since running them would query the catalogue for pictures.
	 *
	 * @return array<string, string> Each English text, by its key in a translation file.
	 */
	public static function messages(): array {
		static $messages = [];

		foreach ( $messages ? [] : (array) glob( DIR . '/templates/patterns/*.php' ) as $file ) {
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
			$source = (string) file_get_contents( (string) $file );
			preg_match_all( "/_[_xe]\(\s*'([^']+)',\s*(?:'([^']+)',\s*)?'vitrin'/", $source, $calls, PREG_SET_ORDER );
			foreach ( $calls as $call ) {
				$messages[ isset( $call[2] ) ? "$call[2]\4$call[1]" : $call[1] ] = $call[1];
			}
		}
		return $messages + array_combine( self::TITLES, self::TITLES );
	}

	/**
	 * @return array<string, string> Reads the file itself: WordPress switches only to a language that it has installed.
	 */
	private static function in_locale( string $locale ): array {
		$folder = $GLOBALS['wp_textdomain_registry']->get( 'vitrin', $locale );
		$file   = $folder ? \WP_Translation_File::create( "{$folder}vitrin-$locale.mo" ) : false;
		$words  = [];
		foreach ( self::messages() as $key => $english ) {
			$own           = $file ? $file->translate( $key ) : false;
			$words[ $key ] = $own ? $own : $english;
		}
		return $words;
	}
}
