<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * When no product has every word of a query, finds the words that it is best to do without.
 *
 * @internal
 */
final class WordDropper {
	/** With more words than this, it does not try each. */
	private const MOST_TRIED = 8;

	/** A word that is left alone must score this much: more than it can in a description. */
	private const LEAST_ALONE = 1700;

	/**
	 * @return array{array<int, int>, list<Slot>}|null The scores, and the slots that were dropped. Null if what is left
	 *         would say too little: under half of the words, only numbers, or one word of some description.
	 */
	public static function best( QueryPlan $plan, PlanScores $scorer ): ?array {
		$scorer->load( $plan );
		$sets = array_filter( array_map( $scorer->of_slot( ... ), $plan->slots ) );

		// Without the words that nothing has, and then without each of the others too.
		$tries = [ self::all_of( $sets ) ];
		if ( ! $tries[0][0] && count( $sets ) > 1 ) {
			$singly = count( $sets ) > self::MOST_TRIED ? [] : array_keys( $sets );
			$tries  = array_map(
				static fn( int $at ): array => self::all_of( array_diff_key( $sets, [ $at => 1 ] ) ),
				$singly
			);
		}
		$tries = array_filter( $tries, static fn( array $try ): bool => (bool) $try[0] );
		// Among equals the first word goes, since the last is more often the thing itself.
		usort( $tries, static fn( array $a, array $b ): int => max( $b[0] ) <=> max( $a[0] ) );

		foreach ( $tries ? $tries : [ self::greedily( $sets ) ] as [ $scores, $kept ] ) {
			$text = implode( array_column( array_intersect_key( $plan->slots, array_flip( $kept ) ), 'typed' ) );
			if (
				$scores
				&& 2 * count( $kept ) >= count( $plan->slots )
				&& preg_match( '/\pL{2}/u', $text )
				&& ( count( $kept ) > 1 || max( $scores ) >= self::LEAST_ALONE )
			) {
				$dropped = array_values( array_diff_key( $plan->slots, array_flip( $kept ) ) );
				return [ $scorer->with_closeness( $scores, $plan ), $dropped ];
			}
		}
		return null;
	}

	/**
	 * @param array<int, array<int, int>> $sets
	 * @return array{array<int, int>, list<int>} The products in all of them, and their keys.
	 */
	private static function all_of( array $sets ): array {
		$keys = array_keys( $sets );
		usort( $sets, static fn( array $a, array $b ): int => count( $a ) <=> count( $b ) );
		return [ array_reduce( array_slice( $sets, 1 ), PlanScores::both( ... ), $sets[0] ?? [] ), $keys ];
	}

	/**
	 * From the word that scores highest, keeps each one that leaves some product.
	 *
	 * @param array<int, array<int, int>> $sets
	 * @return array{array<int, int>, list<int>}
	 */
	private static function greedily( array $sets ): array {
		$highest = array_map( static fn( array $set ): int => max( [ 0, ...$set ] ), $sets );
		arsort( $highest );

		[ $scores, $kept ] = [ [], [] ];
		foreach ( array_keys( $highest ) as $at ) {
			$left = $kept ? PlanScores::both( $scores, $sets[ $at ] ) : $sets[ $at ];
			if ( $left ) {
				[ $scores, $kept[] ] = [ $left, $at ];
			}
		}
		return [ $scores, $kept ];
	}
}
