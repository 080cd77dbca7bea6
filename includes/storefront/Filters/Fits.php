<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Catalog\Fit;

/** Finds the variation that made each product match, for its card to show. */
final class Fits {
	public function __construct( private readonly Index $index, private readonly Conditions $conditions, private readonly Repricing $repricing ) {}

	/**
	 * @param list<int> $ids
	 * @return array<int, Fit>
	 */
	public function of( array $ids ): array {
		$chosen = [];
		foreach ( $this->conditions->narrow() ? $this->index->variations( $ids ) : [] as $id => [ $profile, $variation_ids ] ) {
			$chosen[ $id ] = $variation_ids[ $this->unit( $this->conditions->with_ancestors( $this->repricing->profile( $id, $profile ) ) ) ] ?? 0;
		}

		$fits = Fit::of_variations( array_filter( $chosen ) );
		foreach ( $fits as $id => $fit ) {
			$fits[ $id ] = new Fit( $fit->image_id, $fit->attributes + $this->wanted( $id ) );
		}
		return $fits;
	}

	/**
	 * @param array<string, array<int|string, string>> $profile
	 * @return int One in stock if there is one, or -1 where the filters say nothing about variations.
	 */
	private function unit( array $profile ): int {
		$base    = $this->conditions->base( $profile );
		$chosen  = $this->conditions->chosen( $profile );
		$fitting = array_reduce( $chosen, static fn( string $all, string $mask ): string => $all & $mask, $base );

		if ( $fitting === $base && ! $this->conditions->attribute && ! preg_grep( '/^pa_/', array_keys( $chosen ) ) ) {
			return -1;
		}
		$in_stock = $fitting & ( $profile['stock']['instock'] ?? '' );
		return (int) strpos( str_contains( $in_stock, '1' ) ? $in_stock : $fitting, '1' );
	}

	/** @return array<string, string> The values that the shopper filtered by, for a variation that takes any. */
	private function wanted( int $id ): array {
		$values = [];
		foreach ( (array) get_post_meta( $id, '_product_attributes', true ) as $attribute ) {
			if ( ! empty( $attribute['is_variation'] ) && ! empty( $attribute['is_taxonomy'] ) ) {
				$keys  = [ $this->conditions->attribute?->term_id, ...( $this->conditions->choices->facets[ $attribute['name'] ] ?? null )?->keys() ?? [] ];
				$slugs = array_column( wc_get_object_terms( $id, $attribute['name'] ), 'slug', 'term_id' );

				$values[ wc_variation_attribute_name( $attribute['name'] ) ] = (string) current( array_intersect_key( $slugs, array_flip( array_filter( $keys ) ) ) );
			}
		}
		return array_diff( $values, [ '' ] );
	}
}
