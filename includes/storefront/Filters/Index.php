<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Generator;
use Vitrin\Catalog\Changes;
use Vitrin\Catalog\Record;
use Vitrin\Catalog\Records;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

// phpcs:disable WordPress.DB.PreparedSQL -- Table names, integers, and clauses that WP_Query has prepared.

/**
 * A Profile for every product. A reader makes the rows that it misses, so a half-built index is slow, never wrong.
 *
 * @phpstan-import-type Masks from Profile
 */
final class Index {
	private const CHUNK = 25000;

	/** Stands for the masks of the products that have no row. */
	private const MISSED = 'missed';

	public readonly Table $table;

	public function __construct( private readonly Changes $changes ) {
		$this->table = new Table(
			'vitrin_filters',
			'product_id bigint(20) unsigned NOT NULL,
			expires bigint(20) NOT NULL,
			masks mediumtext NOT NULL,
			variation_ids mediumtext NOT NULL,
			PRIMARY KEY  (product_id)'
		);
	}

	/**
	 * @param list<int>    $ids
	 * @param list<Record> $records Of those that still exist.
	 */
	public function update( array $ids, array $records ): void {
		$this->table->insert( array_map( self::row( ... ), $records ), 'REPLACE' );
		$this->table->delete( 'product_id', array_diff( $ids, array_column( $records, 'id' ) ) );
	}

	/**
	 * The products that a query's clauses select. Many share their masks, and come together.
	 *
	 * @return Generator<array{Masks, array<int, int>}> Masks, and the IDs that have them.
	 */
	public function scan( string $join, string $where ): Generator {
		global $wpdb;

		$this->changes->flush();
		$after = 0;
		do {
			$rest = "WHERE $wpdb->posts.ID > $after $where ORDER BY $wpdb->posts.ID LIMIT " . self::CHUNK;
			$rows = $this->table->rows(
				"SELECT $wpdb->posts.ID, vitrin_filters.masks FROM $wpdb->posts $join
				LEFT JOIN {$this->table->name()} vitrin_filters ON vitrin_filters.product_id = $wpdb->posts.ID AND vitrin_filters.expires NOT BETWEEN 1 AND " . time() . " $rest"
			);
			// Without the table, every row is one that is missed.
			$can_keep = null !== $rows;
			$rows   ??= $wpdb->get_results( "SELECT $wpdb->posts.ID, NULL AS masks FROM $wpdb->posts $join $rest" );

			$alike = [];
			foreach ( $rows as $row ) {
				$after = (int) $row->ID;
				// By ID, since a join may repeat a product.
				$alike[ $row->masks ?? self::MISSED ][ $after ] = $after;
			}
			$missed = $alike[ self::MISSED ] ?? [];
			unset( $alike[ self::MISSED ] );

			foreach ( $alike as $json => $ids ) {
				$masks = self::decode( (string) $json );
				if ( $masks ) {
					yield [ $masks, $ids ];
				} else {
					$this->table->delete( 'product_id', $ids );
					$missed += $ids;
				}
			}
			yield from $this->make( $missed, $can_keep );

			$is_full = count( $rows ) === self::CHUNK;
		} while ( $is_full );
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, array{Masks, list<int>}> The masks and variation IDs of those that have variations.
	 */
	public function variations( array $ids ): array {
		$found = [];
		foreach ( $this->table->rows( "SELECT product_id, masks, variation_ids FROM {$this->table->name()} WHERE variation_ids <> '0' AND product_id IN ( " . Sql::numbers( $ids ) . ' )' ) ?? [] as $row ) {
			$masks = self::decode( $row->masks );
			if ( $masks ) {
				$found[ (int) $row->product_id ] = [ $masks, array_map( 'intval', explode( ',', $row->variation_ids ) ) ];
			}
		}
		return $found;
	}

	/** @return Masks Empty for a row that is damaged. */
	private static function decode( string $json ): array {
		$masks = json_decode( $json, true );
		return is_array( $masks ) && is_array( $masks['stock'] ?? null ) ? $masks : [];
	}

	/**
	 * @param array<int> $ids
	 * @return Generator<array{Masks, array<int, int>}>
	 */
	private function make( array $ids, bool $can_keep ): Generator {
		foreach ( array_chunk( $ids, Changes::BATCH ) as $batch ) {
			$rows = array_map( self::row( ... ), Records::read( $batch ) );

			if ( $can_keep ) {
				// Never REPLACE: a save that has finished meanwhile knows better.
				$this->table->query( "DELETE FROM {$this->table->name()} WHERE product_id IN ( " . Sql::numbers( $batch ) . ' ) AND expires BETWEEN 1 AND ' . time() );
				$this->table->insert( $rows, 'INSERT IGNORE' );
			}
			foreach ( $rows as [ 'product_id' => $id, 'masks' => $json ] ) {
				yield [ self::decode( $json ), [ $id => $id ] ];
			}
		}
	}

	/** @return array{product_id: int, expires: int, masks: string, variation_ids: string} */
	private static function row( Record $record ): array {
		$profile = new Profile( $record );

		return [
			'product_id'    => $record->id,
			'expires'       => $profile->expires,
			'masks'         => (string) wp_json_encode( $profile->masks ),
			'variation_ids' => implode( ',', $profile->variation_ids ),
		];
	}
}
