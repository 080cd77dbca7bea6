<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * What a match is worth, to every Scorer. A word gives its quality, times the weight of where it stands, times its
 * rarity. Words that stand beside each other as in the query add a little.
 *
 * @internal
 */
final class MatchWeights {
	/** A SKU among other words counts as a word of the title does. */
	public const SKU = 24000;

	/** For a pair of words in a title, and anywhere else. */
	private const CLOSE_IN_TITLE  = 2500;
	private const CLOSE_ELSEWHERE = 200;

	public function __construct( private readonly SearchReader $reader ) {}

	/** About how many products have it. */
	public function size( Slot $slot ): int {
		return $this->reader->size( array_replace( [], ...array_column( $slot->readings, 0 ) ) );
	}

	/** From 1 for a word that every product has, to 2 for one that only one has. */
	public function rarity( Slot $slot ): float {
		$total = max( 2, $this->reader->total );

		return 1 + log( $total / max( 1, min( $total, $this->size( $slot ) ) ) ) / log( $total );
	}

	/** @return array<string, int> The terms of the query's neighbouring words, each with its points. */
	public static function pairs( QueryPlan $plan ): array {
		$words = array_map(
			static fn( string $word ): string =>
				(string) ( array_key_first( $plan->corrections[ $word ] ?? [] ) ?? $word ),
			array_merge( ...array_column( $plan->slots, 'words' ) )
		);
		return array_fill_keys( SearchKeys::pairs( $words, true ), self::CLOSE_IN_TITLE )
			+ array_fill_keys( SearchKeys::pairs( $words, false ), self::CLOSE_ELSEWHERE );
	}
}
