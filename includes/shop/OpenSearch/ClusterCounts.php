<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Closure;
use Vitrin\Catalog\Counts;
use Vitrin\Catalog\NumberFields;
use Vitrin\Pricing\PluginPrices;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Counts from the cluster. The first question fetches the counts of every facet, which takes it hardly longer than
 * those of one. What it cannot count, the database does.
 *
 * @phpstan-import-type Clause from Clauses
 *
 * @internal
 */
final class ClusterCounts implements Counts {
	/** The most options to ask for. Several such lists must stay within the cluster's `search.max_buckets`, 65,535. */
	private const MOST_OPTIONS = 30000;

	/** The most options to count by a query each. */
	private const MOST_SINGLY = 100;

	/** @var array<string, mixed>|null */
	private ?array $all = null;

	/** @var array<string, array<int|string, int>> */
	private array $counts = [];

	private ?Counts $fallback = null;
	private bool $has_failed  = false;

	/**
	 * @param Closure(): Counts              $in_database
	 * @param Closure(ClusterFailure): mixed $report
	 */
	public function __construct(
		private readonly ClusterClient $client,
		private readonly ClusterMatch $match,
		private readonly int $total,
		private readonly Closure $in_database,
		private readonly Closure $report,
	) {}

	public function options( string $facet ): array {
		return $this->ask(
			fn(): array => array_keys( $this->counts[ $facet ] ??= $this->of( $facet ) ),
			static fn( Counts $other ): array => $other->options( $facet )
		);
	}

	public function count( string $facet, int|string $key ): int {
		return $this->ask(
			fn(): int => ( $this->counts[ $facet ] ??= $this->of( $facet ) )[ $key ] ?? 0,
			static fn( Counts $other ): int => $other->count( $facet, $key )
		);
	}

	public function span( string $name ): ?array {
		// Only the site knows what discount plugins make of prices.
		if ( 'price' === $name && PluginPrices::may_differ() ) {
			return $this->fallback()->span( $name );
		}
		return $this->ask(
			function () use ( $name ): ?array {
				$ends = $this->ends( $name );
				return $ends ? [ min( $ends ), max( $ends ) ] : null;
			},
			static fn( Counts $other ): ?array => $other->span( $name )
		);
	}

	/**
	 * @template T
	 * @param callable(): T       $here
	 * @param callable(Counts): T $there
	 * @return T
	 */
	private function ask( callable $here, callable $there ): mixed {
		try {
			if ( ! $this->has_failed ) {
				return $here();
			}
		} catch ( ClusterFailure $failure ) {
			$this->has_failed = true;
			( $this->report )( $failure );
		}
		return $there( $this->fallback() );
	}

	private function fallback(): Counts {
		return $this->fallback ??= ( $this->in_database )();
	}

	/** @return array<int|string, int> */
	private function of( string $facet ): array {
		$listed = self::buckets( $this->all()['listed'], $facet );
		$widens = $this->match->selection->filters->widens( $facet );

		if ( $this->match->is_entangled( $facet ) ) {
			[ $having, $gained ] = $this->singly( $facet, array_keys( $listed ) );
		} else {
			$own    = $this->all()[ self::name( $facet ) ] ?? null;
			$having = self::buckets(
				$own ?? $this->all()[ ClusterDocument::is_by_unit( $facet ) ? 'by_unit' : 'by_product' ],
				$facet
			);
			$gained = $widens ? self::buckets( $own['gained'], $facet ) : [];
		}

		$counts = [];
		foreach ( array_keys( $listed ) as $key ) {
			$counts[ $key ] = $widens && ! empty( $having[ $key ] )
				? $this->total + ( $gained[ $key ] ?? 0 )
				: $having[ $key ] ?? 0;
		}
		return $counts;
	}

	/** @return array<string, mixed> */
	private function all(): array {
		if ( null !== $this->all ) {
			return $this->all;
		}
		$match    = $this->match;
		$filters  = $match->selection->filters;
		$matching = $match->products_without( '' );
		$units    = $match->units_without( '' );

		$of_list = [
			'listed' => self::within( Clauses::all( [] ), self::options_of( null ) ),
			'spans'  => $this->spans(),
		];

		$aggs = [];
		if ( $filters->options || $filters->ranges ) {
			$aggs['by_product'] = self::within( $matching, self::options_of( null ) );
		}
		if ( $units ) {
			$aggs['by_unit'] = self::within( $matching, self::options_of( $units ) );
		}
		foreach ( array_keys( $filters->options ) as $facet ) {
			$is_by_unit = ClusterDocument::is_by_unit( $facet );
			$options    = self::options_of( $is_by_unit ? $match->units_without( $facet ) : null, $facet );
			$gained     = $filters->widens( $facet )
				? [ 'gained' => self::within( Clauses::not( $matching ), $options ) ]
				: [];
			// A strict filter's next option narrows what matches now, and for units it may be another unit's.
			$others = $gained ? $match->products_without( $facet ) : $matching;

			$aggs[ self::name( $facet ) ] = self::within( $others, $options + $gained );
		}

		$all               = $this->aggregate( $of_list, ...array_chunk( $aggs, 1, true ) );
		$all['by_product'] = $all['by_product'] ?? $all['listed'];
		$this->all         = $all + [ 'by_unit' => $all['by_product'] ];

		return $this->all;
	}

