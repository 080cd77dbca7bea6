<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Storage\Sql;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names and the lists of Sql are interpolated.

/**
 * Reads products in bulk from WordPress's own tables. WooCommerce's objects would take minutes
 * for a catalogue, and its lookup tables may be off or half built.
 */
final class Records {
	/** The variations' `attribute_*` are read too. */
	public const META = [ '_price', '_regular_price', '_sale_price', '_sale_price_dates_from', '_sale_price_dates_to', '_tax_class', '_tax_status', '_stock_status', '_wc_average_rating', '_product_attributes', '_children', '_sku', '_global_unique_id' ];

	/** @return list<int> The next products by ID, whatever their status. */
	public static function ids_after( int $id, int $limit ): array {
		global $wpdb;

		return array_values( array_map( 'intval', $wpdb->get_col( "SELECT ID FROM $wpdb->posts WHERE ID > $id AND post_type = 'product' ORDER BY ID LIMIT $limit" ) ) );
	}

	/**
	 * @param list<int> $ids
	 * @return list<Record> Of those that are products.
	 */
	public static function read( array $ids ): array {
		global $wpdb;

		$list       = Sql::numbers( $ids );
		$posts      = $wpdb->get_results( "SELECT ID, post_title, post_excerpt, post_status, post_password FROM $wpdb->posts WHERE ID IN ( $list ) AND post_type = 'product'", 'ARRAY_N' );
		$variations = $wpdb->get_results( "SELECT ID, post_parent FROM $wpdb->posts WHERE post_parent IN ( $list ) AND post_type = 'product_variation' AND post_status = 'publish' ORDER BY menu_order, ID", 'ARRAY_N' );
		$meta       = self::meta( [ ...$ids, ...array_column( $variations, 0 ) ] );
		$terms      = self::terms( $list );

		$families = [];
		foreach ( $variations as [ $id, $parent_id ] ) {
			$families[ (int) $parent_id ][ (int) $id ] = $meta[ $id ] ?? [];
		}

		$records = [];
		foreach ( $posts as [ $id, $title, $excerpt, $status, $password ] ) {
			$type      = $terms[ $id ]['product_type'][0]['slug'] ?? 'simple';
			$records[] = new Record(
				(int) $id,
				'publish' === $status && '' === $password,
				$title,
				$excerpt,
				$meta[ $id ] ?? [],
				$terms[ $id ] ?? [],
				// A product that has changed type may have left variations behind.
				str_contains( $type, 'variable' ) ? $families[ $id ] ?? [] : [],
				'grouped' === $type ? self::children( $meta[ $id ]['_children'] ?? '' ) : []
			);
		}
		return $records;
	}

	/**
	 * @param array<int> $ids
	 * @return array<int, array<string, string>>
	 */
	private static function meta( array $ids ): array {
		global $wpdb;

		$meta = [];
		// Unlike LIKE, SUBSTR keeps the database on the index of posts rather than that of keys.
		foreach ( $wpdb->get_results( "SELECT post_id, meta_key, meta_value FROM $wpdb->postmeta WHERE post_id IN ( " . Sql::numbers( $ids ) . ' ) AND ( meta_key IN ( ' . Sql::texts( self::META ) . " ) OR SUBSTR( meta_key, 1, 10 ) = 'attribute_' )", 'ARRAY_N' ) as [ $id, $key, $value ] ) {
			$meta[ (int) $id ][ (string) $key ] ??= (string) $value;
		}
		return $meta;
	}

	/** @return array<int, array<string, list<array{id: int, slug: string, name: string}>>> */
	private static function terms( string $list ): array {
		global $wpdb;

		$rows  = $wpdb->get_results(
			"SELECT tr.object_id, tt.taxonomy, t.term_id, t.slug, t.name FROM $wpdb->term_relationships tr
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
			INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
			WHERE tr.object_id IN ( $list ) ORDER BY t.term_id",
			'ARRAY_N'
		);
		$terms = [];
		foreach ( $rows as [ $id, $taxonomy, $term_id, $slug, $name ] ) {
			$terms[ (int) $id ][ (string) $taxonomy ][] = [
				'id'   => (int) $term_id,
				'slug' => (string) $slug,
				'name' => (string) $name,
			];
		}
		return $terms;
	}

	/** @return array<int, array<string, string>> */
	private static function children( string $stored ): array {
		global $wpdb;

		return self::meta( $wpdb->get_col( "SELECT ID FROM $wpdb->posts WHERE post_status = 'publish' AND ID IN ( " . Sql::numbers( wp_parse_id_list( maybe_unserialize( $stored ) ) ) . ' )' ) );
	}
}
