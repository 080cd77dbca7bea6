<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Packs\Bits;
use Vitrin\Packs\NumberScale;
use Vitrin\Packs\Pack;
use WP_Term;

/**
 * A selection applied to one pack. Every string here is a set of bits, of products or of units: see PackLayout.
 *
 * @internal
 */
final class PackMatch {
	/** The products of the list before the shopper's filters. */
	public readonly string $listed;

	/** The products that fit the filters too. */
	public readonly string $matching;

	/** The units that count at all, or null for all. Where sold-out ones are hidden, they fit nothing. */
	private ?string $offered = null;

	/** Of those, the units that the list is about, such as the ones on sale. Null for all. */
	private ?string $listed_units = null;

	/** @var array<string, string> By filter, the products that fit it, where a product's units never differ. */
	private array $products = [];

	/** @var array<string, string> By filter, the units that fit it, for the other filters. */
	private array $units = [];

	/** @var list<string> For each option of a strict filter, its units. A product needs a fitting unit in each. */
	private array $required = [];

	/** @var array<string, NumberScale> */
	private array $scales = [];

	/** @param string|null $scope The only products that count, or null for all. */
	public function __construct(
		public readonly Pack $pack,
		private readonly Selection $selection,
		ShopContext $context,
		private readonly PackPrices $prices,
		?string $scope
	) {
		$listed = $this->list_of( $context );
		$listed = null === $scope ? $listed : $listed & $scope;

		$this->listed = null === $this->listed_units
			? $listed
			: $listed & $pack->layout->products_of( $this->listed_units );
		$this->add_filters();
		$this->matching = $this->products_for( ...$this->without( '' ) );
	}

	/** Whether some units of a product may fit and others not. */
	public function tells_units_apart(): bool {
		return $this->units || $this->listed_units !== $this->offered;
	}

	/** The units that fit, of the products that match. */
	public function fitting_units(): string {
		$all  = $this->pack->layout->units_of( $this->matching );
		$rest = $this->without( '' )[1];

		return null === $rest ? $all : $all & $rest;
	}

	/**
	 * @param list<int> $ids Of products that match, in this pack or another.
	 * @return array<int, array{list<int>, list<int>}> For those of this pack, which of its units fit, and which are
	 *         offered.
	 */
	public function units_of( array $ids ): array {
		$fitting = $this->fitting_units();
		$found   = [];
		foreach ( $ids as $id ) {
			$position = $this->pack->positions()[ $id ] ?? null;
			if ( null !== $position && Bits::has( $this->matching, $position ) ) {
				$places = $this->pack->layout->unit_positions( $position );
				$within = static fn( ?string $units ): array => array_keys(
					array_filter(
						$places,
						static fn( int $place ): bool => null === $units || Bits::has( $units, $place )
					)
				);

				$found[ $id ] = [ $within( $fitting ), $within( $this->offered ) ];
			}
		}
		return $found;
	}

	/**
	 * For each option that the list has: the products that would match with it, and of those the ones that do not now.
	 *
	 * @return array<int|string, array{int, int}>
	 */
	public function count( string $facet ): array {
		[ $products, $rest ] = $this->without( $facet );
		$widens              = $this->selection->filters->widens( $facet );

		if ( null !== $rest && $this->pack->varies( $facet ) ) {
			[ $having, $gained ] = $this->count_units(
				$facet,
				$this->pack->layout->units_of( $products ) & $rest,
				$widens
			);
		} else {
			// No other filter tells a product's units apart here, so counting products gives the same, and reads less.
			$others = $widens ? $this->products_for( $products, $rest ) : $this->matching;
			$having = $this->pack->count_in( $others, $facet );
			$gained = $widens ? $this->pack->count_in( $others & ~$this->matching, $facet ) : [];
		}

		$unmatched = $this->matching === $this->listed ? [] : array_keys( $having, 0, true );
		$counts    = [];
		foreach ( array_filter( $having ) + array_filter(
			$this->pack->count_in( $this->listed, $facet, $unmatched )
		) as $key => $any ) {
			$counts[ $key ] = [ $having[ $key ], $gained[ $key ] ?? 0 ];
		}
		return $counts;
	}

	/** @return list<float> Values of a number in the list, among them the lowest and the highest. */
	public function ends( string $name ): array {
		if ( ! Bits::count( $this->listed ) ) {
			return [];
		}
		if ( NumberFields::is_attribute( $name ) ) {
			$had = array_filter( $this->pack->count_in( $this->listed, $name ) );
			return array_values( array_intersect_key( NumberFields::of_terms( $name ), $had ) );
		}
		$units = $this->pack->layout->units_of( $this->listed );
		return $this->scale( $name )->ends( null === $this->listed_units ? $units : $units & $this->listed_units );
	}

	public function scale( string $name ): NumberScale {
		return $this->scales[ $name ] ??= 'price' === $name
			? $this->prices->scale( $this->pack, $this->listed )
			: NumberScale::as_stored( $this->pack, $name );
	}

