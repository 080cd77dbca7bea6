<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Access\CurrentProduct;
use Vitrin\Access\PublicRoutes;
use Vitrin\Storage\StoredValue;
use Vitrin\Time\Clock;
use Vitrin\Variations\VariationAvailability;
use WP_Error;
use WP_REST_Request;

/**
 * Today's estimate, for a page that may be old, and for the variation and quantity that the shopper has chosen.
 *
 * @internal
 */
final class DeliveryRoute {
	public function __construct( private readonly PublicRoutes $routes, private readonly Estimates $estimates ) {}

	public function register(): void {
		$this->routes->add( '/products/(?P<id>\d+)/delivery', $this->answer( ... ) );
	}

	/** @return array<string, mixed>|WP_Error */
	private function answer( WP_REST_Request $request ): array|WP_Error {
		$product   = CurrentProduct::find( (int) $request->get_url_params()['id'] );
		$variation = StoredValue::number( $request['variation'] );
		$unit      = $product && $variation ? VariationAvailability::variation( $product, $variation ) : $product;
		if ( ! $unit ) {
			return new WP_Error( 'vitrin_not_found', __( 'Content not found', 'vitrin' ), [ 'status' => 404 ] );
		}

		// As in WooCommerce's form: one number, or for a group one for each child's ID.
		$given      = is_array( $request['quantity'] )
			? $request['quantity']
			: [ $unit->get_id() => $request['quantity'] ];
		$quantities = array_filter( $given, static fn( mixed $each ): bool => is_numeric( $each ) && $each > 0 );

		return $this->estimates->of( $unit, array_map( 'floatval', $quantities ) ) + [ 'now' => Clock::now() ];
	}
}
