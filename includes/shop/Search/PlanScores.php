<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Scores products. A word gives its quality, times the weight of where it stands, times its rarity. Words that stand
 * beside each other as in the query add a little.
 *
 * @phpstan-import-type Word from Slot
 *
 * @internal
 */
final class PlanScores {
	/** A SKU among other words counts as a word of the title does. */
	private const SKU = 24000;

	/** For a pair of words in a title, and anywhere else. */
	private const CLOSE_IN_TITLE  = 2500;
	private const CLOSE_ELSEWHERE = 200;

	/** @param array<int, int>|null $within Its keys are the only products that count. */
	public function __construct( private readonly SearchReader $reader, private readonly ?array $within ) {}

	/** @return array<int, int> The products that fill every slot. */
	public function of( QueryPlan $plan ): array {
		$this->load( $plan );

		// The rarest first, since each leaves fewer products for the next to look at.
		$slots = $plan->slots;
		usort( $slots, fn( Slot $a, Slot $b ): int => $this->size( $a ) <=> $this->size( $b ) );

		$scores = null;
		foreach ( $slots as $slot ) {
			$found  = $this->of_slot( $slot, $scores );
			$scores = null === $scores ? $found : self::both( $scores, $found );
			if ( ! $scores ) {
				return [];
			}
		}
		return $this->with_closeness( $scores ?? [], $plan );
	}

	/**
	 * @param array<int, int>|null $among
	 * @return array<int, int> Of a slot whose plan has been loaded.
	 */
	public function of_slot( Slot $slot, ?array $among = null ): array {
		// From 1 for a word that every product has, to 2 for one that only one has.
		$total  = max( 2, $this->reader->total );
		$rarity = 1 + log( $total / max( 1, min( $total, $this->size( $slot ) ) ) ) / log( $total );

		$best = array_fill_keys( array_keys( $this->reader->having( [ $slot->sku() ] ) ), self::SKU );
		$best = null === $this->within ? $best : array_intersect_key( $best, $this->within );
		foreach ( $slot->readings as $reading ) {
			$best = self::either( $best, $this->of_reading( $reading, $rarity, $among ?? $this->within ) );
		}
		return $best;
	}

	public function load( QueryPlan $plan ): void {
		$terms = array_map( static fn( Slot $slot ): array => $slot->terms(), $plan->slots );
		$this->reader->load( array_merge( array_keys( self::pairs( $plan ) ), ...$terms ) );
	}

	/**
	 * @param array<int, int> $scores
	 * @return array<int, int>
	 */
	public function with_closeness( array $scores, QueryPlan $plan ): array {
		foreach ( self::pairs( $plan ) as $term => $points ) {
			foreach ( $this->reader->having( [ $term ] ) as $id => $none ) {
				if ( isset( $scores[ $id ] ) ) {
					$scores[ $id ] += $points;
				}
			}
		}
		return $scores;
	}

	/**
	 * @param array<int, int> $a
	 * @param array<int, int> $b
	 * @return array<int, int> The products of both, with the sum of their scores.
	 */
	public static function both( array $a, array $b ): array {
		[ $few, $many ] = count( $a ) < count( $b ) ? [ $a, $b ] : [ $b, $a ];

		$sums = [];
		foreach ( $few as $id => $score ) {
			if ( isset( $many[ $id ] ) ) {
				$sums[ $id ] = $score + $many[ $id ];
			}
		}
		return $sums;
	}

	/** About how many products have it. */
	private function size( Slot $slot ): int {
		return $this->reader->size( array_replace( [], ...array_column( $slot->readings, 0 ) ) );
	}

	/** @return array<string, int> The terms of the query's neighbouring words, each with its points. */
	private static function pairs( QueryPlan $plan ): array {
		$words = array_map(
			static fn( string $word ): string =>
				(string) ( array_key_first( $plan->corrections[ $word ] ?? [] ) ?? $word ),
			array_merge( ...array_column( $plan->slots, 'words' ) )
		);
		return array_fill_keys( SearchKeys::pairs( $words, true ), self::CLOSE_IN_TITLE )
			+ array_fill_keys( SearchKeys::pairs( $words, false ), self::CLOSE_ELSEWHERE );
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
			$scores = null === $scores ? $found : self::both( $scores, $found );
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
	private static function either( array $a, array $b ): array {
		[ $few, $many ] = count( $a ) < count( $b ) ? [ $a, $b ] : [ $b, $a ];
		foreach ( $few as $id => $score ) {
			$many[ $id ] = max( $score, $many[ $id ] ?? 0 );
		}
		return $many;
	}
}
