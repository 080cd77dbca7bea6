<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Closure;
use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Search\Results;

/**
 * Puts a search's products in order, as far as is asked for: by score, then what is in stock, then by sales.
 *
 * A judge is given IDs. It answers for those that belong in the list, in the same order, with whether each is in stock.
 *
 * @phpstan-type Judge Closure(list<int>): array<int, bool>
 *
 * @internal
 */
final class RelevanceOrder {
	/** Of more products with one score than this, only the most sold are looked at. */
	private const LARGE = 40;

	/** Equal scores that begin after so many results go by ID, which needs no query. */
	private const BY_SALES = 1000;

	/** The most IDs to name in a query, when reading the database's index of sales would do. */
	private const MOST_NAMED = 800;

	/** @param Judge $judge */
	public function __construct( private readonly DocumentTable $documents, private readonly Closure $judge ) {}

	/**
	 * @return list<int>
	 * @throws IndexFailure
	 */
	public function first( Results $ranking, int $count ): array {
		$ids     = [];
		$waiting = [];
		foreach ( $ranking->tiers() as $tier ) {
			$is_large = count( $tier ) > self::LARGE;
			$waiting  = $is_large ? $waiting : [ ...$waiting, $tier ];
			// Small tiers share their queries.
			if ( $is_large || array_sum( array_map( 'count', $waiting ) ) >= min( 200, $count - count( $ids ) ) ) {
				array_push( $ids, ...$this->of_tiers( $waiting, count( $ids ) ) );
				$waiting = [];
			}
			if ( $is_large && count( $ids ) < $count ) {
				array_push( $ids, ...$this->of_large( $tier, count( $ids ), $count - count( $ids ) ) );
			}
			if ( count( $ids ) >= $count ) {
				break;
			}
		}
		return array_slice( [ ...$ids, ...$this->of_tiers( $waiting, count( $ids ) ) ], 0, $count );
	}

	/**
	 * @param list<list<int>> $tiers
	 * @param int             $start How many results come before them.
	 * @return list<int>
	 */
	private function of_tiers( array $tiers, int $start ): array {
		$verdicts = $tiers ? ( $this->judge )( array_merge( ...$tiers ) ) : [];
		$tiers    = array_map(
			static fn( array $tier ): array => array_intersect_key( array_flip( $tier ), $verdicts ),
			$tiers
		);
		$tied     = array_replace(
			[],
			...array_filter( $tiers, static fn( array $tier ): bool => count( $tier ) > 1 )
		);
		$ranks    = $tied && $start < self::BY_SALES
			? array_flip( $this->most_sold( array_keys( $tied ), count( $tied ) ) )
			: [];

		$ids = [];
		foreach ( $tiers as $tier ) {
			$by_sales = $start + count( $ids ) < self::BY_SALES;
			$keys     = [];
			foreach ( array_keys( $tier ) as $id ) {
				$keys[ $id ] = [ ! $verdicts[ $id ], $by_sales ? $ranks[ $id ] ?? 0 : 0, -$id ];
			}
			asort( $keys );
			array_push( $ids, ...array_keys( $keys ) );
		}
		return $ids;
	}

	/**
	 * @param list<int> $tier
	 * @return list<int>
	 */
	private function of_large( array $tier, int $start, int $wanted ): array {
		$reach = $start < self::BY_SALES ? 2 * $wanted : count( $tier );
		do {
			$reach     = (int) min( $reach, count( $tier ) );
			$verdicts  = ( $this->judge )(
				$start < self::BY_SALES ? $this->most_sold( $tier, $reach ) : self::newest( $tier )
			);
			$available = array_keys( array_filter( $verdicts ) );
			$is_done   = count( $available ) >= $wanted || count( $tier ) === $reach;
			$reach    *= 6;
		} while ( ! $is_done );

		return [ ...$available, ...array_keys( $verdicts, false, true ) ];
	}

	/**
	 * @param list<int> $ids
	 * @return list<int> The first of them. Any that the table lacks come last.
	 */
	private function most_sold( array $ids, int $count ): array {
		$order = PackOrder::COLUMNS['popularity'];
		if ( count( $ids ) <= max( self::MOST_NAMED, 4 * $count ) ) {
			$found = $this->documents->ids_in_order( $order, $ids, 0, $count );
		} else {
			[ $wanted, $found, $read, $step ] = [ array_flip( $ids ), [], 0, max( 200, 20 * $count ) ];
			do {
				$rows    = $this->documents->ids_in_order( $order, null, $read, $step );
				$found   = [ ...$found, ...array_keys( array_intersect_key( array_flip( $rows ), $wanted ) ) ];
				$is_done = count( $found ) >= $count || count( $rows ) < $step;
				$read   += $step;
				$step   *= 4;
			} while ( ! $is_done );
		}
		$rest = count( $found ) < $count ? self::newest( array_values( array_diff( $ids, $found ) ) ) : [];
		return array_slice( [ ...$found, ...$rest ], 0, $count );
	}

	/**
	 * @param list<int> $ids
	 * @return list<int>
	 */
	private static function newest( array $ids ): array {
		rsort( $ids );
		return $ids;
	}
}
