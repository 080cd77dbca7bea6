<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Catalog\TextRanking;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Fetches a page of the matching products, in order, and their total.
 *
 * @phpstan-import-type Clause from Clauses
 *
 * @internal
 */
final class ClusterPage {
	/** The cluster's `index.max_result_window`: no page may end later. */
	public const WINDOW = 10000;

	/** As `Catalog\PackOrder::COLUMNS`. A minus sorts from the highest. */
	private const ORDERS = [
		'date'       => [ '-created', '-id' ],
		'popularity' => [ '-sales', '-id' ],
		'rating'     => [ '-rating', '-ratings', '-id' ],
		'title'      => [ 'title', 'id' ],
		'menu_order' => [ 'menu_order', 'title', 'id' ],
		'any'        => [ 'id' ],
	];

	private const RELEVANCE = [ '-_score', '-available', '-sales', '-id' ];

	public function __construct( private readonly ClusterClient $client, private readonly ClusterMatch $match ) {}

	/**
	 * @return array{list<int>, int}
	 * @throws ClusterFailure
	 */
	public function fetch(): array {
		$selection = $this->match->selection;
		$reach     = $selection->offset() + $selection->limit;
		$size      = min( $reach, self::WINDOW );
		$by_price  = $size && str_starts_with( $selection->order, 'price_' );
		$order     = 'relevance' === $selection->order && TextRanking::is_needed( $selection )
			? self::RELEVANCE
			: self::ORDERS[ $selection->order ] ?? self::ORDERS['date'];

		$answers = $this->client->search(
			ClusterState::alias(),
			self::search( $this->match->matching(), $by_price ? 0 : $size, self::sort( $order ) ),
			...$by_price ? $this->by_price( $size ) : []
		);
		$total   = (int) $answers[0]['hits']['total']['value'];
		if ( min( $reach, $total ) > self::WINDOW ) {
			throw new ClusterFailure( ClusterFailure::TOO_LARGE );
		}
		$ids = $by_price ? $this->merged( array_slice( $answers, 1 ) ) : self::ids( $answers[0] );

		return [ array_slice( $ids, $selection->offset(), $selection->limit ), $total ];
	}

	/**
	 * @return list<array<string, mixed>> A search for each column of prices, and a last for the products without one.
	 */
	private function by_price( int $size ): array {
		[ $order, $mode ] = $this->is_descending() ? [ 'desc', 'max' ] : [ 'asc', 'min' ];

		$fitting  = $this->match->units_without( '' );
		$matching = $this->match->matching();
		$searches = [];
		foreach ( $this->match->prices->columns() as [ $field, $units ] ) {
			$nested     = [ 'path' => 'units' ] + [ 'filter' => Clauses::all( [ ...$fitting, $units ] ) ];
			$sort       = [
				[ $field => compact( 'order', 'mode', 'nested' ) + [ 'unmapped_type' => 'long' ] ],
				[ 'id' => $order ],
			];
			$searches[] = self::search(
				Clauses::all( [ $matching, Clauses::one_unit( [ ...$fitting, $units ] ) ] ),
				$size,
				$sort
			);
		}
		$priced = Clauses::one_unit(
			[ ...$fitting, Clauses::exists( 'units.' . ClusterDocument::number_field( 'price' ) ) ]
		);

		return [
			...$searches,
			self::search( Clauses::all( [ $matching, Clauses::not( $priced ) ] ), $size, self::sort( [ 'id' ] ) ),
		];
	}

	/**
	 * @param list<array<string, mixed>> $answers To the searches by price.
	 * @return list<int>
	 */
	private function merged( array $answers ): array {
		$entries = [];
		foreach ( $this->match->prices->columns() as $at => [ , , $shown ] ) {
			foreach ( array_column( $answers[ $at ]['hits']['hits'], 'sort' ) as [ $stored, $id ] ) {
				$entries[] = [ $shown( $stored ), $stored, $at, (int) $id ];
			}
		}
		$this->is_descending() ? rsort( $entries ) : sort( $entries );

		return array_keys(
			array_flip( [ ...array_column( $entries, 3 ), ...self::ids( $answers[ count( $answers ) - 1 ] ) ] )
		);
	}

	private function is_descending(): bool {
		return 'price_desc' === $this->match->selection->order;
	}

	/**
	 * @param Clause      $query
	 * @param list<mixed> $sort  It ends in the ID.
	 * @return array<string, mixed>
	 */
	private static function search( array $query, int $size, array $sort ): array {
		return compact( 'query', 'size', 'sort' ) + [
			// Without a count it skips ahead by the sorted field, which OpenSearch 3.5 fails at for a unit's field.
			'track_total_hits' => true,
			'stored_fields'    => '_none_',
		];
	}

	/**
	 * @param list<string> $fields
	 * @return list<mixed>
	 */
	private static function sort( array $fields ): array {
		$one = static fn( string $field ): array => [
			ltrim( $field, '-' ) => [ 'order' => '-' === $field[0] ? 'desc' : 'asc' ]
				// An index that has had no product yet lacks the fields that are mapped on their first use.
				+ ( '-_score' === $field ? [] : [ 'unmapped_type' => 'long' ] ),
		];
		return array_map( $one, $fields );
	}

	/**
	 * @param array<string, mixed> $answer
	 * @return list<int>
	 */
	private static function ids( array $answer ): array {
		return array_map(
			static fn( array $sort ): int => (int) end( $sort ),
			array_column( $answer['hits']['hits'], 'sort' )
		);
	}
}
