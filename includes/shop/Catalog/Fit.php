<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/** The variation that a card stands for in a filtered list or among search results. */
final class Fit {
	/** @param array<string, string> $attributes Its values by field, such as `attribute_pa_color`. */
	public function __construct( public readonly int $image_id, public readonly array $attributes ) {}

	public static function of_variation( int $id ): self {
		return new self( (int) get_post_meta( $id, '_thumbnail_id', true ), array_diff( array_map( 'strval', wc_get_product_variation_attributes( $id ) ), [ '' ] ) );
	}

	/**
	 * @param array<int, int> $ids Of variations.
	 * @return array<int, self> Under the same keys.
	 */
	public static function of_variations( array $ids ): array {
		_prime_post_caches( $ids, false );
		$fits = array_map( self::of_variation( ... ), $ids );
		_prime_post_caches( array_filter( array_column( $fits, 'image_id' ) ), false );

		return $fits;
	}

	public function link( string $product_url ): string {
		return add_query_arg( array_map( 'rawurlencode', $this->attributes ), $product_url );
	}
}
