<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Scores the products that fit a QueryPlan: for each word, its quality times the weight of where it stands.
 *
 * @phpstan-import-type Word from QueryPlan
 *
 * @internal
 */
final class PlanScores {
	/** A SKU among other words counts as a word of the title does. */
	private const SKU = 12000;

	public function __construct( private readonly SearchReader $reader ) {}

	/** @return array<int, int> */
	public function of( QueryPlan $plan ): array {
		$this->reader->load( $plan->terms() );

		// The rarest first, since each leaves fewer products for the next to look at.
		$sizes = array_map(
			fn( array $slot ): int => $this->reader->size( $slot['readings'][0][0] ?? [] ),
			$plan->slots
		);
		asort( $sizes );

		$scores = null;
		foreach ( array_keys( $sizes ) as $at ) {
			$slot = $plan->slots[ $at ];
			$best = array_fill_keys( array_keys( $this->reader->having( [ $slot['sku'] ] ) ), self::SKU );
			foreach ( $slot['readings'] as $reading ) {
				$best = self::either( $best, $this->of_reading( $reading, $scores ) );
			}

			$scores = null === $scores ? $best : self::both( $scores, $best );
			if ( ! $scores ) {
				break;
			}
		}
		return $scores ?? [];
	}

	/**
	 * @param list<Word>           $reading
	 * @param array<int, int>|null $among
	 * @return array<int, int> Each product's mean score over the reading's words, so that a reading with more words
	 *         does not score higher.
	 */
	private function of_reading( array $reading, ?array $among ): array {
		$scores = null;
		foreach ( $reading as $word ) {
			$found  = $this->reader->products(
				$word,
				static fn( int $quality, int $weight ): int => intdiv( $quality * $weight, count( $reading ) ),
				$scores ?? $among
			);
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
	private static function both( array $a, array $b ): array {
		[ $few, $many ] = count( $a ) < count( $b ) ? [ $a, $b ] : [ $b, $a ];

		$sums = [];
		foreach ( $few as $id => $score ) {
			if ( isset( $many[ $id ] ) ) {
				$sums[ $id ] = $score + $many[ $id ];
			}
		}
		return $sums;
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
