<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Swatches\AttributePicker;
use Vitrin\Variations\AttributeKind;

/**
 * Tells which of a form's pickers a size guide belongs to.
 *
 * @internal
 */
final class SizePicker {
	/**
	 * @param list<AttributePicker> $pickers
	 * @param string                $named   The attribute that the owner has named, by its label or its slug.
	 */
	public static function among( array $pickers, string $named ): ?AttributePicker {
		$tests = [
			static fn( AttributePicker $picker ): bool => self::is_called( $picker, $named ),
			// "Size" itself comes before "Pack size". The translation covers a language that AttributeKind does not.
			static fn( AttributePicker $picker ): bool =>
				self::is_called( $picker, 'size' ) || self::is_called( $picker, __( 'Size', 'vitrin' ) ),
			static fn( AttributePicker $picker ): bool => AttributeKind::Size === AttributeKind::of( $picker->field )
				|| AttributeKind::Size === AttributeKind::of( $picker->label ),
		];
		foreach ( $tests as $test ) {
			foreach ( array_filter( $pickers, $test ) as $picker ) {
				return $picker;
			}
		}
		return null;
	}

	private static function is_called( AttributePicker $picker, string $name ): bool {
		$slug = static fn( string $text ): string =>
			sanitize_title( (string) preg_replace( '/^(attribute_)?(pa_)?/', '', $text ) );
		// With a language plugin, the picker's label is a translation of the one that the owner knows.
		$own = wc_get_attribute_taxonomy_labels()[ urldecode( $slug( $picker->field ) ) ] ?? '';

		return '' !== $name
			&& in_array( $slug( $name ), array_map( $slug, [ $picker->field, $picker->label, $own ] ), true );
	}
}
