<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Generator;

/** An engine's answer. Vitrin still checks that the visitor may see each product. */
final class Results {
	/**
	 * @param array<int, int>    $scores     By product. The highest comes first.
	 * @param array<int, int>    $variations By product: the variation whose SKU or GTIN was typed.
	 * @param string|null        $corrected  The query as it was understood, if a word was corrected or dropped.
	 * @param list<list<string>> $words      For each word of the query, the spellings that it was searched as.
	 * @param list<string>       $dropped    The words that were left out, since nothing had them with the others.
	 * @param list<string>       $values     The words that name a colour, a size or another value of variations.
	 */
	public function __construct(
		public readonly array $scores,
		public readonly array $variations = [],
		public readonly ?string $corrected = null,
		public readonly array $words = [],
		public readonly array $dropped = [],
		public readonly array $values = [],
	) {}

	/**
	 * @return Generator<list<int>> Products of equal score, from the best, in no order among themselves.
	 */
	public function tiers(): Generator {
		if ( ! $this->scores ) {
			return;
		}
		// The first is often all that is wanted.
		yield array_keys( $this->scores, max( $this->scores ), true );

		$tiers = [];
		foreach ( $this->scores as $id => $score ) {
			$tiers[ $score ][] = $id;
		}
		krsort( $tiers );
		yield from array_slice( $tiers, 1 );
	}

	/** @return list<int> */
	public function best( int $count ): array {
		$ids = [];
		foreach ( $this->tiers() as $tier ) {
			array_push( $ids, ...self::highest( $tier, $count - count( $ids ) ) );
			if ( count( $ids ) >= $count ) {
				break;
			}
		}
		return $ids;
	}

	/**
	 * The highest IDs, without sorting them all, since a common word may match the whole catalogue. The lowest of the
	 * last `$count` IDs is a threshold that enough IDs pass, and a high one, as they come nearly in order.
	 *
	 * @param list<int> $ids
	 * @return list<int>
	 */
	private static function highest( array $ids, int $count ): array {
		$floor = min( [ PHP_INT_MAX, ...array_slice( $ids, -$count ) ] );
		$above = [];
		foreach ( $ids as $id ) {
			if ( $id >= $floor ) {
				$above[] = $id;
			}
		}
		rsort( $above );
		return array_slice( $above, 0, $count );
	}
}
