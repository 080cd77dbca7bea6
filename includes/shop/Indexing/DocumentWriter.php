<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * Brings rows up to date with their products, and writes only the parts that differ.
 *
 * @phpstan-import-type Row from DocumentTable
 *
 * @internal
 */
final class DocumentWriter {
	/**
	 * An action, with the IDs of products that now look different in lists, and of those that do on their own page
	 * only.
	 */
	public const SHOWN_CHANGED = 'vitrin_products_shown_changed';

	/** An action, when rows have been added or changed. */
	public const WRITTEN = 'vitrin_documents_written';

	private const TRIES = 3;

	public function __construct(
		private readonly DocumentTable $documents,
		private readonly TextOutput $text,
		private readonly SaleTimes $sale_times,
		private readonly DocumentMaker $maker,
	) {}

	/**
	 * @param list<int> $ids
	 * @param bool      $is_building The text output is about to get them all, so a new row is no news to it.
	 * @return array<int, ProductRecord> The products as they were read.
	 * @throws IndexFailure What is not done stays in the queue.
	 */
	public function refresh( array $ids, bool $is_building = false ): array {
		[ $records, $overtaken, $groups ] = $this->write( $ids, $is_building, false );

		for ( $tries = 1; $overtaken && $tries < self::TRIES; $tries++ ) {
			[ , $overtaken, $more ] = $this->write( $overtaken, false, true );
			array_push( $groups, ...$more );
		}
		$this->documents->queue( $overtaken );

		if ( $groups ) {
			$this->documents->queue( $this->write( array_values( array_unique( $groups ) ), false, false )[1] );
		}
		return $records;
	}

	/**
	 * The rows are read before the products, and a row is written only if it is still as it was read. So whoever
	 * read the product last has the last word, however long a sweep takes.
	 *
	 * @param list<int> $ids
	 * @param bool      $is_retry The try before may have sent the text output words that were out of date.
	 * @return array{array<int, ProductRecord>, list<int>, list<int>} The records, the products that another writer
	 *         came between for, and the groups whose children have changed.
	 */
	private function write( array $ids, bool $is_building, bool $is_retry ): array {
		$stored  = $this->documents->rows( $ids );
		$read_at = DocumentTable::stamp();
		$records = ProductRecords::read( $ids );

		$words   = $this->text->digests( $records );
		$made    = $this->maker->of( $records );
		$added   = [];
		$changes = [];
		foreach ( $ids as $id ) {
			$row = isset( $records[ $id ] )
				? self::row( $records[ $id ], $made[ $id ], $words[ $id ] )
				: DocumentTable::BLANK;
			if ( isset( $stored[ $id ] ) ) {
				$changes[ $id ] = array_diff_assoc( $row, $stored[ $id ] );
			} elseif ( isset( $records[ $id ] ) ) {
				$added[ $id ] = $row;
			}
		}
		$news   = $is_building ? $changes : $changes + $added;
		$having = static fn( string ...$columns ): array => array_keys(
			array_filter(
				$news,
				static fn( array $values ): bool => (bool) array_intersect_key( $values, array_flip( $columns ) )
			)
		);

		$has_variations = static fn( int $id ): bool => ! empty( $records[ $id ]->variations );

		// What follows from a change goes first: once the row is written, nothing tells of it.
		$reworded = $is_retry ? $ids : $having( 'words' );
		$this->text->renew(
			array_replace(
				array_fill_keys( $reworded, null ),
				array_intersect_key( $records, array_flip( $reworded ) )
			),
			$read_at
		);
		$groups = $this->queue_groups( $having( 'lists', 'page' ), $records );
		$this->sale_times->expect( array_map( 'intval', array_column( $changes + $added, 'changes_at' ) ) );
		array_map(
			$this->sale_times->forget_cached_prices( ... ),
			array_filter( $having( 'facts', 'changes_at' ), $has_variations )
		);
		if ( $having( 'lists', 'page' ) ) {
			do_action(
				// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
				self::SHOWN_CHANGED,
				$having( 'lists' ),
				array_values( array_diff( $having( 'page' ), $having( 'lists' ) ) )
			);
		}

		$unpacked = [ 'pack' => DocumentTable::UNPACKED ];
		$this->documents->add(
			array_map(
				static fn( int $id ): array => [ 'product_id' => $id ] + $added[ $id ] + $unpacked,
				array_keys( $added )
			)
		);

		$overtaken = [];
		foreach ( $changes as $id => $values ) {
			$values += isset( $values['facts'] ) || isset( $values['changes_at'] ) ? $unpacked : [];
			if (
				( $values || $stored[ $id ]['queued'] )
				&& ! $this->documents->change( $id, $values, (int) $stored[ $id ]['stamp'] )
			) {
				$overtaken[] = $id;
			}
		}
		if ( $added || array_filter( $changes ) ) {
			do_action( self::WRITTEN ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		}
		return [ $records, $overtaken, $groups ];
	}

	/**
	 * @param list<int>                 $ids     Products that have changed.
	 * @param array<int, ProductRecord> $records
	 * @return list<int>
	 */
	private function queue_groups( array $ids, array $records ): array {
		$variations = array_map( static fn( int $id ): array => array_keys( $records[ $id ]->variations ?? [] ), $ids );
		$groups     = array_values(
			array_diff( ProductRecords::groups_of( array_merge( $ids, ...$variations ) ), array_keys( $records ) )
		);
		$this->documents->queue( $groups );

		return $groups;
	}

	/** @return Row */
	private static function row( ProductRecord $record, ProductDocument $document, int $words ): array {
		$counts = maybe_unserialize( $record->meta['_wc_rating_count'] ?? '' );
		$now    = time();

		return [
			'facts'      => $document->json(),
			'changes_at' => $document->next_change( $now ),
			'words'      => $words,
			'lists'      => ShownDigests::of_lists( $record, $document, $now ),
			'page'       => ShownDigests::of_own_page( $record ),
			'created'    => $record->post['created'],
			'sales'      => (int) ( $record->meta['total_sales'] ?? 0 ),
			'rating'     => (int) round( 100 * min( 5, (float) ( $record->meta['_wc_average_rating'] ?? 0 ) ) ),
			'ratings'    => (int) array_sum( array_filter( (array) $counts, 'is_numeric' ) ),
			'menu_order' => $record->post['menu_order'],
			'title'      => rtrim( mb_substr( $record->post['title'], 0, 180 ) ),
		];
	}
}
