<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Languages\Languages;
use Vitrin\Search\MatchWeights;
use Vitrin\Search\ProductTexts;
use Vitrin\Search\Query;
use Vitrin\Search\QueryPlan;
use Vitrin\Search\Scorer;
use Vitrin\Search\SearchDocument;
use Vitrin\Search\SearchKeys;
use Vitrin\Search\SearchReader;
use Vitrin\Search\SearchRules;
use Vitrin\Search\Slot;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Scores products on the cluster. A set is the query that finds it.
 *
 * @phpstan-import-type Clause from Clauses
 * @phpstan-import-type Word from Slot
 * @implements Scorer<Clause>
 *
 * @internal
 */
final class ClusterScorer implements Scorer {
	/** Above any other score, with steps that a float can still tell apart. */
	private const PINNED = 100000000;
	private const STEP   = 1000;

	/** The most spellings to send for one query. */
	private const MOST_TERMS = 4000;

	/** @var list<Clause> */
	private readonly array $in_category;

	private readonly MatchWeights $weights;

	/** @var array<string, array{int, int}> By query: how many products it finds, and the highest score. */
	private array $known = [];

	public function __construct(
		private readonly ClusterClient $client,
		private readonly SearchReader $reader,
		Query $query,
	) {
		$categories = array_map( SearchKeys::category( ... ), $query->category_ids() );

		$this->in_category = $categories ? [ $this->having( $categories ) ] : [];
		$this->weights     = new MatchWeights( $reader );
	}

	public function of( QueryPlan $plan, int $bonus = 0 ): array {
		$must = $this->of_slots( $plan );
		if ( ! $must || in_array( Clauses::NOTHING, $must, true ) ) {
			return Clauses::NOTHING;
		}
		$must[] = Clauses::worth( Clauses::all( [] ), $bonus );

		return $this->with_closeness( [ 'bool' => compact( 'must' ) ], $plan );
	}

	public function of_slots( QueryPlan $plan ): array {
		$terms = array_merge( ...array_map( static fn( Slot $slot ): array => $slot->terms(), $plan->slots ) );
		if ( count( $terms ) > self::MOST_TERMS ) {
			throw new ClusterFailure( ClusterFailure::TOO_LARGE );
		}
		$this->reader->measure( $terms );

		return array_map( $this->of_slot( ... ), $plan->slots );
	}

	public function with_closeness( array $set, QueryPlan $plan ): array {
		$should = [];
		foreach ( MatchWeights::pairs( $plan ) as $term => $points ) {
			$should[] = Clauses::worth( $this->having( [ $term ] ), $points );
		}
		return $should ? [ 'bool' => [ 'must' => $set ] + compact( 'should' ) ] : $set;
	}

	public function named( array $ids, int $points ): array {
		return $ids ? Clauses::worth( Clauses::among( 'id', $ids ), $points ) : Clauses::NOTHING;
	}

	public function within( array $products ): array {
		if ( ! $products || ! $this->in_category ) {
			return $products;
		}
		$hits = $this->find(
			Clauses::all( [ Clauses::among( 'id', array_keys( $products ) ), ...$this->in_category ] ),
			count( $products )
		);

		return array_intersect_key( $products, array_column( $hits['hits'], null, '_id' ) );
	}

	public function both( array $a, array $b ): array {
		return [ 'bool' => [ 'must' => [ $a, $b ] ] ];
	}

	public function either( array $first, array $second ): array {
		if ( Clauses::NOTHING === $first || Clauses::NOTHING === $second ) {
			return Clauses::NOTHING === $first ? $second : $first;
		}
		return Clauses::any( [ $first, [ 'bool' => [ 'must' => $second ] + [ 'must_not' => $first ] ] ] );
	}

	public function raised( array $set, array $ids, int $points ): array {
		return $ids ? Clauses::any( [ $set, $this->named( $ids, $points ) ] ) : $set;
	}

	public function count( array $set ): int {
		return $this->sample( $set )[0];
	}

	public function highest( array $set ): int {
		return $this->sample( $set )[1];
	}

