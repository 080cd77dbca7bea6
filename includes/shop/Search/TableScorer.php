<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Scores products by the lists in the search table. A set is each product's score, by its ID.
 *
 * @phpstan-import-type Word from Slot
 * @implements Scorer<array<int, int>>
 *
 * @internal
 */
final class TableScorer implements Scorer {
	/** @var array<int, int>|null Its keys are the only products that count. */
	private readonly ?array $within;

	private readonly MatchWeights $weights;

	public function __construct( private readonly SearchReader $reader, Query $query ) {
		$categories = array_map( SearchKeys::category( ... ), $query->category_ids() );
		$reader->load( $categories );

		$this->within  = $categories ? $reader->having( $categories ) : null;
		$this->weights = new MatchWeights( $reader );
	}

	public function of( QueryPlan $plan, int $bonus = 0 ): array {
		$this->load( $plan );

		// The rarest first, since each leaves fewer products for the next to look at.
		$slots = $plan->slots;
		usort( $slots, fn( Slot $a, Slot $b ): int => $this->weights->size( $a ) <=> $this->weights->size( $b ) );

		$scores = null;
		foreach ( $slots as $slot ) {
			$found  = $this->of_slot( $slot, $scores );
			$scores = null === $scores ? $found : $this->both( $scores, $found );
			if ( ! $scores ) {
				return [];
			}
		}
		$scores = $this->with_closeness( $scores ?? [], $plan );
		foreach ( $bonus ? $scores : [] as $id => $score ) {
			$scores[ $id ] = $score + $bonus;
		}
		return $scores;
	}

	public function of_slots( QueryPlan $plan ): array {
		$this->load( $plan );

		return array_map( $this->of_slot( ... ), $plan->slots );
	}

	public function with_closeness( array $set, QueryPlan $plan ): array {
		foreach ( MatchWeights::pairs( $plan ) as $term => $points ) {
			foreach ( $this->reader->having( [ $term ] ) as $id => $none ) {
				if ( isset( $set[ $id ] ) ) {
					$set[ $id ] += $points;
				}
			}
		}
		return $set;
	}

	public function named( array $ids, int $points ): array {
		return array_fill_keys( $ids, $points );
	}

	public function within( array $products ): array {
		return null === $this->within ? $products : array_intersect_key( $products, $this->within );
	}

	public function both( array $a, array $b ): array {
		[ $few, $many ] = count( $a ) < count( $b ) ? [ $a, $b ] : [ $b, $a ];

		$sums = [];
		foreach ( $few as $id => $score ) {
			if ( isset( $many[ $id ] ) ) {
				$sums[ $id ] = $score + $many[ $id ];
			}
		}
		return $sums;
	}

	public function either( array $first, array $second ): array {
		return $second ? $first + $second : $first;
	}

	public function raised( array $set, array $ids, int $points ): array {
		foreach ( $ids as $id ) {
			$set[ $id ] = ( $set[ $id ] ?? 0 ) + $points;
		}
		return $set;
	}

	public function count( array $set ): int {
		return count( $set );
	}

	public function highest( array $set ): int {
		return $set ? max( $set ) : 0;
	}

	public function words_of_best( array $set, array $terms ): array {
		$best = ( new Results( $set ) )->best( 1 )[0];

		return array_values( array_filter( $terms, fn( string $term ): bool => $this->reader->has( $term, $best ) ) );
	}

	private function load( QueryPlan $plan ): void {
		$terms = array_map( static fn( Slot $slot ): array => $slot->terms(), $plan->slots );
		$this->reader->load( array_merge( array_keys( MatchWeights::pairs( $plan ) ), ...$terms ) );
	}

	/**
	 * @param array<int, int>|null $among
	 * @return array<int, int>
	 */
	private function of_slot( Slot $slot, ?array $among = null ): array {
		$rarity = $this->weights->rarity( $slot );
		$by_sku = array_keys( $this->within( $this->reader->having( [ $slot->sku() ] ) ) );
		$best   = $this->named( $by_sku, MatchWeights::SKU );
		foreach ( $slot->readings as $reading ) {
			$best = self::higher( $best, $this->of_reading( $reading, $rarity, $among ?? $this->within ) );
		}
		return $best;
	}

	/**
	 * @param list<Word>           $reading
	 * @param array<int, int>|null $among
	 * @return array<int, int> Each product's mean score over the reading's words, so that a reading with more words
	 *         does not score higher.
	 */
	private function of_reading( array $reading, float $rarity, ?array $among ): array {
		$value  = static fn( int $quality, int $weight ): int =>
			(int) ( $quality * $weight * $rarity / count( $reading ) );
		$scores = null;
		foreach ( $reading as $word ) {
			$found  = $this->reader->products( $word, $value, $scores ?? $among );
			$scores = null === $scores ? $found : $this->both( $scores, $found );
			if ( ! $scores ) {
				break;
			}
		}
		return $scores ?? [];
	}

	/**
	 * @param array<int, int> $a
	 * @param array<int, int> $b
	 * @return array<int, int>
	 */
	private static function higher( array $a, array $b ): array {
		[ $few, $many ] = count( $a ) < count( $b ) ? [ $a, $b ] : [ $b, $a ];
		foreach ( $few as $id => $score ) {
			$many[ $id ] = max( $score, $many[ $id ] ?? 0 );
		}
		return $many;
	}
}
