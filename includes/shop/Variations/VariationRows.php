<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use Vitrin\Storage\Sql;

/**
 * Reads the meta of products' published variations in one query. Loading each as a WooCommerce object takes a hundred
 * times as long.
 *
 * @internal
 */
final class VariationRows {
	/**
	 * @param list<int>    $product_ids
	 * @param list<string> $keys        The meta to read, beside each `attribute_*`.
	 * @return array<int, array<int, array<string, string>>>|null By product and variation, in the owner's order. Null
	 *         if the read failed.
	 */
	public static function read( array $product_ids, array $keys ): ?array {
		global $wpdb;

		// phpcs:disable WordPress.DB.PreparedSQL -- Only the lists of Sql are interpolated.
		// Unlike LIKE, SUBSTR keeps the database on the index of posts rather than that of keys.
		$is_read = ! $product_ids || false !== $wpdb->query(
			"SELECT v.post_parent, v.menu_order, v.ID, m.meta_key, m.meta_value
			FROM $wpdb->posts v INNER JOIN $wpdb->postmeta m ON m.post_id = v.ID
			WHERE v.post_parent IN ( " . Sql::numbers( $product_ids ) . " )
			AND v.post_type = 'product_variation' AND v.post_status = 'publish'
			AND ( m.meta_key IN ( " . Sql::texts( $keys ) . " ) OR SUBSTR( m.meta_key, 1, 10 ) = 'attribute_' )"
		);
		// phpcs:enable
		if ( ! $is_read || ! $product_ids ) {
			return $is_read ? [] : null;
		}

		$places = [];
		foreach ( (array) $wpdb->last_result as $row ) {
			$places[ (int) $row->post_parent ][ (int) $row->menu_order ][ (int) $row->ID ][ (string) $row->meta_key ]
				??= (string) $row->meta_value;
		}
		$wpdb->flush();

		$families = [];
		foreach ( $places as $product_id => $by_place ) {
			ksort( $by_place );
			$families[ $product_id ] = [];
			foreach ( $by_place as $variations ) {
				ksort( $variations );
				$families[ $product_id ] += $variations;
			}
		}
		return $families;
	}
}
