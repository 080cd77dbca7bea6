<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Storage\Sql;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name and integers are interpolated.

/**
 * The table of documents, as the cluster's feed sees it. A query that fails throws an IndexFailure.
 *
 * @phpstan-type Rows array<int, array<string, string>>
 *
 * @internal
 */
final class ClusterRows {
	/** A row in the queue is about to change, so it waits. */
	private const UNSENT = 'sent = 0 AND queued = 0';

	private readonly DocumentTable $documents;

	public function __construct() {
		$this->documents = new DocumentTable();
	}

	/** @return Rows */
	public function unsent( int $limit ): array {
		return $this->whole( self::UNSENT . " ORDER BY product_id LIMIT $limit" );
	}

	/** @return Rows */
	public function after( int $id, int $limit ): array {
		return $this->whole( "product_id > $id ORDER BY product_id LIMIT $limit" );
	}

	/** It counts no further than the limit. */
	public function count_unsent( int $limit ): int {
		return count( $this->select( 'product_id', self::UNSENT . " LIMIT $limit" ) );
	}

	/** @param Rows $rows As they were read. One that has been written since stays unsent. */
	public function mark_sent( array $rows ): void {
		$stamps = array_map(
			static fn( array $row ): string => sprintf( 'WHEN %d THEN %d', $row['product_id'], $row['stamp'] ),
			$rows
		);
		if ( $rows ) {
			$ids = Sql::numbers( array_keys( $rows ) );
			$this->mark( "product_id IN ( $ids ) AND stamp = CASE product_id " . implode( ' ', $stamps ) . ' END' );
		}
	}

	/** For when no index serves, and a build is about to send them all. */
	public function mark_all_sent(): void {
		$this->mark( 'sent = 0' );
	}

	/** @param array<string, string> $row */
	public static function checksum( array $row ): int {
		return (int) $row['lists'] % 9973 + (int) $row['words'] % 9973 + (int) $row['sales'] % 9973;
	}

	/** @return array{int, int} How many products there are, and the sum of their checksums. */
	public function totals(): array {
		$row = $this->select( 'COUNT(*) AS number, SUM( lists % 9973 + words % 9973 + sales % 9973 ) AS total', "created <> ''" )[0];

		return [ (int) $row->number, (int) $row->total ];
	}

	/** @return Rows */
	private function whole( string $where ): array {
		$rows = array_map(
			static fn( \stdClass $row ): array => array_map( 'strval', (array) $row ),
			$this->select( '*', $where )
		);

		return array_combine( array_map( 'intval', array_column( $rows, 'product_id' ) ), $rows );
	}

	private function mark( string $where ): void {
		if ( ! $this->documents->table->query( "UPDATE {$this->documents->table->name()} SET sent = 1 WHERE $where" ) ) {
			throw new IndexFailure();
		}
	}

	/** @return list<\stdClass> */
	private function select( string $columns, string $where ): array {
		return $this->documents->table->rows( "SELECT $columns FROM {$this->documents->table->name()} WHERE $where" )
			?? throw new IndexFailure();
	}
}
