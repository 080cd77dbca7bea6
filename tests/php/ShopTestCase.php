<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use DOMDocument;
use DOMXPath;
use PHPUnit\Framework\TestCase;
use WP_REST_Request;

/** Runs in the real demo shop. Each test's changes are rolled back. */
abstract class ShopTestCase extends TestCase {
	private $hooks;

	protected function setUp(): void {
		global $wpdb, $wp_filter;

		// Routes are registered once, and their hooks must outlive the test that first calls one.
		rest_get_server();
		$this->hooks = array_map( fn( $hook ) => clone $hook, $wp_filter );
		$wpdb->query( 'START TRANSACTION' );

		add_filter( 'woocommerce_set_cookie_enabled', '__return_false' );
		add_filter( 'woocommerce_store_api_disable_nonce_check', '__return_true' );
		wc_load_cart();
		WC()->customer->set_shipping_location( 'SE' );
		WC()->customer->set_billing_location( 'SE' );
		if ( TestCluster::url() ) {
			TestCluster::connect();
		}
	}

	protected function tearDown(): void {
		global $wpdb, $EZSQL_ERROR; // phpcs:ignore WordPress.NamingConventions.ValidVariableName

		$troubles = TestCluster::url() ? TestCluster::disconnect() : [];
		WC()->cart->empty_cart();
		wc_clear_notices();
		wp_set_current_user( 0 );
		$wpdb->query( 'ROLLBACK' );
		wp_cache_flush();
		$GLOBALS['wp_filter'] = $this->hooks; // phpcs:ignore WordPress.WP.GlobalVariablesOverride

		// phpcs:ignore WordPress.NamingConventions.ValidVariableName, WordPress.WP.GlobalVariablesOverride
		[ $errors, $EZSQL_ERROR ] = [ $EZSQL_ERROR, [] ];
		$this->assertEmpty( $errors, 'A query failed: ' . wp_json_encode( $errors ) );
		if ( $troubles ) {
			$this->fail( 'The cluster did not answer: ' . wp_json_encode( $troubles ) );
		}
	}

	protected function block( $name, $attributes = [] ) {
		return do_blocks( get_comment_delimited_block_content( "vitrin/$name", $attributes, '' ) );
	}

	/** The IDs of a grid's cards, in order. */
	protected function listed( $attributes ) {
		return array_map(
			'intval',
			$this->texts( $this->block( 'product-grid', $attributes ), '//*[@data-product-id]/@data-product-id' )
		);
	}

	protected function card( $id, $attributes = [] ) {
		return $this->block(
			'product-grid',
			$attributes + [
				'kind'       => 'handpicked',
				'productIds' => [ $id ],
			]
		);
	}

	/** The text of each node that an XPath finds. `.name` stands for an element with that class. */
	protected function texts( $html, $path ) {
		$document = new DOMDocument();
		$document->loadHTML( '<?xml encoding="UTF-8"><body>' . $html, LIBXML_NOERROR );
		$path = preg_replace( '/^\.([\w-]+)/', '//*[contains(concat(" ", @class, " "), " $1 ")]', $path );
		return array_map(
			// phpcs:ignore WordPress.NamingConventions.ValidVariableName
			fn( $node ) => trim( preg_replace( '/\s+/u', ' ', $node->textContent ) ),
			iterator_to_array( ( new DOMXPath( $document ) )->query( $path ) )
		);
	}

	protected function rest( $method, $path, $body = null, $query = [] ) {
		$request = new WP_REST_Request( $method, $path );
		$request->set_query_params( $query );
		if ( null !== $body ) {
			$request->set_header( 'Content-Type', 'application/json' );
			$request->set_body( wp_json_encode( $body ) );
		}
		return rest_do_request( $request );
	}

	/** Calls the Store API as the storefront does. */
	protected function cart( $route = '', $body = null ) {
		WC()->cart->calculate_totals();
		$response = $this->rest( $body ? 'POST' : 'GET', "/wc/store/v1/cart$route", $body, [ 'vitrin' => '1' ] );
		return json_decode( str_replace( '\u00a0', ' ', wp_json_encode( $response->get_data() ) ), true );
	}

	protected function add( $id, $quantity = 1 ) {
		return $this->cart( '/add-item', compact( 'id', 'quantity' ) );
	}
}
