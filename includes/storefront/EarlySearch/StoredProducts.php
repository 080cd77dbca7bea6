<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Indexing\IndexFailure;
use Vitrin\Storage\Sql;

// phpcs:disable WordPress.DB.PreparedSQL -- Only integers are interpolated.

/**
 * Products as they are stored now, read without WooCommerce. Products with the same stored prices and tax are shown
 * at the same price, so that is the key under which the wording is kept. A changed price therefore has another key,
 * however it was written, and can never get the old wording.
 *
 * @internal
 */
final class StoredProducts {
	/** The place of a product's slug in the pattern of its address. */
	public const SLUG = '%slug%';

	/** A product with more is left to the ordinary route. */
	private const MOST_VARIATIONS = 300;

	/** @var array<int, array<string, list<string>>> By product and taxonomy: the slugs of its type and categories. */
	private array $terms = [];

	/** @var array<int, list<int>> */
	private array $variations = [];

	/**
	 * @param list<int> $ids
	 * @param string    $basis See `EarlyProfile::prices()`.
	 * @throws IndexFailure
	 */
	public function __construct(
		array $ids,
		private readonly string $basis,
		private readonly bool $links_by_category,
	) {
		global $wpdb;

		$list = Sql::numbers( $ids );
		$rows = $wpdb->get_results(
			"SELECT tr.object_id AS id, tt.taxonomy AS kind, t.slug AS name FROM $wpdb->term_relationships tr
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
			INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
			WHERE tr.object_id IN ( $list ) AND tt.taxonomy IN ( 'product_type', 'product_cat' ) ORDER BY t.term_id"
		);
		foreach ( self::whole( $rows ) as $row ) {
			$this->terms[ (int) $row->id ][ $row->kind ][] = $row->name;
		}

		$variable = array_filter( $ids, fn( int $id ): bool => 'variable' === $this->type( $id ) );
		$rows     = $variable ? $wpdb->get_results(
			"SELECT ID, post_parent FROM $wpdb->posts WHERE post_parent IN ( " . Sql::numbers( $variable ) . " )
			AND post_type = 'product_variation' AND post_status = 'publish'"
		) : [];
		foreach ( self::whole( $rows ) as $row ) {
			$this->variations[ (int) $row->post_parent ][] = (int) $row->ID;
		}

		_prime_post_caches( $ids, false, false );
		update_meta_cache( 'post', array_merge( $ids, ...array_map( $this->variations_of( ... ), $ids ) ) );
	}

	/** @return list<int> None of a product that has too many. */
	public function variations_of( int $id ): array {
		return count( $this->variations[ $id ] ?? [] ) > self::MOST_VARIATIONS ? [] : $this->variations[ $id ] ?? [];
	}

	/**
	 * @param int $variation_id 0 for the whole product.
	 * @return string|null Null for a product whose price has more to it, such as a group.
	 */
	public function price_key( int $id, int $variation_id ): ?string {
		$type  = $this->type( $id );
		$parts = $variation_id ? [ $variation_id ] : $this->variations_of( $id );
		if ( 'variable' === $type && $parts && ! array_diff( $parts, $this->variations_of( $id ) ) ) {
			$prices = array_unique( array_map( self::prices( ... ), $parts ) );
			sort( $prices );
		} elseif ( in_array( $type, [ 'simple', 'external' ], true ) && ! $variation_id ) {
			$prices = [ self::prices( $id ) ];
		} else {
			return null;
		}
		$tax = [ get_post_meta( $id, '_tax_status', true ), get_post_meta( $id, '_tax_class', true ) ];
		return md5( (string) wp_json_encode( [ $this->basis, $type, (bool) $variation_id, $tax, $prices ] ) );
	}

	public function link_key( int $id ): string {
		return md5(
			"$this->basis link " . implode(
				' ',
				$this->links_by_category ? $this->terms[ $id ]['product_cat'] ?? [] : []
			)
		);
	}

	/**
	 * @param array<\stdClass> $rows Of the last query.
	 * @return array<\stdClass>
	 * @throws IndexFailure If that failed.
	 */
	private static function whole( array $rows ): array {
		return $GLOBALS['wpdb']->last_error ? throw new IndexFailure() : $rows;
	}

	private function type( int $id ): string {
		return $this->terms[ $id ]['product_type'][0] ?? 'simple';
	}

	private static function prices( int $id ): string {
		$meta = static fn( string $key ): string => (string) ( get_post_meta( $id )[ $key ][0] ?? '' );
		$time = static fn( string $key ): int =>
			(int) ( is_numeric( $meta( $key ) ) ? $meta( $key ) : strtotime( $meta( $key ) ) );

		[ $from, $to ] = [ $time( '_sale_price_dates_from' ), $time( '_sale_price_dates_to' ) ];
		$is_hidden     = 'outofstock' === $meta( '_stock_status' )
			&& 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );

		return implode(
			'|',
			[
				...array_map( $meta, [ '_price', '_regular_price', '_sale_price' ] ),
				get_post_meta( $id )['_tax_class'][0] ?? 'none',
				(int) ( $from <= time() && ( ! $to || $to >= time() ) ),
				(int) $is_hidden,
			]
		);
	}
}
