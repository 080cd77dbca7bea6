<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Indexing\ProductDocument;
use Vitrin\Indexing\Unit;
use WP_Term;

/**
 * Makes the Fit of each card.
 *
 * @internal
 */
final class FitFinder {
	/** @param list<int> $asked The IDs of the terms that the list or the shopper asks for. */
	public function __construct( private readonly ShopContext $context, private readonly array $asked ) {}

	/**
	 * @param array<int, ProductDocument>               $documents
	 * @param array<int, array{list<int>, list<int>}>   $units     By product, which of its units fit, and which the
	 *         list has.
	 * @return array<int, Fit>
	 */
	public function of_units( array $documents, array $units ): array {
		$choices = [];
		foreach ( array_intersect_key( $documents, $units ) as $id => $document ) {
			$pick    = static fn( array $numbers ): array =>
				array_values( array_intersect_key( $document->units, array_flip( $numbers ) ) );
			$fitting = $pick( $units[ $id ][0] );
			$listed  = $pick( $units[ $id ][1] );
			if ( $document->parts && $fitting && ( $fitting !== $listed || $this->asked_of( $fitting ) ) ) {
				$choices[ $id ] = [
					'variations' === $document->parts ? $this->to_show( $fitting ) : null,
					$fitting,
					$listed,
				];
			}
		}
		self::prime( array_map( static fn( array $choice ): int => $choice[0]->id ?? 0, $choices ) );

		return array_map( fn( array $choice ): Fit => $this->fit( ...$choice ), $choices );
	}

	/**
	 * @param array<int, int> $variations By product, the variation that a search has named.
	 * @return array<int, Fit>
	 */
	public static function of_variations( array $variations ): array {
		self::prime( $variations );

		$fits = [];
		foreach ( $variations as $product_id => $id ) {
			// Another plugin's search engine may name any post.
			if ( wp_get_post_parent_id( $id ) === $product_id && 'publish' === get_post_status( $id ) ) {
				$is_sold_out         = 'outofstock' === get_post_meta( $id, '_stock_status', true );
				$fits[ $product_id ] = new Fit( self::image( $id ), self::values( $id ), [ $id ], $is_sold_out );
			}
		}
		return $fits;
	}

	/**
	 * @param Unit|null            $shown   Null for a group, whose children are products of their own.
	 * @param non-empty-list<Unit> $fitting
	 * @param list<Unit>           $listed
	 */
	private function fit( ?Unit $shown, array $fitting, array $listed ): Fit {
		// With one tax and no fixed prices, stored prices are in the order of the shown ones, and cost nothing.
		$is_alike = count( array_unique( array_column( $listed, 'tax_class' ) ) ) < 2
			&& ! array_filter( array_column( $listed, 'fixed' ) );
		$price_of = fn( Unit $unit ): float => $is_alike
			? (float) $unit->price_at( $this->context->now )
			: $unit->shown_price( $this->context );
		$ends     = $this->price_ends( $fitting, $price_of );

		return new Fit(
			$shown ? self::image( $shown->id ) : 0,
			$shown ? self::values( $shown->id ) + $this->wanted_values( $shown ) : [],
			array_values( $ends ) === array_values( $this->price_ends( $listed, $price_of ) )
				? []
				: array_keys( $ends ),
			! array_filter( $fitting, static fn( Unit $unit ): bool => ! $unit->is_sold_out() ),
			(bool) array_filter( $fitting, fn( Unit $unit ): bool => $unit->is_reduced( $this->context->now ) ),
			$this->asked_of( $fitting )
		);
	}

	/** @param non-empty-list<Unit> $fitting */
	private function to_show( array $fitting ): Unit {
		$in_stock  = array_filter( $fitting, static fn( Unit $unit ): bool => 'instock' === $unit->stock_status );
		$available = array_filter( $fitting, static fn( Unit $unit ): bool => ! $unit->is_sold_out() );

		return [ ...$in_stock, ...$available, ...$fitting ][0];
	}

	/**
	 * @param list<Unit>            $units
	 * @param callable(Unit): float $price_of
	 * @return array<int, float> By ID, the lowest price, and the highest if that is another.
	 */
	private function price_ends( array $units, callable $price_of ): array {
		// Among equal prices the first unit stays, which should be one that is not on sale: it promises the least.
		usort(
			$units,
			fn( Unit $a, Unit $b ): int => $a->is_reduced( $this->context->now )
				<=> $b->is_reduced( $this->context->now )
		);
		$prices = array_unique( array_combine( array_column( $units, 'id' ), array_map( $price_of, $units ) ) );
		asort( $prices );

		return array_slice( $prices, 0, 1, true ) + array_slice( $prices, -1, 1, true );
	}

	/**
	 * @param list<Unit> $units
	 * @return list<int>
	 */
	private function asked_of( array $units ): array {
		$had = array_merge(
			...array_merge( ...array_map( static fn( Unit $unit ): array => array_values( $unit->terms ), $units ) )
		);
		return array_values( array_intersect( $this->asked, $had ) );
	}

	/** @return array<string, string> The values that were asked for, for a variation that takes any. */
	private function wanted_values( Unit $unit ): array {
		$values = [];
		foreach ( $unit->terms as $taxonomy => $ids ) {
			$wanted = count( $ids ) > 1 ? array_intersect( $this->asked, $ids ) : [];
			$term   = $wanted ? get_term( reset( $wanted ) ) : null;
			if ( $term instanceof WP_Term ) {
				$values[ wc_variation_attribute_name( $taxonomy ) ] = $term->slug;
			}
		}
		return $values;
	}

	/** @param array<int> $ids Of variations. */
	private static function prime( array $ids ): void {
		$ids = array_filter( $ids );
		_prime_post_caches( $ids, false );
		_prime_post_caches(
			array_filter( [ ...array_map( self::image( ... ), $ids ), ...array_map( 'wp_get_post_parent_id', $ids ) ] ),
			false
		);
	}

	private static function image( int $variation_id ): int {
		return (int) get_post_meta( $variation_id, '_thumbnail_id', true );
	}

	/** @return array<string, string> Without WooCommerce's functions, which the early answer lacks. */
	private static function values( int $variation_id ): array {
		$attributes = (array) get_post_meta(
			(int) wp_get_post_parent_id( $variation_id ),
			'_product_attributes',
			true
		);
		$values     = [];
		foreach ( $attributes as $attribute ) {
			if ( is_array( $attribute ) && ! empty( $attribute['is_variation'] ) ) {
				$field            = 'attribute_' . sanitize_title( (string) ( $attribute['name'] ?? '' ) );
				$values[ $field ] = (string) get_post_meta( $variation_id, $field, true );
			}
		}
		return array_diff( $values, [ '' ] );
	}
}