	/**
	 * @param list<int|string> $keys
	 * @return array{array<int|string, int>, array<int|string, int>} For each option, the products that would match with
	 *         it, and of those the ones that do not now.
	 */
	private function singly( string $facet, array $keys ): array {
		if ( count( $keys ) > self::MOST_SINGLY ) {
			throw new ClusterFailure( ClusterFailure::TOO_LARGE );
		}
		$gained = [ 'gained' => [ 'filter' => Clauses::not( $this->match->products_without( '' ) ) ] ];
		$aggs   = [];
		foreach ( $keys as $at => $key ) {
			$aggs[ "o$at" ] = self::within( $this->match->with_option( $facet, $key ), $gained );
		}
		$found = $aggs ? $this->aggregate( $aggs ) : [];

		$counts = [ [], [] ];
		foreach ( $keys as $at => $key ) {
			$counts[0][ $key ] = (int) $found[ "o$at" ]['doc_count'];
			$counts[1][ $key ] = (int) $found[ "o$at" ]['gained']['doc_count'];
		}
		return $counts;
	}

	/** @return array<string, mixed> */
	private function spans(): array {
		$aggs = [];
		foreach ( $this->match->prices->columns() as $at => [ $field, $units ] ) {
			$aggs[ "price$at" ] = self::within( $units, [ 'ends' => [ 'stats' => compact( 'field' ) ] ] );
		}
		return self::in_units( $this->match->listed_units, $aggs );
	}

	/** @return list<float> */
	private function ends( string $name ): array {
		if ( NumberFields::is_attribute( $name ) ) {
			return array_values(
				array_intersect_key( NumberFields::of_terms( $name ), self::buckets( $this->all()['listed'], $name ) )
			);
		}
		$of = static fn( array $stats ): array =>
			$stats['count'] ? [ (float) $stats['min'], (float) $stats['max'] ] : [];
		if ( 'price' !== $name ) {
			$stats = [ 'ends' => [ 'stats' => [ 'field' => 'units.' . ClusterDocument::number_field( $name ) ] ] ];
			$found = $this->aggregate( [ 'spans' => self::in_units( $this->match->listed_units, $stats ) ] );
			return array_map( static fn( float $end ): float => $end / 1e6, $of( $found['spans']['fitting']['ends'] ) );
		}

		$ends = [];
		foreach ( $this->match->prices->columns() as $at => [ , , $shown ] ) {
			array_push( $ends, ...array_map( $shown, $of( $this->all()['spans']['fitting'][ "price$at" ]['ends'] ) ) );
		}
		return $ends;
	}

	/**
	 * The cluster runs the parts side by side, and caches each, so what no filter changes is counted once for all.
	 *
	 * @param array<string, mixed> ...$parts Each is aggregations by name.
	 * @return array<string, mixed>
	 */
	private function aggregate( array ...$parts ): array {
		$search  = [
			'size'             => 0,
			'track_total_hits' => false,
			'query'            => Clauses::all( [ $this->match->listed ] ),
		];
		$answers = $this->client->search(
			ClusterState::alias(),
			...array_map( static fn( array $aggs ): array => $search + compact( 'aggs' ), array_values( $parts ) )
		);
		$found   = array_column( $answers, 'aggregations' );

		return count( $found ) === count( $parts ) ? array_merge( ...$found ) : throw new ClusterFailure( 'partial' );
	}

	/**
	 * @param list<Clause>|null $units Null to count what products have, or else what their fitting units have.
	 * @return array<string, mixed>
	 */
	private static function options_of( ?array $units, string $facet = '' ): array {
		$terms = [
			'field' => null === $units ? 'has' : 'units.has',
			'size'  => self::MOST_OPTIONS,
		] + ( '' === $facet ? [] : [ 'include' => '"' . str_replace( '"', '', $facet ) . ':".*' ] );

		$products = [ 'products' => [ 'reverse_nested' => new \stdClass() ] ];
		return null === $units
			? [ 'options' => compact( 'terms' ) ]
			: [ 'units' => self::in_units( $units, [ 'options' => compact( 'terms' ) + [ 'aggs' => $products ] ] ) ];
	}

	/**
	 * @param array<string, mixed> $found To `options_of()`.
	 * @return array<int|string, int> How many products have each option of a facet.
	 */
	private static function buckets( array $found, string $facet ): array {
		$options = $found['options'] ?? $found['units']['fitting']['options'];
		if ( $options['sum_other_doc_count'] ) {
			throw new ClusterFailure( ClusterFailure::TOO_LARGE );
		}
		$counts = [];
		foreach ( $options['buckets'] as $bucket ) {
			if ( str_starts_with( $bucket['key'], "$facet:" ) ) {
				$key            = substr( $bucket['key'], strlen( "$facet:" ) );
				$counts[ $key ] = (int) ( $bucket['products'] ?? $bucket )['doc_count'];
			}
		}
		return $counts;
	}

	/**
	 * @param Clause               $filter
	 * @param array<string, mixed> $aggs
	 * @return array<string, mixed>
	 */
	private static function within( array $filter, array $aggs ): array {
		return compact( 'filter', 'aggs' );
	}

	/**
	 * @param list<Clause>         $units
	 * @param array<string, mixed> $aggs
	 * @return array<string, mixed>
	 */
	private static function in_units( array $units, array $aggs ): array {
		return [ 'nested' => [ 'path' => 'units' ] ]
			+ [ 'aggs' => [ 'fitting' => self::within( Clauses::all( $units ), $aggs ) ] ];
	}

	/** An aggregation's name cannot hold all that a taxonomy's can. */
	private static function name( string $facet ): string {
		return 'f' . hash( 'xxh32', $facet );
	}
}