	public function words_of_best( array $set, array $terms ): array {
		$should = [];
		foreach ( $terms as $term ) {
			$anywhere = array_map(
				static fn( int|string $weight ): string => "$term:$weight",
				[ ClusterDocument::TITLE, ...array_values( ProductTexts::WEIGHTS ) ]
			);
			$should[] = [
				'constant_score' => [ '_name' => $term ]
					+ Clauses::worth( $this->having( $anywhere ), 0 )['constant_score'],
			];
		}
		$hits = $this->find( [ 'bool' => [ 'must' => $set ] + compact( 'should' ) ], 1 );

		return array_values( $hits['hits'][0]['matched_queries'] ?? [] );
	}

	/**
	 * Does what `SearchRules::apply()` does to scores.
	 *
	 * @param Clause $set
	 * @return Clause
	 */
	public function with_rule( array $set, Query $query ): array {
		$rule = SearchRules::find( $query->text );
		if ( ! $rule ) {
			return $set;
		}
		$sets = [
			[
				'boosting' => [
					'positive'       => $set,
					'negative'       => Clauses::among( 'id', array_map( Languages::post( ... ), $rule['buried'] ) ),
					'negative_boost' => 1e-7,
				],
			],
		];
		foreach ( array_reverse( $rule['pinned'] ) as $at => $id ) {
			$sets[] = $this->named( [ Languages::post( $id ) ], self::PINNED + $at * self::STEP );
		}
		return Clauses::best( $sets );
	}

	/** @return Clause */
	private function of_slot( Slot $slot ): array {
		$rarity = $this->weights->rarity( $slot );
		$ways   = $this->reader->size( [ $slot->sku() => 0 ] )
			? [ Clauses::worth( $this->having( [ $slot->sku() ] ), MatchWeights::SKU ) ]
			: [];
		foreach ( $slot->readings as $reading ) {
			$must   = array_map(
				fn( array $word ): array => $this->of_word( $word, $rarity / count( $reading ) ),
				$reading
			);
			$ways[] = [ 'bool' => compact( 'must' ) ];
		}
		return $ways && $this->in_category
			? [ 'bool' => [ 'must' => Clauses::best( $ways ) ] + [ 'filter' => $this->in_category ] ]
			: Clauses::best( $ways );
	}

	/**
	 * A clause for each quality and weight, however many spellings there are, since a query may have only 1,024.
	 *
	 * @param Word $word
	 * @return Clause
	 */
	private function of_word( array $word, float $factor ): array {
		$ways = [];
		foreach ( array_unique( $word ) as $quality ) {
			$terms = array_keys( $word, $quality, true );
			$at    = fn( int|string $weight ): array =>
				$this->having( array_map( static fn( string $term ): string => "$term:$weight", $terms ) );

			$ways[] = [
				'function_score' => [
					'query'              => Clauses::worth( $at( ClusterDocument::TITLE ), $quality * $factor ),
					'field_value_factor' => [
						'field'   => ClusterDocument::title_weight( $this->reader->prefix ),
						'missing' => SearchDocument::TITLE,
					],
				],
			];
			foreach ( ProductTexts::WEIGHTS as $weight ) {
				$ways[] = Clauses::worth( $at( $weight ), (int) ( $quality * $weight * $factor ) );
			}
		}
		return Clauses::best( $ways );
	}

	/**
	 * @param list<string> $terms
	 * @return Clause
	 */
	private function having( array $terms ): array {
		return Clauses::among(
			'words',
			array_map( fn( string $term ): string => $this->reader->prefix . $term, $terms )
		);
	}

	/**
	 * @param Clause $set
	 * @return array{int, int}
	 */
	private function sample( array $set ): array {
		$key = hash( 'xxh3', (string) wp_json_encode( $set ) );
		if ( Clauses::NOTHING !== $set && ! isset( $this->known[ $key ] ) ) {
			$hits = $this->find( $set, 1 );

			$this->known[ $key ] = [ (int) $hits['total']['value'], (int) ( $hits['hits'][0]['sort'][0] ?? 0 ) ];
		}
		return $this->known[ $key ] ?? [ 0, 0 ];
	}

	/**
	 * @param Clause $query
	 * @return array<string, mixed>
	 */
	private function find( array $query, int $size ): array {
		$how = [
			'track_total_hits' => 100,
			'sort'             => [ '_score', [ 'id' => 'desc' ] ],
		];
		return $this->client->search( ClusterState::alias(), compact( 'query', 'size' ) + $how )[0]['hits'];
	}
}
