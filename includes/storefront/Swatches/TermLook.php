<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

/**
 * A term's colours or image. They are kept under the Variation Swatches plugin's keys, and WooCommerce's own are read
 * too.
 *
 * @internal
 */
final class TermLook {
	public const COLOR   = 'product_attribute_color';
	public const SECOND  = 'secondary_color';
	public const IS_DUAL = 'is_dual_color';
	public const IMAGE   = 'product_attribute_image';

	/** @return list<string> */
	public static function colors( int $term_id ): array {
		$first  = CssColor::parse( self::meta( $term_id, self::COLOR ) )
			?? CssColor::parse( self::meta( $term_id, 'color' ) );
		$second = wc_string_to_bool( self::meta( $term_id, self::IS_DUAL ) )
			? CssColor::parse( self::meta( $term_id, self::SECOND ) )
			: null;
		return $first ? [ $first, ...( $second ? [ $second ] : [] ) ] : [];
	}

	public static function picture( int $term_id ): int {
		$id = (int) self::meta( $term_id, self::IMAGE );
		return $id ? $id : (int) self::meta( $term_id, 'image' );
	}

	private static function meta( int $term_id, string $key ): string {
		$value = get_term_meta( $term_id, $key, true );
		return is_scalar( $value ) ? (string) $value : '';
	}
}
