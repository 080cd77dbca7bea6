<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * When no product has every word of a query, finds the words that it is best to do without.
 *
 * @template Set of array
 *
 * @internal
 */
final class WordDropper {
	/** With more words than this, it does not try each. */
	private const MOST_TRIED = 8;

	/** A word that is left alone must score this much: more than it can in a description. */
	private const LEAST_ALONE = 1700;

	/** @param Scorer<Set> $scorer */
	public function __construct( private readonly Scorer $scorer ) {}

	/**
	 * @return array{Set, list<Slot>}|null The scores, and the slots that were dropped. Null if what is left would say
	 *         too little: under half of the words, only numbers, or one word of some description.
	 */
	public function best( QueryPlan $plan ): ?array {
		$scorer = $this->scorer;
		$sets   = array_filter(
			$scorer->of_slots( $plan ),
			static fn( array $set ): bool => $scorer->count( $set ) > 0
		);

		// Without the words that nothing has, and then without each of the others too.
		$tries = [ $this->all_of( $sets ) ];
		if ( ! $scorer->count( $tries[0][0] ) && count( $sets ) > 1 ) {
			$singly = count( $sets ) > self::MOST_TRIED ? [] : array_keys( $sets );
			$tries  = array_map(
				fn( int $at ): array => $this->all_of( array_diff_key( $sets, [ $at => 1 ] ) ),
				$singly
			);
		}
		$tries = array_filter( $tries, static fn( array $try ): bool => $scorer->count( $try[0] ) > 0 );
		// Among equals the first word goes, since the last is more often the thing itself.
		usort(
			$tries,
			static fn( array $a, array $b ): int => $scorer->highest( $b[0] ) <=> $scorer->highest( $a[0] )
		);

		foreach ( $tries ? $tries : [ $this->greedily( $sets ) ] as [ $scores, $kept ] ) {
			$text = implode( array_column( array_intersect_key( $plan->slots, array_flip( $kept ) ), 'typed' ) );
			if (
				2 * count( $kept ) >= count( $plan->slots )
				&& preg_match( '/\pL{2}/u', $text )
				&& ( count( $kept ) > 1 || $scorer->highest( $scores ) >= self::LEAST_ALONE )
			) {
				$dropped = array_values( array_diff_key( $plan->slots, array_flip( $kept ) ) );
				return [ $scorer->with_closeness( $scores, $plan ), $dropped ];
			}
		}
		return null;
	}

	/**
	 * @param array<int, Set> $sets
	 * @return array{Set, list<int>} The products in all of them, and their keys.
	 */
	private function all_of( array $sets ): array {
		$keys  = array_keys( $sets );
		$first = array_shift( $sets ) ?? $this->scorer->named( [], 0 );

		return [ array_reduce( $sets, $this->scorer->both( ... ), $first ), $keys ];
	}

	/**
	 * From the word that scores highest, keeps each one that leaves some product.
	 *
	 * @param array<int, Set> $sets
	 * @return array{Set, list<int>}
	 */
	private function greedily( array $sets ): array {
		$highest = array_map( $this->scorer->highest( ... ), $sets );
		arsort( $highest );

		[ $scores, $kept ] = [ $this->scorer->named( [], 0 ), [] ];
		foreach ( array_keys( $highest ) as $at ) {
			$left = $kept ? $this->scorer->both( $scores, $sets[ $at ] ) : $sets[ $at ];
			if ( $this->scorer->count( $left ) ) {
				[ $scores, $kept[] ] = [ $left, $at ];
			}
		}
		return [ $scores, $kept ];
	}
}
