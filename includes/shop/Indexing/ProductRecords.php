<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Context\Currencies;
use Vitrin\Languages\Languages;
use Vitrin\Storage\Sql;
use Vitrin\Variations\VariationRows;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names, integers and the lists of Sql are interpolated.

/**
 * Reads products in bulk from WordPress's own tables, past every cache. WooCommerce's objects would take minutes
 * for a catalogue, and its lookup tables may be off or half built. A query that fails throws an IndexFailure.
 *
 * @phpstan-import-type Term from ProductRecord
 *
 * @internal
 */
final class ProductRecords {
	private const META = [
		'_price',
		'_regular_price',
		'_sale_price',
		'_sale_price_dates_from',
		'_sale_price_dates_to',
		'_tax_class',
		'_tax_status',
		'_stock_status',
		'_stock',
		'_wc_average_rating',
		'_wc_rating_count',
		'total_sales',
		'_product_attributes',
		'_children',
		'_sku',
		'_global_unique_id',
		'_thumbnail_id',
		'_product_image_gallery',
		'_upsell_ids',
		'_crosssell_ids',
		'_product_url',
		'_button_text',
		'_variation_description',
	];

	/** Whether a record would change with this post meta. */
	public static function reads( string $key ): bool {
		return str_starts_with( $key, 'attribute_' ) || in_array( $key, self::keys(), true );
	}

	public static function count(): int {
		global $wpdb;

		return (int) self::select( "SELECT COUNT(*) FROM $wpdb->posts WHERE post_type = 'product'" )[0][0];
	}

	/** @return list<int> The next products by ID, whatever their status. */
	public static function ids_after( int $id, int $limit ): array {
		global $wpdb;

		return self::ids( "SELECT ID FROM $wpdb->posts WHERE ID > $id AND post_type = 'product' ORDER BY ID LIMIT $limit" );
	}

	/** @return array<int, int> The published products and variations that have a sale price, each with its product. */
	public static function with_sale_price(): array {
		global $wpdb;

		$rows = self::select(
			"SELECT p.ID, product.ID AS product_id FROM $wpdb->postmeta m
			INNER JOIN $wpdb->posts p ON p.ID = m.post_id
			INNER JOIN $wpdb->posts product
				ON product.ID = CASE WHEN p.post_type = 'product_variation' THEN p.post_parent ELSE p.ID END
			WHERE m.meta_key = '_sale_price' AND m.meta_value <> '' AND p.post_status = 'publish'
			AND product.post_type = 'product' AND product.post_status = 'publish'"
		);

		$column = static fn( int $at ): array => array_map( 'intval', array_column( $rows, $at ) );

		return array_combine( $column( 0 ), $column( 1 ) );
	}

