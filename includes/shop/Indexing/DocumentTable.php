<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Generator;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

/**
 * The table of documents: a row for each product, which is also its place in the queue of changes.
 *
 * - `facts` is the document. It is empty once the product is deleted, and while its first is on the way.
 * - `queued` is set from the first sign of a change until the row has been brought up to date.
 * - `stamp` changes with every write, so that a writer can tell that another has come between.
 * - `pack` is the first pack that has these facts. Readers pack the rows that theirs lacks by themselves.
 * - `sent` is set once a cluster has the row as it is now. Without a cluster it stays 0.
 * - `changes_at` is when a scheduled sale next changes the answer, or 0.
 * - `words`, `lists` and `page` are fingerprints, and the rest is what lists are sorted by.
 *
 * A query that fails throws an IndexFailure.
 *
 * @phpstan-type Row array<string, int|float|string>
 *
 * @internal
 */
final class DocumentTable {
	/** In `pack`: no pack has the row yet. */
	public const UNPACKED = PHP_INT_MAX;

	/** A row without a product. */
	public const BLANK = [
		'facts'      => '',
		'changes_at' => 0,
		'words'      => 0,
		'lists'      => 0,
		'page'       => 0,
		'created'    => '',
		'sales'      => 0,
		'rating'     => 0,
		'ratings'    => 0,
		'menu_order' => 0,
		'title'      => '',
	];

