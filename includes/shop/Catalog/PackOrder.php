<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Packs\Bits;
use Vitrin\Search\Results;

/**
 * Puts the matching products in order, as far as the page that is asked for.
 *
 * @internal
 */
final class PackOrder {
	/**
	 * The orders that the table of documents has an index for. Each ends in the ID, so that equal products keep their
	 * places.
	 */
	public const COLUMNS = [
		'date'       => 'created DESC, product_id DESC',
		'popularity' => 'sales DESC, product_id DESC',
		'rating'     => 'rating DESC, ratings DESC, product_id DESC',
		'title'      => 'title, product_id',
		'menu_order' => 'menu_order, title, product_id',
	];

	/** The most IDs to name in a query, and the most to fetch with one. */
	private const MOST_NAMED   = 500;
	private const MOST_FETCHED = 20000;

	/**
	 * @param list<PackMatch> $matches
	 * @param int             $total   How many products they match.
	 */
	public function __construct(
		private readonly DocumentTable $documents,
		private readonly array $matches,
		private readonly int $total,
	) {}

	/**
	 * @return list<int>
	 * @throws IndexFailure
	 */
	public function page( Selection $selection, ?Results $ranking ): array {
		$offset = $selection->offset();
		$count  = min( $this->total, $offset + $selection->limit );
		if ( $count <= $offset ) {
			return [];
		}

		$ids = match ( true ) {
			'any' === $selection->order => $this->all(),
			'picked' === $selection->order && $selection->product_ids =>
				$this->matching( array_unique( $selection->product_ids ) ),
			'relevance' === $selection->order && $ranking => $this->by_score( $ranking, $count ),
			str_starts_with( $selection->order, 'price_' ) =>
				$this->by_price( $count, 'price_desc' === $selection->order ),
			default => $this->by_columns( self::COLUMNS[ $selection->order ] ?? self::COLUMNS['date'], $count ),
		};
		return array_slice( $ids, $offset, $selection->limit );
	}

	/**
	 * @param list<int> $ids Of products that match.
	 * @return array<int, bool>
	 */
	public function sold_out( array $ids ): array {
		$available = $ids ? $this->matching( $ids, true ) : [];
		return array_fill_keys( $available, false ) + array_fill_keys( $ids, true );
	}

	/** @return list<int> */
	private function all(): array {
		return array_merge(
			...array_map(
				static fn( PackMatch $each ): array => $each->pack->ids_of( $each->matching ),
				$this->matches
			)
		);
	}

	/**
	 * @param array<int> $ids
	 * @param bool       $available Only those that are not sold out.
	 * @return list<int> Those that match, in the same order.
	 */
	private function matching( array $ids, bool $available = false ): array {
		$found = [];
		foreach ( $this->matches as $match ) {
			$bits      = $available
				? $match->matching & $match->pack->products( 'mark', [ 'available' ] )
				: $match->matching;
			$positions = $match->pack->positions();
			foreach ( $ids as $at => $id ) {
				if ( isset( $positions[ $id ] ) && Bits::has( $bits, $positions[ $id ] ) ) {
					$found[ $at ] = $id;
				}
			}
		}
		ksort( $found );
		return array_values( $found );
	}

	/** @return list<int> */
	private function by_score( Results $ranking, int $count ): array {
		$judge = function ( array $ids ): array {
			$matching = $this->matching( $ids );
			return array_replace(
				array_fill_keys( $matching, false ),
				array_fill_keys( $this->matching( $matching, true ), true )
			);
		};
		return ( new RelevanceOrder( $this->documents, $judge ) )->first( $ranking, $count );
	}

	/** @return list<int> By the lowest or highest shown price of the units that fit. Products without one come last. */
	private function by_price( int $count, bool $is_descending ): array {
		$entries = [];
		foreach ( $this->matches as $match ) {
			$entries[] = $match->scale( 'price' )->first_products( $match->fitting_units(), $count, $is_descending );
		}
		$entries = array_merge( ...$entries );
		sort( $entries );

		$ids = array_flip( array_column( $is_descending ? array_reverse( $entries ) : $entries, 3 ) );
		if ( count( $ids ) < $count ) {
			$all = $this->all();
			sort( $all );
			$ids += array_flip( $all );
		}
		return array_keys( $ids );
	}

	/**
	 * Where many products match, the first rows of the database's index hold a page of them. Where few do, it is
	 * quicker to name those.
	 *
	 * @return list<int>
	 * @throws IndexFailure If the table lacks rows.
	 */
	private function by_columns( string $order, int $count ): array {
		$size = 8 * array_sum(
			array_map( static fn( PackMatch $each ): int => $each->pack->layout->product_bytes, $this->matches )
		);
		$ids  = [];
		$read = 0;
		$step = (int) min( self::MOST_FETCHED, 20 + 1.5 * $count * $size / $this->total );

		while ( $count > count( $ids ) ) { // phpcs:ignore Squiz.PHP.DisallowSizeFunctionsInLoops -- It grows.
			$is_named = $this->total <= min( self::MOST_NAMED, $step );
			$rows     = $is_named
				? $this->documents->ids_in_order( $order, $this->all(), 0, $count )
				: $this->documents->ids_in_order( $order, null, $read, $step );

			$ids = ( $is_named ? [] : $ids ) + array_flip( $this->matching( $rows ) );
			if ( count( $ids ) < $count && ( $is_named || count( $rows ) < $step ) ) {
				throw new IndexFailure( true );
			}
			$read += $step;
			$step  = min( self::MOST_FETCHED, 8 * $step );
		}
		return array_keys( $ids );
	}
}
