<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Closure;
use Vitrin\Indexing\IndexFailure;

/**
 * Counts, summed over the packs of an answer.
 *
 * @internal
 */
final class PackCounts implements Counts {
	/** @var array<string, array<int|string, int>> */
	private array $counts = [];

	/**
	 * @param list<PackMatch>              $matches
	 * @param Closure(IndexFailure): mixed $report  The page has its products by now, and goes on without that filter.
	 */
	public function __construct(
		private readonly array $matches,
		private readonly ShopperFilters $filters,
		private readonly int $total,
		private readonly Closure $report,
	) {}

	public function options( string $facet ): array {
		return array_keys( $this->counts[ $facet ] ??= $this->of( $facet ) );
	}

	public function count( string $facet, int|string $key ): int {
		return ( $this->counts[ $facet ] ??= $this->of( $facet ) )[ $key ] ?? 0;
	}

	public function span( string $name ): ?array {
		$ends = array_merge( ...$this->ask( static fn( PackMatch $each ): array => $each->ends( $name ) ) );
		return $ends ? [ min( $ends ), max( $ends ) ] : null;
	}

	/** @return array<int|string, int> */
	private function of( string $facet ): array {
		$sums = [];
		foreach ( $this->ask( static fn( PackMatch $each ): array => $each->count( $facet ) ) as $counts ) {
			foreach ( $counts as $key => [ $having, $gained ] ) {
				$sums[ $key ] = [ $having + ( $sums[ $key ][0] ?? 0 ), $gained + ( $sums[ $key ][1] ?? 0 ) ];
			}
		}
		$widens = $this->filters->widens( $facet );

		return array_map( fn( array $sum ): int => $widens && $sum[0] ? $this->total + $sum[1] : $sum[0], $sums );
	}

	/**
	 * @template T
	 * @param callable(PackMatch): T $question
	 * @return list<T>
	 */
	private function ask( callable $question ): array {
		try {
			return array_map( $question, $this->matches );
		} catch ( IndexFailure $failure ) {
			( $this->report )( $failure );
			return [];
		}
	}
}
