<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\FieldSet;
use Vitrin\ProductFields\RestFields;
use WP_REST_Request;
use WP_REST_Response;
use WP_Term;

/**
 * A brand's safety information in WooCommerce's REST API.
 *
 * @internal
 */
final class BrandRest {
	public function __construct( private readonly FieldSet $fields ) {}

	public function register(): void {
		add_filter( 'rest_dispatch_request', [ $this, 'check' ], 10, 3 );
		add_action( 'woocommerce_rest_insert_product_brand', [ $this, 'save' ], 10, 2 );
		add_filter( 'woocommerce_rest_prepare_product_brand', [ $this, 'give' ], 10, 2 );
		add_filter(
			'woocommerce_rest_product_brand_schema',
			fn( array $own ): array => $own + $this->fields->schema()
		);
	}

	/** WooCommerce has no hook that can refuse one brand of a batch, so a bad value refuses the whole request. */
	public function check( mixed $result, WP_REST_Request $request, string $route ): mixed {
		$is_write = ! in_array( $request->get_method(), [ 'GET', 'HEAD', 'DELETE' ], true );
		if ( null !== $result || ! $is_write || ! preg_match( '#^/wc/v\d+/products/brands#', $route ) ) {
			return $result;
		}
		$refusals = $this->fields->read( $request->get_params() )[1];
		foreach ( [ 'create', 'update' ] as $action ) {
			foreach ( array_filter( (array) $request[ $action ], 'is_array' ) as $index => $brand ) {
				foreach ( $this->fields->read( $brand )[1] as $refusal ) {
					$refusals[] = "{$action}[$index]: $refusal";
				}
			}
		}
		return $refusals ? RestFields::error( $refusals ) : null;
	}

	/** @param mixed $brand An error, for an item of a batch that names no brand. */
	public function save( mixed $brand, WP_REST_Request $request ): void {
		if ( $brand instanceof WP_Term ) {
			$this->fields->save_term( $brand->term_id, $request->get_params() );
		}
	}

	public function give( mixed $response, mixed $brand ): mixed {
		if ( $response instanceof WP_REST_Response && is_array( $response->data ) && $brand instanceof WP_Term ) {
			$response->data += $this->fields->for_rest( 'term', $brand->term_id );
		}
		return $response;
	}
}
