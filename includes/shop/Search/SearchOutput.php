<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ProductRecord;
use Vitrin\Indexing\ShownDigests;
use Vitrin\Indexing\TextMeta;
use Vitrin\Indexing\TextOutput;
use Vitrin\Storage\Table;
use WeakMap;

/**
 * Writes the search table, as the indexer tells it to.
 *
 * @internal
 */
final class SearchOutput implements TextOutput {
	/** With more products than this indexed anew, a new build leaves searches less to read. */
	private const MANY = 2000;

	private readonly SearchTable $index;

	/**
	 * A record's words are needed for its digest, and then again to be written.
	 *
	 * @var WeakMap<ProductRecord, array<string, SearchDocument>>
	 */
	private readonly WeakMap $documents;

	public function __construct() {
		$this->index     = new SearchTable();
		$this->documents = new WeakMap();
	}

	public function table(): Table {
		return $this->index->table;
	}

	public function basis(): string {
		return implode( ' ', [ ...array_keys( SearchLanguages::indexes() ), ...TextMeta::keys() ] );
	}

	public function digests( array $records ): array {
		$digests = [];
		foreach ( SearchLanguages::documents( $records ) as $id => $documents ) {
			$this->documents[ $records[ $id ] ] = $documents;

			$terms = array_map( static fn( SearchDocument $document ): array => $document->terms, $documents );
			array_walk( $terms, static fn( array &$each ) => ksort( $each ) );
			$digests[ $id ] = $terms ? ShownDigests::digest( $terms ) : 0;
		}
		return $digests;
	}

	public function renew( array $records, int $read_at ): void {
		$renewed = new SearchSegment();
		foreach ( array_keys( $records ) as $id ) {
			$renewed->post( SearchKeys::RENEWED, $id );
		}
		$rows = [];
		foreach ( $this->segments( array_filter( $records ) ) as $language => $segment ) {
			$rows[] = $segment->rows( SearchKeys::prefix( $language ) );
		}
		$this->index->write( 0, $read_at, array_merge( ...[ ...$rows, $renewed->rows( '' ) ] ) );
	}

	public function build( int $generation, int $after, iterable $records ): void {
		$segments = $this->segments( $records );
		foreach ( array_keys( SearchLanguages::indexes() ) as $language ) {
			$segment = $segments[ $language ] ?? new SearchSegment();
			$prefix  = SearchKeys::prefix( $language );
			$segment->follow(
				$this->index->words_before( $generation, $after, $prefix, [ SearchKeys::VOCABULARY ] ),
				$this->index->words_before( $generation, $after, $prefix, SearchKeys::all_descriptions() )
			);
			$this->index->write( $generation, $after, $segment->rows( $prefix ) );
		}
		if ( ! $after ) {
			$marker = new SearchSegment();
			$marker->post( SearchKeys::BUILT, 0 );
			$this->index->write( $generation, $after, $marker->rows( '' ) );
		}
	}

	public function is_worn( int $generation ): bool {
		$rows = $this->index->read( $generation, [ SearchKeys::RENEWED ] )[ SearchKeys::RENEWED ] ?? [];
		return strlen( implode( '', array_column( $rows, 'bytes' ) ) ) > 4 * self::MANY;
	}

	public function drop_before( int $generation ): void {
		$this->index->drop_before( $generation );
	}

	/**
	 * @param iterable<ProductRecord> $records Whose digests have been asked for.
	 * @return array<string, SearchSegment> By language.
	 */
	private function segments( iterable $records ): array {
		$segments = [];
		foreach ( $records as $record ) {
			foreach ( $this->documents[ $record ] as $language => $document ) {
				( $segments[ $language ] ??= new SearchSegment() )->add( $record->id, $document );
			}
		}
		return $segments;
	}
}
