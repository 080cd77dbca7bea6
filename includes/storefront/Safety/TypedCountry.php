<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\Refusal;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * A country by its code, or by its name in English or the site's language.
 *
 * @internal
 */
final class TypedCountry {
	/** Codes in common use that are not ISO's. */
	private const OTHER_CODES = [
		'usa' => 'US',
		'uk'  => 'GB',
		'el'  => 'GR',
	];

	/**
	 * @return string The code.
	 * @throws Refusal
	 */
	public static function tidy( string $text ): string {
		$countries = WC()->countries->get_countries();
		$folded    = self::fold( $text );
		$code      = self::OTHER_CODES[ $folded ] ?? strtoupper( $folded );
		$code      = isset( $countries[ $code ] )
			? $code
			: array_search( $folded, array_map( self::fold( ... ), $countries ), true );
		$code      = $code ? $code : array_search( $folded, array_map( self::fold( ... ), self::in_english() ), true );

		return is_string( $code ) ? $code : throw new Refusal(
			/* translators: %s: what was typed. */
			sprintf( __( '“%s” is not a known country. Use its two-letter code, such as SE or CN.', 'vitrin' ), $text )
		);
	}

	/** WooCommerce writes "United States (US)" and "Cura&ccedil;ao", and people write "U.S.A.". */
	private static function fold( string $name ): string {
		$bare = (string) preg_replace( '/ \([A-Z]{2}\)$|\./i', '', html_entity_decode( $name ) );

		return mb_strtolower( remove_accents( $bare ) );
	}

	/** @return array<string, string> */
	private static function in_english(): array {
		$original = static fn( mixed $translation, mixed $text ): mixed => $text;

		add_filter( 'gettext_woocommerce', $original, PHP_INT_MAX, 2 );
		$countries = include WC()->plugin_path() . '/i18n/countries.php';
		remove_filter( 'gettext_woocommerce', $original, PHP_INT_MAX );

		return $countries;
	}
}
