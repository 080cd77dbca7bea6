<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ProductRecord;
use Vitrin\Indexing\ShownDigests;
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
	 * @var WeakMap<ProductRecord, SearchDocument>
	 */
	private readonly WeakMap $documents;

	public function __construct() {
		$this->index     = new SearchTable();
		$this->documents = new WeakMap();
	}

	public function table(): Table {
		return $this->index->table;
	}

	public function digest( ProductRecord $record ): int {
		$terms = $this->document( $record )->terms;
		ksort( $terms );
		return $terms ? ShownDigests::digest( $terms ) : 0;
	}

	public function renew( array $records, int $read_at ): void {
		$segment = new SearchSegment();
		foreach ( $records as $id => $record ) {
			if ( $record ) {
				$segment->add( $id, $this->document( $record ) );
			}
			$segment->post( SearchKeys::RENEWED, $id );
		}
		$this->index->write( 0, $read_at, $segment->rows() );
	}

	public function build( int $generation, int $after, iterable $records ): void {
		$segment = new SearchSegment();
		if ( ! $after ) {
			$segment->post( SearchKeys::BUILT, 0 );
		}
		foreach ( $records as $record ) {
			$segment->add( $record->id, $this->document( $record ) );
		}
		$this->index->write( $generation, $after, $segment->rows( $this->index->words_before( $generation, $after ) ) );
	}

	public function is_worn( int $generation ): bool {
		$rows = $this->index->read( $generation, [ SearchKeys::RENEWED ] )[ SearchKeys::RENEWED ] ?? [];
		return strlen( implode( '', array_column( $rows, 'bytes' ) ) ) > 4 * self::MANY;
	}

	public function drop_before( int $generation ): void {
		$this->index->drop_before( $generation );
	}

	private function document( ProductRecord $record ): SearchDocument {
		return $this->documents[ $record ] ??= new SearchDocument( $record );
	}
}
