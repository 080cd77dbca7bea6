<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\IndexFailure;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name, integers and SearchKeys, which are letters and digits, are interpolated.

/**
 * The search table. Rows are only ever added, so writers need no lock.
 *
 * A generation is a full build, named by the microsecond it started. A change to a product is a
 * segment of generation 0, named by its own microsecond, and counts on top of any older build.
 *
 * @phpstan-type Row array{term: string, renewed_at: int, detail: int, bytes: string}
 *
 * @internal
 */
final class SearchTable {
	/** Of the SKUs that begin with what was typed. */
	private const MOST_SKUS = 500;

	/** In one query. */
	private const MOST_TERMS = 900;

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_catalog_words',
			'term varchar(100) NOT NULL,
			generation bigint(20) NOT NULL,
			segment bigint(20) NOT NULL,
			detail bigint(20) NOT NULL,
			data mediumtext NOT NULL,
			PRIMARY KEY  (term,generation,segment,detail)'
		);
	}

	/**
	 * @param list<array{term: string, detail: int, data: string}> $rows
	 * @throws IndexFailure
	 */
	public function write( int $generation, int $segment, array $rows ): void {
		$place = compact( 'generation', 'segment' );

		// REPLACE, since a build that has crashed does its last segment again.
		if (
			! $this->table->insert( array_map( static fn( array $row ): array => $row + $place, $rows ), 'REPLACE' )
		) {
			throw new IndexFailure();
		}
	}

	/**
	 * @param array<string> $terms
	 * @return array<string, list<Row>> By term.
	 */
	public function read( int $generation, array $terms ): array {
		$rows = [];
		foreach ( array_chunk( array_unique( $terms ), self::MOST_TERMS ) as $chunk ) {
			$rows += $this->select( $generation, "term IN ( '" . implode( "', '", $chunk ) . "' )" );
		}
		return $rows;
	}

	/**
	 * @param list<string> $terms
	 * @return array<string, int> By term, how many IDs its rows hold.
	 * @throws IndexFailure
	 */
	public function sizes( int $generation, array $terms ): array {
		$sizes = [];
		foreach ( array_chunk( $terms, self::MOST_TERMS ) as $chunk ) {
			$where = "term IN ( '" . implode( "', '", $chunk ) . "' ) AND " . self::serving( $generation );
			$rows  = $this->table->rows( "SELECT term, LENGTH( data ) AS size FROM {$this->table->name()} WHERE $where" );
			foreach ( $rows ?? throw new IndexFailure() as $row ) {
				// An ID is 4 bytes, and Base64 makes 4 characters of 3.
				$sizes[ (string) $row->term ] = ( $sizes[ $row->term ] ?? 0 ) + intdiv( 3 * (int) $row->size, 16 );
			}
		}
		return $sizes;
	}

	/** @return array<string, list<Row>> */
	public function read_starting( int $generation, string $start ): array {
		return $this->select(
			$generation,
			"term >= '$start' AND term < '{$start}g'",
			' ORDER BY term LIMIT ' . self::MOST_SKUS
		);
	}

	/**
	 * @param list<string> $terms Of lists of words.
	 * @return Vocabulary What a build's earlier segments have in them.
	 */
	public function words_before( int $generation, int $segment, string $prefix, array $terms ): Vocabulary {
		$keys = Sql::texts( array_map( static fn( string $term ): string => $prefix . $term, $terms ) );
		$rows = $this->select( $generation, "term IN ( $keys ) AND generation > 0 AND segment < $segment" );

		return new Vocabulary( implode( '', array_column( array_merge( ...array_values( $rows ) ), 'bytes' ) ) );
	}

	/** Drops the builds before this one, and the changes that it includes. */
	public function drop_before( int $generation ): void {
		$this->table->query( "DELETE FROM {$this->table->name()} WHERE generation < $generation AND ( generation > 0 OR segment < $generation )" );
	}

	/** The rows of a build, and of the changes since it began. */
	private static function serving( int $generation ): string {
		return "( generation = $generation OR ( generation = 0 AND segment >= $generation ) )";
	}

	/**
	 * @return array<string, list<Row>>
	 * @throws IndexFailure
	 */
	private function select( int $generation, string $where, string $rest = '' ): array {
		$found = $this->table->rows(
			"SELECT term, generation, segment, detail, data FROM {$this->table->name()} WHERE $where AND " . self::serving( $generation ) . $rest
		);

		$rows = [];
		foreach ( $found ?? throw new IndexFailure() as $row ) {
			// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- See SearchSegment.
			$bytes = (string) base64_decode( $row->data, true );
			// Whole lines of words, or whole IDs.
			$is_whole = str_ends_with( $row->term, SearchKeys::VOCABULARY )
				? str_ends_with( $bytes, "\n" )
				: '' !== $bytes && 0 === strlen( $bytes ) % 4;
			if ( ! $is_whole ) {
				throw new IndexFailure( true );
			}
			$rows[ (string) $row->term ][] = [
				'term'       => (string) $row->term,
				'renewed_at' => (int) $row->generation ? 0 : (int) $row->segment,
				'detail'     => (int) $row->detail,
				'bytes'      => $bytes,
			];
		}
		return $rows;
	}
}