	/**
	 * @param list<int> $ids Of products and variations.
	 * @return list<int> The grouped products that hold one of them.
	 */
	public static function groups_of( array $ids ): array {
		global $wpdb;

		$wanted = array_flip( $ids );
		// Finding a few by their digits is quicker than unserialising every group.
		$likely = count( $ids ) > 20
			? [ '1 = 1' ]
			: array_map( static fn( int $id ): string => "meta_value LIKE '%$id%'", $ids );
		$groups = [];
		$sql    = "SELECT post_id, meta_value FROM $wpdb->postmeta WHERE meta_key = '_children' AND ( " . implode( ' OR ', $likely ) . ' )';
		foreach ( $ids ? self::select( $sql ) : [] as [ $id, $stored ] ) {
			if ( array_intersect_key( array_flip( self::child_ids( $stored ) ), $wanted ) ) {
				$groups[] = (int) $id;
			}
		}
		return $groups;
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, ProductRecord> By ID, of those that are products.
	 */
	public static function read( array $ids ): array {
		global $wpdb;

		$posts = self::select(
			"SELECT ID, post_status, post_password, post_title, post_excerpt, post_name, post_date, menu_order,
				post_content
			FROM $wpdb->posts WHERE ID IN ( " . Sql::numbers( $ids ) . " ) AND post_type = 'product'"
		);
		if ( ! $posts ) {
			return [];
		}

		$ids                   = array_map( 'intval', array_column( $posts, 0 ) );
		[ $terms, $ancestors ] = self::terms( $ids );
		$types                 = array_combine(
			$ids,
			array_map( static fn( int $id ): string => self::type( $terms[ $id ] ?? [] ), $ids )
		);
		// A product that has changed type may have left variations behind.
		$variable = array_keys( array_filter( $types, ProductRecord::is_variable( ... ) ) );
		$families = VariationRows::read( $variable, self::keys() ) ?? throw new IndexFailure();
		$meta     = self::meta( $ids );

		$records = [];
		foreach ( $posts as [
			$id,
			$status,
			$password,
			$title,
			$excerpt,
			$slug,
			$created,
			$menu_order,
			$content,
		] ) {
			$id = (int) $id;

			$records[ $id ] = new ProductRecord(
				$id,
				$types[ $id ],
				'publish' === $status,
				'publish' === $status && '' === $password,
				[ 'menu_order' => (int) $menu_order ] + compact( 'title', 'excerpt', 'slug', 'created' ),
				$content,
				$meta[ $id ] ?? [],
				$terms[ $id ] ?? [],
				$ancestors[ $id ] ?? [],
				$families[ $id ] ?? [],
				'grouped' === $types[ $id ] ? self::children( $meta[ $id ]['_children'] ?? '' ) : []
			);
		}
		return $records;
	}

	/** @param array<string, list<Term>> $terms */
	private static function type( array $terms ): string {
		return $terms['product_type'][0]['slug'] ?? 'simple';
	}

	/** @return list<string> */
	private static function keys(): array {
		$named = [ ...array_values( NumberMeta::keys() ), ...TextMeta::keys() ];
		return [ ...self::META, ...$named, ...Currencies::fixed_price_keys() ];
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, array<string, string>>
	 */
	private static function meta( array $ids ): array {
		global $wpdb;

		// CONCAT keeps the database on the index of posts rather than that of keys.
		$rows = self::select(
			"SELECT post_id, meta_key, meta_value FROM $wpdb->postmeta WHERE post_id IN ( " . Sql::numbers( $ids ) . ' )
			AND CONCAT( meta_key, \'\' ) IN ( ' . Sql::texts( self::keys() ) . ' ) ORDER BY post_id, meta_id'
		);
		$meta = [];
		foreach ( $rows as [ $id, $key, $value ] ) {
			$meta[ (int) $id ][ $key ] ??= (string) $value;
		}
		return $meta;
	}

	/**
	 * @param list<int> $ids
	 * @return array{array<int, array<string, list<Term>>>, array<int, array<string, list<Term>>>} By product and
	 *         taxonomy: its own terms, and those above them.
	 */
	private static function terms( array $ids ): array {
		global $wpdb;

		$columns = 't.term_id, t.slug, t.name, tt.parent, tt.taxonomy';
		$tables  = "$wpdb->term_taxonomy tt INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id";
		$own     = self::select(
			"SELECT $columns, tr.object_id FROM $tables
			INNER JOIN $wpdb->term_relationships tr ON tr.term_taxonomy_id = tt.term_taxonomy_id
			WHERE tr.object_id IN ( " . Sql::numbers( $ids ) . ' )
			AND tt.taxonomy NOT IN ( ' . Sql::texts( [ '', ...Languages::of_posts()?->linking_taxonomies() ?? [] ] ) . ' )
			ORDER BY t.term_id'
		);

		$known = array_column( $own, null, 0 );
		for ( $level = $own; $level; $known += array_column( $level, null, 0 ) ) {
			$wanted = array_diff_key( array_flip( array_filter( array_column( $level, 3 ) ) ), $known );
			$sql    = "SELECT $columns FROM $tables WHERE t.term_id IN ( "
				. Sql::numbers( array_map( 'intval', array_keys( $wanted ) ) ) . ' )';
			$level  = $wanted ? self::select( $sql ) : [];
		}
		$described = array_map(
			static fn( array $row ): array => [
				'id'   => (int) $row[0],
				'slug' => $row[1],
				'name' => $row[2],
			],
			$known
		);

		$terms     = [];
		$ancestors = [];
		foreach ( $own as [ $term_id, , , $parent_id, $taxonomy, $id ] ) {
			$terms[ (int) $id ][ $taxonomy ][] = $described[ $term_id ];
			// The second test also ends a loop of terms that are each other's parents.
			while (
				isset( $known[ $parent_id ] )
				&& ! in_array( $described[ $parent_id ], $ancestors[ (int) $id ][ $taxonomy ] ?? [], true )
			) {
				$ancestors[ (int) $id ][ $taxonomy ][] = $described[ $parent_id ];
				$parent_id                             = $known[ $parent_id ][3];
			}
		}
		return [ $terms, $ancestors ];
	}

	/** @return array<int, array<string, string>> */
	private static function children( string $stored ): array {
		global $wpdb;

		$posts = self::select(
			"SELECT ID, post_type, post_parent FROM $wpdb->posts WHERE post_status = 'publish'
			AND ID IN ( " . Sql::numbers( self::child_ids( $stored ) ) . ' ) ORDER BY ID'
		);
		$ids   = array_map( 'intval', array_column( $posts, 0 ) );
		$meta  = self::meta( $ids );
		$terms = self::terms( $ids )[0];

		$children = [];
		foreach ( $posts as [ $id, $post_type, $parent_id ] ) {
			[ $type, $parent ] = 'product_variation' === $post_type
				? [ 'variation', (string) $parent_id ]
				: [ self::type( $terms[ $id ] ?? [] ), (string) $id ];

			$children[ (int) $id ] = compact( 'type', 'parent' ) + ( $meta[ $id ] ?? [] );
		}
		return $children;
	}

	/** @return array<int> */
	private static function child_ids( ?string $stored ): array {
		return wp_parse_id_list( array_filter( (array) maybe_unserialize( (string) $stored ), 'is_scalar' ) );
	}

	/** @return list<int> */
	private static function ids( string $sql ): array {
		return array_map( 'intval', array_column( self::select( $sql ), 0 ) );
	}

	/**
	 * @return list<list<string>>
	 * @throws IndexFailure
	 */
	private static function select( string $sql ): array {
		global $wpdb;

		// `get_results()` gives an empty list for a failure too.
		if ( false === $wpdb->query( $sql ) ) {
			throw new IndexFailure();
		}
		$rows = array_map(
			static fn( object $row ): array => array_values( (array) $row ),
			(array) $wpdb->last_result
		);
		$wpdb->flush();

		return array_values( $rows );
	}
}
