<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Settings\Settings;

/**
 * The post meta that is indexed as numbers: WooCommerce's measures, and the custom fields that the owner has named.
 *
 * @internal
 */
final class NumberMeta {
	public const SETTING = 'number_fields';

	private const MEASURES = [
		'width'  => '_width',
		'length' => '_length',
		'height' => '_height',
		'weight' => '_weight',
	];

	/** @return array<string, string> Each meta key, by the name that filters know it by. */
	public static function keys(): array {
		$fields = self::named_in( get_option( Settings::OPTION ) );
		return self::MEASURES + array_combine( $fields, $fields );
	}

	/** @return list<string> The custom fields of stored settings. */
	public static function named_in( mixed $settings ): array {
		$named = is_array( $settings ) ? array_filter( (array) ( $settings[ self::SETTING ] ?? [] ), 'is_string' ) : [];
		return array_values( array_diff( wp_parse_list( implode( ',', $named ) ), [ 'price' ] ) );
	}

	/**
	 * Reads `120`, `2,5 kg`, `1 200 mm` and `Ø 40`. Null for a text with no number, or with several, such as
	 * `90 × 200`.
	 */
	public static function parse( string $text ): ?float {
		if ( is_numeric( $text ) ) {
			return is_finite( (float) $text ) ? (float) $text : null;
		}
		// The digit of a unit such as `m2` is no number, and a space between groups of digits parts nothing.
		$text = (string) preg_replace(
			[ '/(?<=m)[23]\b/', '/(?<=\d)[\s\p{Z}](?=\d{3}\b)/u', '/−/u' ],
			[ '', '', '-' ],
			$text
		);
		if ( ',' === wc_get_price_thousand_separator() ) {
			$text = (string) preg_replace( '/(?<=\d)(?<!\b0),(?=\d{3}\b)/', '', $text );
		}

		return 1 === preg_match_all( '/(?:(?<!\w)-)?\d{1,15}(?:[.,]\d+)?/', $text, $found )
			? (float) strtr( $found[0][0], ',', '.' )
			: null;
	}
}
