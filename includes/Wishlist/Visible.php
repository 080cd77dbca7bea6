<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\Catalog\ProductQuery;
use Vitrin\Catalog\Selection;

/** Which saved items a shopper may still see. The others stay saved, in case they come back. */
final class Visible {
	public function __construct( private readonly ProductQuery $query ) {}

	/**
	 * @param list<int> $ids Of products and variations.
	 * @return array<int, int> Each one's product, in the same order.
	 */
	public function among( array $ids ): array {
		_prime_post_caches( $ids, false, false );

		$parents = [];
		foreach ( array_filter( array_map( 'get_post', array_filter( $ids ) ) ) as $post ) {
			if ( 'publish' === $post->post_status ) {
				$parents[ $post->ID ] = 'product_variation' === $post->post_type ? $post->post_parent : $post->ID;
			}
		}

		// One that only a search shows can be saved too.
		$listed = fn( ?string $search ): array => $this->query->ids( new Selection( product_ids: array_values( array_unique( $parents ) ), order: 'picked', limit: Wishlists::LIMIT, search: $search ) );
		return array_intersect( $parents, [ ...$listed( null ), ...$listed( '' ) ] );
	}
}
