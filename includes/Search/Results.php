<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Generator;

/** An engine's answer. Vitrin still checks that the visitor may see each product. */
final class Results {
	/**
	 * @param array<int, int>    $scores     By product. The highest comes first, and among equals the highest ID.
	 * @param array<int, int>    $variations By product: the variation whose SKU or GTIN was typed.
	 * @param string|null        $corrected  The query as it was understood, if a word was corrected.
	 * @param list<list<string>> $words      For each word of the query, the spellings that it was searched as.
	 */
	public function __construct(
		public readonly array $scores,
		public readonly array $variations = [],
		public readonly ?string $corrected = null,
		public readonly array $words = [],
	) {}

	/**
	 * Sorts no more than is asked for, as a common word may match the whole catalogue.
	 *
	 * @return Generator<list<int>> Products of equal score, from the best.
	 */
	public function tiers(): Generator {
		$levels = array_keys( array_count_values( $this->scores ) );
		rsort( $levels );

		foreach ( $levels as $level ) {
			$ids = array_keys( $this->scores, $level, true );
			rsort( $ids );
			yield $ids;
		}
	}

	/** @return list<int> */
	public function best( int $count ): array {
		$ids = [];
		foreach ( $this->tiers() as $tier ) {
			array_push( $ids, ...array_slice( $tier, 0, $count - count( $ids ) ) );
			if ( count( $ids ) >= $count ) {
				break;
			}
		}
		return $ids;
	}
}
