<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Catalog\ComingSoon;
use Vitrin\Indexing\ChangeFeed;
use Vitrin\Storage\Sql;
use Vitrin\Variations\VariationTables;

/**
 * Which items are back. It reads the database, since a long job's caches miss what other requests write, and every
 * cache misses what is written by SQL.
 *
 * @internal
 */
final class Restocks {
	public function __construct( private readonly VariationTables $variations, private readonly ChangeFeed $changes ) {}

	/**
	 * @param list<int> $item_ids
	 * @return list<int> Those that are in stock or on backorder, have a price, and are published and not hidden.
	 */
	public static function among( array $item_ids ): array {
		global $wpdb;

		if ( ! $item_ids || ComingSoon::is_on() ) {
			return [];
		}
		$hiding = wp_array_slice_assoc(
			wc_get_product_visibility_term_ids(),
			[ 'exclude-from-catalog', 'exclude-from-search' ]
		);
		$has    = static fn( string $key, string $but ): string =>
			"EXISTS ( SELECT 1 FROM $wpdb->postmeta WHERE post_id = i.ID AND meta_key = '$key' AND meta_value <> '$but' )";

		// phpcs:disable WordPress.DB.PreparedSQL -- Only constants and the lists of Sql are interpolated.
		$ids = $wpdb->get_col(
			"SELECT i.ID FROM $wpdb->posts i INNER JOIN $wpdb->posts p
			ON p.ID = CASE WHEN i.post_type = 'product_variation' THEN i.post_parent ELSE i.ID END
			WHERE i.ID IN ( " . Sql::numbers( $item_ids ) . " )
			AND i.post_status = 'publish' AND p.post_status = 'publish' AND p.post_password = ''
			AND {$has( '_stock_status', 'outofstock' )} AND {$has( '_price', '' )}
			AND (
				SELECT COUNT(*) FROM $wpdb->term_relationships
				WHERE object_id = p.ID AND term_taxonomy_id IN ( " . Sql::numbers( $hiding ) . ' )
			) < 2'
		);
		// phpcs:enable
		return array_values( array_map( 'intval', $ids ) );
	}

	/** After a restock by SQL, the page that a message leads to would still say "Sold out". */
	public function refresh_caches( int $item_id ): void {
		foreach ( array_filter( [ $item_id, (int) wp_get_post_parent_id( $item_id ) ] ) as $id ) {
			wp_cache_delete( $id, 'posts' );
			wp_cache_delete( $id, 'post_meta' );
			clean_object_term_cache( $id, 'product' );
		}
		$this->variations->forget( $item_id );
		$this->changes->notice( $item_id );
		$this->changes->flush();
	}

	/** WooCommerce has the last word, through its filters and with the stock that a parent keeps. */
	public static function is_back( AlertItem $item ): bool {
		$product = $item->product;
		return self::among( [ $product->get_id() ] )
			&& $product->is_in_stock()
			&& $product->has_enough_stock( $product->get_min_purchase_quantity() );
	}
}
