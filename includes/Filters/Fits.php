<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Catalog\Fit;

/** Finds the variation that made each product match, for its card to show. */
final class Fits {
	public function __construct( private readonly Index $index, private readonly Conditions $conditions ) {}

	/**
	 * @param list<int> $ids
	 * @return array<int, Fit>
	 */
	public function of( array $ids ): array {
		$chosen = [];
		foreach ( $this->conditions->narrow() ? $this->index->variations( $ids ) : [] as $id => [ $profile, $variation_ids ] ) {
			$chosen[ $id ] = $variation_ids[ $this->unit( $this->conditions->with_ancestors( $profile ) ) ] ?? 0;
		}
		$chosen = array_filter( $chosen );

		update_meta_cache( 'post', $chosen );
		_prime_post_caches( array_filter( array_map( self::image( ... ), $chosen ) ), false );

		$fits = [];
		foreach ( $chosen as $id => $variation_id ) {
			$fits[ $id ] = new Fit( self::image( $variation_id ), $this->attributes( $id, $variation_id ) );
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

	private static function image( int $variation_id ): int {
		return (int) get_post_meta( $variation_id, '_thumbnail_id', true );
	}

	/** @return array<string, string> Where the variation takes any value, that is the one the shopper filtered by. */
	private function attributes( int $id, int $variation_id ): array {
		$values = [];
		foreach ( (array) get_post_meta( $id, '_product_attributes', true ) as $attribute ) {
			if ( empty( $attribute['is_variation'] ) ) {
				continue;
			}

			$field  = wc_variation_attribute_name( $attribute['name'] );
			$wanted = [ $this->conditions->attribute?->term_id, ...( $this->conditions->choices->facets[ $attribute['name'] ] ?? null )?->keys() ?? [] ];
			$terms  = empty( $attribute['is_taxonomy'] ) ? [] : array_column( wc_get_object_terms( $id, $attribute['name'] ), 'slug', 'term_id' );
			$own    = (string) get_post_meta( $variation_id, $field, true );

			$values[ $field ] = '' !== $own ? $own : (string) current( array_intersect_key( $terms, array_flip( array_filter( $wanted ) ) ) );
		}
		return array_diff( $values, [ '' ] );
	}
}
