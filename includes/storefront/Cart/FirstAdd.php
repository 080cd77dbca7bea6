<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use WP_REST_Request;

/**
 * Lets the first product into an empty cart through the Store API without a nonce. A cached page has none, and fetching
 * one would double the shopper's wait. WooCommerce's own forms and links add to any cart without one, so this allows
 * nothing new.
 *
 * @internal
 */
final class FirstAdd {
	private bool $is_asked = false;

	public function register(): void {
		add_filter( 'rest_request_before_callbacks', [ $this, 'notice_request' ], 10, 3 );
		add_filter( 'woocommerce_store_api_disable_nonce_check', [ $this, 'allow' ] );
	}

	/** It must be JSON, which a form on another site cannot send. */
	public function notice_request( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		$this->is_asked = '/wc/store/v1/cart/add-item' === $request->get_route()
			&& isset( $request->get_query_params()['first'] )
			&& $request->is_json_content_type();

		return $response;
	}

	/** WooCommerce asks once it has loaded the cart. A script that is refused reads the cart, and adds as usual. */
	public function allow( mixed $is_allowed ): mixed {
		return $this->is_asked && WC()->cart->is_empty() ? true : $is_allowed;
	}
}
