<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Catalog\NumberFields;
use Vitrin\Catalog\Selection;
use Vitrin\Context\ShopContext;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * A selection as the cluster's queries. It means what `Catalog\PackMatch` does.
 *
 * @phpstan-import-type Clause from Clauses
 *
 * @internal
 */
final class ClusterMatch {
	/** @var Clause The products of the list before the shopper's filters. */
	public readonly array $listed;

	/** @var list<Clause> The units that the list is about, such as those on sale. */
	public readonly array $listed_units;

	/** @var array<string, Clause> By filter, for those that a product's units never differ in. */
	private array $products = [];

	/** @var array<string, Clause> By filter, for the others. */
	private array $units = [];

	/**
	 * @var array<string, list<Clause>> By strict filter with several options: a product needs a fitting unit in each.
	 */
	private array $required = [];

	/** @param Clause|null $text The products that a search has found, with their scores. */
	public function __construct(
		public readonly Selection $selection,
		ShopContext $context,
		public readonly ClusterPrices $prices,
		?array $text,
	) {
		[ $filter, $this->listed_units ] = $this->list_of( $context );

		$filter[]     = $this->listed_units ? Clauses::one_unit( $this->listed_units ) : Clauses::all( [] );
		$this->listed = [ 'bool' => compact( 'filter' ) + ( $text ? [ 'must' => $text ] : [] ) ];
		$this->add_filters();
	}

	/** @return Clause The products that match, with their scores. */
	public function matching(): array {
		return [ 'bool' => [ 'must' => $this->listed ] + [ 'filter' => $this->products_without( '' ) ] ];
	}

	/** @return Clause Of the listed products, those that fit every filter but one. */
	public function products_without( string $facet ): array {
		$units   = $this->units_without( $facet );
		$clauses = array_values( array_diff_key( $this->products, [ $facet => true ] ) );
		if ( count( $units ) > count( $this->listed_units ) ) {
			$clauses[] = Clauses::one_unit( $units );
		}
		foreach ( array_merge( ...array_values( $this->required ) ) as $option ) {
			$clauses[] = Clauses::one_unit( [ ...$units, $option ] );
		}
		return Clauses::all( $clauses );
	}

	/** @return list<Clause> What a unit must fit, but for one filter. */
	public function units_without( string $facet ): array {
		return [ ...$this->listed_units, ...array_values( array_diff_key( $this->units, [ $facet => true ] ) ) ];
	}

	/** Whether an option of this facet leaves fewer units for another, strict filter to find all its options in. */
	public function is_entangled( string $facet ): bool {
		return ClusterDocument::is_by_unit( $facet ) && array_diff_key( $this->required, [ $facet => true ] );
	}

	/** @return Clause Of the listed products, those that would match and have the option, were it ticked too. */
	public function with_option( string $facet, int|string $key ): array {
		$units  = $this->units_without( $facet );
		$ticked = self::unit_has( [ $facet => [ $key, ...$this->selection->filters->options[ $facet ] ?? [] ] ] );

		$clauses = [
			...array_values( $this->products ),
			Clauses::one_unit( [ ...$units, self::unit_has( [ $facet => [ $key ] ] ) ] ),
		];
		foreach ( array_merge( ...array_values( $this->required ) ) as $option ) {
			$clauses[] = Clauses::one_unit( [ ...$units, $ticked, $option ] );
		}
		return Clauses::all( $clauses );
	}

	/** @return array{list<Clause>, list<Clause>} For the products that the list is about, and for its units. */
	private function list_of( ShopContext $context ): array {
		$selection = $this->selection;
		$is_hiding = $selection->hide_sold_out || $context->hides_sold_out;
		$marks     = [
			$selection->place(),
			...$selection->featured ? [ 'featured' ] : [],
			...$is_hiding ? [ 'available' ] : [],
		];

		$products = array_map( static fn( string $mark ): array => self::has( [ 'mark' => [ $mark ] ] ), $marks );
		$units    = [];
		if ( $context->language_term ) {
			$products[] = self::has( [ $context->language_term['taxonomy'] => [ $context->language_term['id'] ] ] );
		}
		if ( $selection->stock_statuses ) {
			$products[] = self::has( [ 'status' => $selection->stock_statuses ] );
		}
		if ( null !== $selection->product_ids ) {
			$products[] = Clauses::among( 'id', $selection->product_ids );
		}
		if ( $is_hiding ) {
			$units[] = self::unit_has( [ $selection->hide_sold_out ? 'available' : 'unhidden' => [ 1 ] ] );
		}
		if ( $selection->on_sale ) {
			$units[] = self::unit_has( [ 'sale' => [ 1 ] ] );
		}

		$terms = [];
		foreach ( $selection->term_ids as $id ) {
			$taxonomy             = (string) ( get_term( $id )->taxonomy ?? '' );
			$terms[ $taxonomy ][] = $id;
			if ( $selection->match_all_terms ) {
				$products[] = self::has( [ $taxonomy => [ $id ] ] );
			}
		}
		$by_unit = $selection->match_all_terms
			? []
			: array_filter( $terms, ClusterDocument::is_by_unit( ... ), ARRAY_FILTER_USE_KEY );
		if ( $by_unit && $by_unit !== $terms ) {
			// "In this category, or in this colour": a unit does not know its product's categories.
			throw new ClusterFailure( ClusterFailure::TOO_LARGE );
		}
		return $by_unit
			? [ $products, [ ...$units, self::unit_has( $terms ) ] ]
			: [ [ ...$products, ...$terms ? [ self::has( $terms ) ] : [] ], $units ];
	}

	private function add_filters(): void {
		$filters = $this->selection->filters;
		foreach ( $filters->options as $facet => $keys ) {
			$is_strict = count( $keys ) > 1 && in_array( $facet, $filters->strict, true );
			$each      = array_map(
				static fn( int|string $key ): array => [ $facet => [ $key ] ],
				$is_strict ? $keys : []
			);

			if ( ClusterDocument::is_by_unit( $facet ) ) {
				$this->units[ $facet ] = self::unit_has( [ $facet => $keys ] );
				$this->required       += $each ? [ $facet => array_map( self::unit_has( ... ), $each ) ] : [];
			} else {
				$this->products[ $facet ] = Clauses::all(
					array_map( self::has( ... ), $each ? $each : [ [ $facet => $keys ] ] )
				);
			}
		}
		foreach ( $filters->ranges as $name => [ $min, $max ] ) {
			$name = (string) $name;

			$this->units[ "range $name" ] = match ( true ) {
				'price' === $name => $this->prices->between( $min, $max ),
				NumberFields::is_attribute( $name ) => self::unit_has(
					[ $name => NumberFields::terms_between( $name, $min, $max ) ]
				),
				default => Clauses::between(
					'units.' . ClusterDocument::number_field( $name ),
					ClusterDocument::millionths( $min ?? -INF ),
					ClusterDocument::millionths( $max ?? INF )
				),
			};
		}
	}

	/**
	 * @param array<string, array<int|string>> $options
	 * @return Clause For products with any of them.
	 */
	private static function has( array $options ): array {
		return Clauses::among( 'has', ClusterDocument::options( $options ) );
	}

	/**
	 * @param array<string, array<int|string>> $options
	 * @return Clause
	 */
	private static function unit_has( array $options ): array {
		return Clauses::among( 'units.has', ClusterDocument::options( $options ) );
	}
}
