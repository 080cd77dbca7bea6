<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

/** A term's colours or image. They are kept under the Variation Swatches plugin's keys, and WooCommerce's own are read too. */
final class TermLook {
	public const COLOR   = 'product_attribute_color';
	public const SECOND  = 'secondary_color';
	public const IS_DUAL = 'is_dual_color';
	public const IMAGE   = 'product_attribute_image';

	/** @return list<string> */
	public static function colors( int $term_id ): array {
		$first  = self::color( self::meta( $term_id, self::COLOR ) ) ?? self::color( self::meta( $term_id, 'color' ) );
		$second = wc_string_to_bool( self::meta( $term_id, self::IS_DUAL ) ) ? self::color( self::meta( $term_id, self::SECOND ) ) : null;
		return $first ? [ $first, ...( $second ? [ $second ] : [] ) ] : [];
	}

	public static function picture( int $term_id ): int {
		$id = (int) self::meta( $term_id, self::IMAGE );
		return $id ? $id : (int) self::meta( $term_id, 'image' );
	}

	/** A hex colour with or without its `#`, or `rgb()`. Nothing else may reach a style attribute. */
	public static function color( string $text ): ?string {
		$text = strtolower( trim( $text ) );
		if ( preg_match( '/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/', $text, $hex ) ) {
			return "#$hex[1]";
		}
		return preg_match( '#^rgba?\([\d\s.,%/]+\)$#', $text ) ? $text : null;
	}

	private static function meta( int $term_id, string $key ): string {
		$value = get_term_meta( $term_id, $key, true );
		return is_scalar( $value ) ? (string) $value : '';
	}
}
