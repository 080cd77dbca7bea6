<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use WC_Product;
use WP_Error;
use WP_REST_Request;
use WP_REST_Response;

/**
 * The fields in WooCommerce's REST API for products and variations. `register_rest_field()` would publish them in
 * WordPress's public routes too, and refuse a value only after the rest had been saved.
 *
 * @internal
 */
final class RestFields {
	public function __construct( private readonly FieldSet $fields ) {}

	public function register(): void {
		foreach ( [ 'product', 'product_variation' ] as $type ) {
			// Last, since other plugins expect a product here and not an error.
			add_filter( "woocommerce_rest_pre_insert_{$type}_object", [ $this, 'take' ], PHP_INT_MAX, 2 );
			if ( 'product' === $type || $this->fields->on_variations ) {
				add_filter( "woocommerce_rest_prepare_{$type}_object", [ $this, 'give' ], 10, 2 );
				add_filter(
					"woocommerce_rest_{$type}_schema",
					fn( array $own ): array => $own + $this->fields->schema()
				);
			}
		}
	}

	/** @param list<string> $refusals */
	public static function error( array $refusals ): WP_Error {
		return new WP_Error( 'vitrin_invalid_field', implode( ' ', $refusals ), [ 'status' => 400 ] );
	}

	public function take( mixed $product, WP_REST_Request $request ): mixed {
		$refusals = $product instanceof WC_Product ? $this->fields->apply( $product, $request->get_params() ) : [];

		return $refusals ? self::error( $refusals ) : $product;
	}

	public function give( mixed $response, WC_Product $product ): mixed {
		if ( $response instanceof WP_REST_Response && is_array( $response->data ) ) {
			$response->data += $this->fields->for_rest( 'post', $product->get_id() );
		}
		return $response;
	}
}
