<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use TypeError;
use Vitrin\Pricing\ReductionFinder;

/**
 * What the catalogue knows of one product. Here is the one definition of listed, in stock, on sale and rated.
 *
 * @internal
 */
final class ProductDocument {
	/** Their terms are no subject that a list could be about. */
	private const OWN_TAXONOMIES = [ 'product_type', 'product_visibility' ];

	/**
	 * @param list<string>             $marks  Those that hold of `catalog` and `search` (it is listed there), and
	 *         `featured`.
	 * @param array<string, list<int>> $terms  By taxonomy, with those above them. A unit has the attributes that vary.
	 * @param int                      $stars  The average rating, rounded, or 0.
	 * @param non-empty-list<Unit>     $units
	 * @param string                   $parts  What the units are: `variations`, `children`, or empty for the product
	 *         itself.
	 */
	private function __construct(
		public readonly int $id,
		public readonly array $marks,
		public readonly array $terms,
		public readonly int $stars,
		public readonly string $parts,
		public readonly array $units,
	) {}

	/** @param ReductionFinder|null $reductions Null without the EU rule, when every sale is a reduction. */
	public static function of( ProductRecord $record, ?ReductionFinder $reductions ): self {
		$units = new ProductUnits( $record, $reductions );
		$parts = $units->parts();

		$terms = [];
		foreach ( array_diff_key(
			$record->terms,
			$units->varying(),
			array_flip( self::OWN_TAXONOMIES )
		) as $taxonomy => $own ) {
			$terms[ $taxonomy ] = array_values(
				array_unique( array_column( [ ...$own, ...$record->ancestors[ $taxonomy ] ?? [] ], 'id' ) )
			);
		}
		$marks = [
			'catalog'  => $record->is_listed_in( 'catalog' ),
			'search'   => $record->is_listed_in( 'search' ),
			'featured' => $record->is_marked( 'featured' ),
		];

		return new self(
			$record->id,
			array_keys( array_filter( $marks ) ),
			$terms,
			(int) round( (float) ( $record->meta['_wc_average_rating'] ?? 0 ) ),
			$parts ? ( $record->variations ? 'variations' : 'children' ) : '',
			$parts ? $parts : [ $units->whole() ]
		);
	}

	/** @return self|null Null if the text is not what `json()` gave. */
	public static function from_json( int $id, string $json ): ?self {
		try {
			[ $marks, $terms, $stars, $parts, $stored ] = (array) json_decode( $json, true ) + array_fill( 0, 5, null );

			$units = array_values(
				array_map( static fn( array $unit ): Unit => new Unit( ...array_values( $unit ) ), $stored )
			);
			return $units ? new self( $id, $marks, $terms, $stars, $parts, $units ) : null;
		} catch ( TypeError ) {
			return null;
		}
	}

	public function json(): string {
		$units = array_map( static fn( Unit $unit ): array => array_values( (array) $unit ), $this->units );
		return (string) wp_json_encode(
			[ $this->marks, $this->terms, $this->stars, $this->parts, $units ],
			JSON_PRESERVE_ZERO_FRACTION
		);
	}

	public function is_listed(): bool {
		return (bool) array_intersect( [ 'catalog', 'search' ], $this->marks );
	}

	/** @return array<string, list<int|string>> By facet, what all of its units have. */
	public function options(): array {
		return $this->terms + [
			'mark'   => [ ...$this->marks, ...$this->is_sold_out() ? [] : [ 'available' ] ],
			'status' => [ $this->stock_status() ],
			'rating' => $this->stars ? [ $this->stars ] : [],
		];
	}

	/** @return array<string, list<int|string>> By facet, what one unit has beside those. */
	public function options_of( Unit $unit, int $now ): array {
		return $unit->terms + [
			'stock'     => [ $unit->stock_status ],
			'sale'      => $unit->is_reduced( $now ) ? [ 1 ] : [],
			'available' => $unit->is_sold_out() ? [] : [ 1 ],
			// Where WooCommerce hides what is sold out, it hides variations, but not the children of a group.
			'unhidden'  => $unit->is_sold_out() && 'variations' === $this->parts ? [] : [ 1 ],
		];
	}

	/** The best of its units'. So a product is sold out when all of them are. */
	public function stock_status(): string {
		$statuses = array_column( $this->units, 'stock_status' );

		return in_array( 'instock', $statuses, true )
			? 'instock'
			: array_values( array_diff( $statuses, [ 'outofstock' ] ) )[0] ?? 'outofstock';
	}

	public function is_sold_out(): bool {
		return 'outofstock' === $this->stock_status();
	}

	/** @return int When a scheduled sale next starts or ends, or 0. */
	public function next_change( int $now ): int {
		$later = array_filter( $this->turning_points(), static fn( int $time ): bool => $time > $now );
		return $later ? min( $later ) : 0;
	}

	/** @return int When a scheduled sale last started or ended, or 0. */
	public function last_change( int $now ): int {
		return max( [ 0, ...array_filter( $this->turning_points(), static fn( int $time ): bool => $time <= $now ) ] );
	}

	/** @return list<int> */
	private function turning_points(): array {
		return array_merge( ...array_map( static fn( Unit $unit ): array => $unit->turning_points(), $this->units ) );
	}
}