	private const CHUNK = 2000;

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_catalog',
			"product_id bigint(20) unsigned NOT NULL,
			facts mediumtext NOT NULL,
			queued tinyint(1) NOT NULL DEFAULT 0,
			stamp bigint(20) NOT NULL DEFAULT 0,
			pack bigint(20) NOT NULL DEFAULT 0,
			sent tinyint(1) NOT NULL DEFAULT 0,
			changes_at bigint(20) NOT NULL DEFAULT 0,
			words bigint(20) NOT NULL DEFAULT 0,
			lists bigint(20) NOT NULL DEFAULT 0,
			page bigint(20) NOT NULL DEFAULT 0,
			created varchar(19) NOT NULL DEFAULT '',
			sales bigint(20) NOT NULL DEFAULT 0,
			rating int(11) NOT NULL DEFAULT 0,
			ratings int(11) NOT NULL DEFAULT 0,
			menu_order int(11) NOT NULL DEFAULT 0,
			title varchar(180) NOT NULL DEFAULT '',
			PRIMARY KEY  (product_id),
			KEY queued (queued),
			KEY pack (pack),
			KEY sent (sent),
			KEY changes_at (changes_at),
			KEY created (created,product_id),
			KEY sales (sales,product_id),
			KEY rating (rating,ratings,product_id),
			KEY menu_order (menu_order,title,product_id),
			KEY title (title,product_id)"
		);
	}

	/** The time in microseconds. */
	public static function stamp(): int {
		return (int) ( microtime( true ) * 1000000 );
	}

	/** @param list<int> $ids */
	public function queue( array $ids ): void {
		$stamp = self::stamp();
		foreach ( array_chunk( $ids, 500 ) as $chunk ) {
			$values = implode( ', ', array_map( static fn( int $id ): string => "( $id, '', 1, $stamp )", $chunk ) );
			$this->query(
				"INSERT INTO {$this->table->name()} ( product_id, facts, queued, stamp ) VALUES $values
				ON DUPLICATE KEY UPDATE queued = 1, stamp = $stamp"
			);
		}
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, array<string, string>> Whole rows, by product.
	 */
	public function rows( array $ids ): array {
		$rows = [];
		foreach ( $this->select( '*', 'product_id IN ( ' . Sql::numbers( $ids ) . ' )' ) as $row ) {
			$rows[ (int) $row->product_id ] = array_map( 'strval', (array) $row );
		}
		return $rows;
	}

	/**
	 * Adds rows, but none for a product that another writer has given one meanwhile.
	 *
	 * @param list<Row> $rows
	 */
	public function add( array $rows ): void {
		if ( ! $this->table->insert( $rows, 'INSERT IGNORE' ) ) {
			throw new IndexFailure();
		}
	}

	/**
	 * @param Row $values
	 * @param int $stamp  The row's, from before the product was read.
	 * @return bool False if the row has been written since, and so was left alone.
	 */
	public function change( int $id, array $values, int $stamp ): bool {
		global $wpdb;

		$set = [ 'queued = 0', 'stamp = ' . max( $stamp + 1, self::stamp() ), ...$values ? [ 'sent = 0' ] : [] ];
		foreach ( $values as $column => $value ) {
			$set[] = "$column = " . ( is_string( $value ) ? Sql::texts( [ $value ] ) : $value );
		}
		$this->query(
			"UPDATE {$this->table->name()} SET " . implode( ', ', $set ) . " WHERE product_id = $id AND stamp = $stamp"
		);

		return $wpdb->rows_affected > 0;
	}

	/** @return list<int> Those that wait in the queue, and those whose sale has started or ended. */
	public function outdated_ids( int $limit ): array {
		return $this->ids( 'queued = 1 OR changes_at BETWEEN 1 AND ' . time() . " LIMIT $limit" );
	}

	/** @return list<int> Of the rows after one ID, up to and with another. */
	public function ids_between( int $after, int $last ): array {
		return $this->ids( "product_id > $after AND product_id <= $last" );
	}

	/**
	 * @param string         $order Columns, for `ORDER BY`.
	 * @param list<int>|null $among Null for all.
	 * @return list<int>
	 */
	public function ids_in_order( string $order, ?array $among, int $offset, int $limit ): array {
		$where = null === $among ? '1 = 1' : 'product_id IN ( ' . Sql::numbers( $among ) . ' )';
		return $this->ids( "$where ORDER BY $order LIMIT $offset, $limit" );
	}

	/** @return int The earliest `changes_at`, or 0. */
	public function next_change(): int {
		return (int) (
			$this->select( 'changes_at', 'changes_at > 0 ORDER BY changes_at LIMIT 1' )[0]->changes_at ?? 0
		);
	}

	/**
	 * By product, those whose sale has started or ended since they were written.
	 *
	 * @return array<int, ProductDocument|null>
	 */
	public function overtaken( int $now, int $limit ): array {
		return $this->documents( "changes_at BETWEEN 1 AND $now LIMIT $limit" );
	}

	/** A product's document, if its sale has started or ended since it was written. */
	public function overtaken_one( int $id, int $now ): ?ProductDocument {
		return $this->documents( "product_id = $id AND changes_at BETWEEN 1 AND $now" )[ $id ] ?? null;
	}

	/** @return array<int, ProductDocument|null> By product, what a pack lacks. Null for a product that is gone. */
	public function newer_than( int $pack, int $limit ): array {
		return $this->documents( "pack > $pack LIMIT $limit" );
	}

	public function count_newer_than( int $pack ): int {
		return (int) $this->select( 'COUNT(*) AS number', "pack > $pack" )[0]->number;
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, ProductDocument> By product, those that are up to date.
	 */
	public function current( array $ids ): array {
		return array_filter( $this->documents( 'queued = 0 AND product_id IN ( ' . Sql::numbers( $ids ) . ' )' ) );
	}

	/**
	 * All the documents, for a new pack. A row that is written from now on counts as newer than that pack.
	 *
	 * @return Generator<ProductDocument>
	 */
	public function for_pack( int $pack ): Generator {
		$this->query( "UPDATE {$this->table->name()} SET pack = $pack WHERE pack > $pack" );

		$after = 0;
		do {
			$documents = $this->documents( "product_id > $after ORDER BY product_id LIMIT " . self::CHUNK );
			$after     = (int) array_key_last( $documents );
			yield from array_filter( $documents );
		} while ( $after );
	}

	/**
	 * Forgets the deleted products that a pack has left out. An hour on, no writer still works from before they went.
	 */
	public function prune( int $pack ): void {
		$before = self::stamp() - HOUR_IN_SECONDS * 1000000;
		$this->query( "DELETE FROM {$this->table->name()} WHERE created = '' AND queued = 0 AND pack <= $pack AND stamp < $before" );
	}

	/**
	 * @return array<int, ProductDocument|null>
	 * @throws IndexFailure For a damaged row too.
	 */
	private function documents( string $where ): array {
		$documents = [];
		foreach ( $this->select( 'product_id, facts, created', $where ) as $row ) {
			$id = (int) $row->product_id;

			$documents[ $id ] = '' === $row->created
				? null
				: ProductDocument::from_json( $id, $row->facts ) ?? throw new IndexFailure( true );
		}
		return $documents;
	}

	/** @return list<int> */
	private function ids( string $where ): array {
		return array_map( 'intval', array_column( $this->select( 'product_id', $where ), 'product_id' ) );
	}

	/** @return list<\stdClass> */
	private function select( string $columns, string $where ): array {
		return $this->table->rows( "SELECT $columns FROM {$this->table->name()} WHERE $where" )
			?? throw new IndexFailure();
	}

	private function query( string $sql ): void {
		if ( ! $this->table->query( $sql ) ) {
			throw new IndexFailure();
		}
	}
}
