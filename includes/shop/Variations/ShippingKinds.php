<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use Vitrin\Storage\StoredValue;

/**
 * The different ways in which a product's variations are shipped and stocked. Even one query over thousands of them is
 * slow, so the answer is kept for a day, or until `VariationTables` forgets the product.
 *
 * @phpstan-type Kind array{class_id: string|null, stock: string, has_own_stock: string|null}
 *
 * @internal
 */
final class ShippingKinds {
	public static function transient( int $product_id ): string {
		return "vitrin_shipping_$product_id";
	}

	/** @return array<Kind> Of the variations that are for sale and not virtual. */
	public static function of( int $product_id ): array {
		$kept = get_transient( self::transient( $product_id ) );
		if ( is_array( $kept ) && array_filter( $kept, self::is_kind( ... ) ) === $kept ) {
			return $kept;
		}

		$kinds = self::read( $product_id );
		// A failed query looks like a product that ships nothing.
		if ( '' === $GLOBALS['wpdb']->last_error ) {
			set_transient( self::transient( $product_id ), $kinds, DAY_IN_SECONDS );
		}
		return $kinds;
	}

	private static function is_kind( mixed $kind ): bool {
		return StoredValue::has_shape( $kind, [ 'stock' => 'is_string' ] )
			&& array_key_exists( 'has_own_stock', $kind )
			&& is_string( $kind['class_id'] ?? '' );
	}

	/** @return array<Kind> */
	private static function read( int $product_id ): array {
		global $wpdb;

		return (array) $wpdb->get_results(
			$wpdb->prepare(
				"SELECT DISTINCT stock.meta_value AS stock, managed.meta_value AS has_own_stock, (
					SELECT MIN( tt.term_id ) FROM $wpdb->term_relationships tr
					INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
					WHERE tr.object_id = p.ID AND tt.taxonomy = 'product_shipping_class'
				) AS class_id
				FROM $wpdb->posts p
				INNER JOIN $wpdb->postmeta price ON price.post_id = p.ID AND price.meta_key = '_price'
				INNER JOIN $wpdb->postmeta stock ON stock.post_id = p.ID AND stock.meta_key = '_stock_status'
				LEFT JOIN $wpdb->postmeta managed ON managed.post_id = p.ID AND managed.meta_key = '_manage_stock'
				LEFT JOIN $wpdb->postmeta unsent ON unsent.post_id = p.ID AND unsent.meta_key = '_virtual'
				WHERE p.post_parent = %d AND p.post_type = 'product_variation' AND p.post_status = 'publish'
				AND price.meta_value <> '' AND stock.meta_value <> 'outofstock'
				AND COALESCE( unsent.meta_value, '' ) <> 'yes'",
				$product_id
			),
			'ARRAY_A'
		);
	}
}
