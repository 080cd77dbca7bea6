<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

/**
 * Builds OpenSearch's queries.
 *
 * @phpstan-type Clause array<string, mixed>
 *
 * @internal
 */
final class Clauses {
	public const NOTHING = [ 'terms' => [ 'id' => [] ] ];

	/**
	 * @param array<Clause> $clauses
	 * @return Clause
	 */
	public static function all( array $clauses ): array {
		return [ 'bool' => [ 'filter' => array_values( $clauses ) ] ];
	}

	/**
	 * @param array<Clause> $clauses
	 * @return Clause It adds up the scores of those that match.
	 */
	public static function any( array $clauses ): array {
		return $clauses ? [ 'bool' => [ 'should' => array_values( $clauses ) ] ] : self::NOTHING;
	}

	/**
	 * @param array<Clause> $clauses
	 * @return Clause It has the highest score of those that match.
	 */
	public static function best( array $clauses ): array {
		return $clauses ? [ 'dis_max' => [ 'queries' => array_values( $clauses ) ] ] : self::NOTHING;
	}

	/**
	 * @param Clause $clause
	 * @return Clause
	 */
	public static function not( array $clause ): array {
		return [ 'bool' => [ 'must_not' => $clause ] ];
	}

	/**
	 * @param array<int|string> $values
	 * @return Clause
	 */
	public static function among( string $field, array $values ): array {
		return [ 'terms' => [ $field => array_values( $values ) ] ];
	}

	/** @return Clause */
	public static function exists( string $field ): array {
		return [ 'exists' => compact( 'field' ) ];
	}

	/** @return Clause */
	public static function between( string $field, int $gte, int $lte ): array {
		return [ 'range' => [ $field => compact( 'gte', 'lte' ) ] ];
	}

	/**
	 * @param Clause $filter
	 * @return Clause
	 */
	public static function worth( array $filter, float $boost ): array {
		return [ 'constant_score' => compact( 'filter', 'boost' ) ];
	}

	/**
	 * @param array<Clause> $clauses
	 * @return Clause For products of which one and the same unit fits them all.
	 */
	public static function one_unit( array $clauses ): array {
		return [ 'nested' => [ 'path' => 'units' ] + [ 'query' => self::all( $clauses ) ] ];
	}
}