	/** The products that the list is about. It notes the units too. */
	private function list_of( ShopContext $context ): string {
		$selection = $this->selection;
		$is_hiding = $selection->hide_sold_out || $context->hides_sold_out;
		$marks     = [
			$selection->place(),
			...$selection->featured ? [ 'featured' ] : [],
			...$is_hiding ? [ 'available' ] : [],
		];

		$products = array_map( fn( string $mark ): string => $this->pack->products( 'mark', [ $mark ] ), $marks );
		if ( $context->language_term ) {
			$products[] = $this->pack->products(
				$context->language_term['taxonomy'],
				[ $context->language_term['id'] ]
			);
		}
		if ( $selection->stock_statuses ) {
			$products[] = $this->pack->products( 'status', $selection->stock_statuses );
		}
		$offer = $selection->hide_sold_out ? 'available' : 'unhidden';
		if ( $is_hiding && $this->pack->varies( $offer ) ) {
			$this->offered = $this->pack->units( $offer, [ 1 ] );
		}
		$units = [ $this->offered, $selection->on_sale ? $this->pack->units( 'sale', [ 1 ] ) : null ];

		$any = [];
		foreach ( $selection->term_ids as $id ) {
			$term = get_term( $id );

			$any[ $term instanceof WP_Term ? $term->taxonomy : '' ][] = $id;
		}
		$is_by_unit = ! $selection->match_all_terms && array_filter( array_keys( $any ), $this->pack->varies( ... ) );
		$either     = '';
		foreach ( $any as $taxonomy => $ids ) {
			foreach ( $selection->match_all_terms ? $ids : [] as $id ) {
				$products[] = $this->pack->products( $taxonomy, [ $id ] );
			}
			$either |= $is_by_unit ? $this->pack->units( $taxonomy, $ids ) : $this->pack->products( $taxonomy, $ids );
		}
		if ( $is_by_unit ) {
			$units[] = $either;
		} elseif ( $any ) {
			$products[] = $either;
		}

		$this->listed_units = self::all_of( $units );
		return (string) self::all_of( $products );
	}

	private function add_filters(): void {
		$filters = $this->selection->filters;
		foreach ( $filters->options as $facet => $keys ) {
			$this->add_options( $facet, $facet, $keys );
			foreach ( in_array( $facet, $filters->strict, true ) ? $keys : [] as $key ) {
				if ( $this->pack->varies( $facet ) ) {
					$this->required[] = $this->pack->units( $facet, [ $key ] );
				} else {
					$this->products[ $facet ] &= $this->pack->products( $facet, [ $key ] );
				}
			}
		}
		foreach ( $filters->ranges as $name => [ $min, $max ] ) {
			$name = (string) $name;
			if ( NumberFields::is_attribute( $name ) ) {
				$this->add_options( "range $name", $name, NumberFields::terms_between( $name, $min, $max ) );
			} else {
				$this->units[ "range $name" ] = $this->scale( $name )->between( $min, $max );
			}
		}
	}

	/** @param list<int|string> $keys */
	private function add_options( string $filter, string $facet, array $keys ): void {
		if ( $this->pack->varies( $facet ) ) {
			$this->units[ $filter ] = $this->pack->units( $facet, $keys );
		} else {
			$this->products[ $filter ] = $this->pack->products( $facet, $keys );
		}
	}

	/** @return array{string, string|null} The products and the units that fit every filter but one. */
	private function without( string $filter ): array {
		$others = static fn( array $sets ): array => array_values( array_diff_key( $sets, [ $filter => true ] ) );

		return [
			(string) self::all_of( [ $this->listed, ...$others( $this->products ) ] ),
			self::all_of( [ $this->listed_units, ...$others( $this->units ) ] ),
		];
	}

	/** Those of these products that have one of these units, and among them every option of a strict filter. */
	private function products_for( string $products, ?string $units ): string {
		return null === $units
			? $products
			: $this->covered( $products & $this->pack->layout->products_of( $units ), $units );
	}

	private function covered( string $products, string $units ): string {
		foreach ( $this->required as $option ) {
			$products &= $this->pack->layout->products_of( $units & $option );
		}
		return $products;
	}

	/**
	 * @param string $rest The units that fit the other filters.
	 * @return array{array<int|string, int>, array<int|string, int>} As `count()`, in two lists.
	 */
	private function count_units( string $facet, string $rest, bool $widens ): array {
		$ticked    = $this->units[ $facet ] ?? '';
		$unmatched = ~$this->matching;
		$having    = [];
		$gained    = [];
		foreach ( $this->pack->units_by_option( $facet ) as $key => $units ) {
			$products = $this->pack->layout->products_of( $rest & $units );
			$products = $this->required ? $this->covered( $products, $rest & ( $units | $ticked ) ) : $products;

			$having[ $key ] = Bits::count( $products );
			$gained[ $key ] = $widens ? Bits::count( $products & $unmatched ) : 0;
		}
		return [ $having, $gained ];
	}

	/** @param list<string|null> $sets Null stands for everything. */
	private static function all_of( array $sets ): ?string {
		$all = null;
		foreach ( $sets as $set ) {
			$all = null === $all || null === $set ? $all ?? $set : $all & $set;
		}
		return $all;
	}
}
