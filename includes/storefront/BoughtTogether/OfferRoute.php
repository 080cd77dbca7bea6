<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Access\CurrentProduct;
use Vitrin\Access\PublicRoutes;
use WP_Error;
use WP_REST_Request;

/**
 * Tells the block what its ticks and choices come to.
 *
 * @internal
 */
final class OfferRoute {
	public function __construct( private readonly PublicRoutes $routes, private readonly Items $items ) {}

	public function register(): void {
		$this->routes->add( '/together', $this->answer( ... ) );
	}

	/** @return array<string, mixed>|WP_Error A product that the visitor may not see is left out. */
	private function answer( WP_REST_Request $request ): array|WP_Error {
		$wishes = Wish::all_in( is_string( $request['items'] ) ? json_decode( $request['items'], true, 3 ) : null );
		if ( ! $wishes ) {
			return new WP_Error( 'vitrin_invalid_items', Wish::complaint(), [ 'status' => 400 ] );
		}

		_prime_post_caches( array_keys( $wishes ) );
		$items = [];
		foreach ( $wishes as $id => $wish ) {
			$product = CurrentProduct::find( $id );
			if ( $product ) {
				$items[] = $this->items->of( $product, $wish );
			}
		}

		return [
			'summary' => ( new Offer( $items ) )->summary(),
			'items'   => array_map(
				static fn( Item $item ): array => [
					'id'      => $item->product->get_id(),
					'parts'   => $item->parts(),
					'pickers' => $item->pickers,
				],
				$items
			),
		];
	}
}
