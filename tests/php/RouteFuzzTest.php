<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use WP_HTML_Tag_Processor;

/** Every parameter of every REST route gets values of every kind. Pages and ajax actions are in fuzz.spec.js. */
final class RouteFuzzTest extends ShopTestCase {
	/**
	 * Each is a method, a route, a fair value for each parameter, and what the answer to those has in it. Those in
	 * `fixtures/routes` need data of their own, and also say whether a guest may ask.
	 */
	private function targets() {
		$id = id_of( 'woo-hoodie' );

		// phpcs:disable WordPress.Arrays.ArrayDeclarationSpacing -- A target to a line.
		return [
			[ 'GET', '/vitrin/v1/search', [ 'query' => 'red wool', 'category' => '' ], 'Red Wool Sweater' ],
			[ 'GET', '/vitrin/v1/products/{id}/quick-view', [ 'id' => $id, 'form' => 1 ], 'Hoodie' ],
			[
				'GET',
				'/vitrin/v1/products/{id}/variations/{variation}',
				[ 'id' => $id, 'variation' => id_of( 'woo-hoodie-red' ) ],
				'woo-hoodie-red',
			],
			[
				'GET',
				'/vitrin/v1/products/{id}/gallery',
				[ 'id' => $id, 'variation' => id_of( 'woo-hoodie-red' ), 'layout' => 'grid', 'zoom' => 'false' ],
				'vitrin-gallery--grid',
			],
			[ 'GET', '/vitrin/v1/products/{id}/facts', [ 'id' => $id ], 'woo-hoodie' ],
			[
				'GET',
				'/vitrin/v1/products/{id}/stock',
				[ 'id' => $id, 'ids' => id_of( 'woo-hoodie-red' ) ],
				'"stocks":[',
			],
			[ 'GET', '/vitrin/v1/products/{id}/sizes', [ 'id' => $id, 'choice' => [] ], 'Green' ],
			[ 'POST', '/vitrin/v1/card/preview', [ 'content' => '<!-- wp:vitrin/product-grid /-->' ], 'Harbour' ],
			[ 'POST', '/vitrin/v1/card', [ 'content' => '' ], 'Editorial' ],
			[ 'POST', '/vitrin/v1/badges', [ 'badges' => [ [ 'text' => 'Organic' ] ] ], 'Organic' ],
			[ 'GET', '/vitrin/v1/wishlist/cards', [ 'ids' => $id ], 'Hoodie' ],
			[ 'GET', '/vitrin/v1/time', [ 'at' => 1 ], '"now":' ],
			[ 'GET', '/vitrin/v1/picks', [ 'products' => '99999999', 'categories' => '' ], 'Deleted' ],
			[ 'POST', '/vitrin/v1/wishlist', [ 'add' => [ $id ], 'remove' => [] ], "\"productId\":$id" ],
			[ 'POST', '/vitrin/v1/wishlist/import', [ 'from' => 1 ], '"isDone":true' ],
			[
				'POST',
				'/vitrin/v1/settings',
				[
					'search_synonyms'     => 'a, b',
					'new_badge_days'      => 3,
					'tracking_data_layer' => 'a',
					'tracking_container'  => '',
				],
				'"new_badge_days":3',
			],
			[ 'POST', '/vitrin/v1/setup', [ 'apply' => [], 'restore' => [] ], '"isApplied":true' ],
			[ 'POST', '/vitrin/v1/search-index', [ 'restart' => false ], '"isReady":true' ],
			[ 'POST', '/vitrin/v1/search-count', [ 'query' => 'submarine' ], '[]' ],
			[ 'GET', '/vitrin/v1/search-report', [ 'from' => 1 ], '"query":"submarine"' ],
			// Odd values are not tried as addresses, since the server would call them.
			[ 'GET', '/vitrin/v1/opensearch', [ 'from' => 1 ], '"hasPassword":false' ],
			[ 'GET', '/vitrin/v1/search-early', [ 'from' => 1 ], '"obstacle":' ],
			[
				'POST',
				'/vitrin/v1/search-rules',
				[ 'rules' => [ [ 'query' => 'gift', 'pinned' => [ $id ] ] ] ],
				'"gift"',
			],
			...array_merge( ...array_map( fn( $file ) => require $file, glob( __DIR__ . '/fixtures/routes/*.php' ) ) ),
		];
		// phpcs:enable
	}

	private function send( $method, $route, $params ) {
		$path = preg_replace_callback(
			'/\{(\w+)\}/',
			fn( $mark ) => rawurlencode( is_array( $params[ $mark[1] ] ) ? 'Array' : (string) $params[ $mark[1] ] ),
			$route
		);
		// In an address every value is text.
		parse_str( http_build_query( $params ), $query );

		return 'GET' === $method ? $this->rest( 'GET', $path, null, $query ) : $this->rest( $method, $path, $params );
	}

	private function check( $response, $label ) {
		$data = [ $response->get_data() ];
		$this->assertLessThan( 500, $response->get_status(), $label );
		if ( ! is_user_logged_in() ) {
			$this->assertDoesNotMatchRegularExpression(
				'/Secret wool|secret-(private|pending|trash|publish)/',
				wp_json_encode( $data ),
				$label
			);
		}
		// What is shown as HTML is under these names. The rest is shown as text.
		array_walk_recursive(
			$data,
			function ( $value, $name ) use ( $label ) {
				$tags = new WP_HTML_Tag_Processor(
					in_array( $name, [ 'html', 'crossSells' ], true ) ? (string) $value : ''
				);
				while ( $tags->next_tag() ) {
					if (
						'FUZZ' === $tags->get_tag()
						|| $tags->get_attribute_names_with_prefix( 'onfuzz' )
						|| str_starts_with( (string) $tags->get_attribute( 'href' ), 'javascript:' )
					) {
						$this->fail( "Markup got in: $label" );
					}
				}
			}
		);
	}

	private function odd_values() {
		$secrets = make_secrets();
		return [
			...wp_json_file_decode( dirname( __DIR__ ) . '/fixtures/odd-values.json', [ 'associative' => true ] ),
			...$secrets,
			$secrets,
			implode( ',', $secrets ),
			str_repeat( 'x', 5000 ),
			'secret-draft',
			'secret wool',
		];
	}

	public function test_every_route_is_among_the_targets() {
		$routes = preg_replace(
			'/\(\?P<(\w+)>.*?\)/',
			'{$1}',
			array_keys( rest_get_server()->get_routes( 'vitrin/v1' ) )
		);

		$this->assertEqualsCanonicalizing(
			[ '/vitrin/v1', ...array_unique( array_column( $this->targets(), 1 ) ) ],
			$routes
		);
	}

	public function test_fair_input_is_answered_and_odd_input_gives_no_notice_500_markup_or_private_data() {
		$values = $this->odd_values();
		mt_srand( (int) getenv( 'VITRIN_SEED' ) + 1 ); // phpcs:ignore WordPress.WP.AlternativeFunctions

		foreach ( $this->targets() as $target ) {
			[ $method, $route, $fair, $expected ] = $target;
			// The routes that turn a guest away at the door are the administrator's share.
			$is_public = $target[4] ?? ( 'GET' === $method
				? ! preg_match( '/picks|search-|opensearch/', $route )
				: str_ends_with( $route, 'search-count' ) );
			wp_set_current_user( 0 );
			$this->assertSame( $is_public ? 200 : 401, $this->send( $method, $route, $fair )->get_status(), $route );
			wp_set_current_user( 1 );
			$this->assertStringContainsString(
				$expected,
				wp_json_encode( $this->send( $method, $route, $fair )->get_data() ),
				$route
			);

			wp_set_current_user( $is_public ? 0 : 1 );
			foreach ( $values as $value ) {
				foreach ( [
					[ array_rand( $fair ) => $value ] + $fair,
					array_fill_keys( array_keys( $fair ), $value ),
				] as $params ) {
					$this->check(
						$this->send( $method, $route, $params ),
						"$route " . substr( wp_json_encode( $params ), 0, 300 )
					);
				}
			}
		}

		// A private variation under its own product.
		wp_set_current_user( 0 );
		foreach ( array_filter(
			array_map(
				'get_post',
				array_filter(
					$values,
					fn( $value ) => is_int( $value ) && $value > 101 && 'product_variation' === get_post_type( $value )
				)
			)
		) as $variation ) {
			$this->assertSame(
				404,
				$this->rest( 'GET', "/vitrin/v1/products/$variation->post_parent/variations/$variation->ID" )->get_status()
			);
		}
	}

	public function test_undo_in_the_cart_takes_the_key_of_a_removed_line_and_refuses_all_else() {
		$key  = $this->add( id_of( 'hard-sweater' ) )['items'][0]['key'];
		$undo = fn( $restore ) => $this->rest(
			'POST',
			'/wc/store/v1/cart/extensions',
			[ 'namespace' => 'vitrin' ] + [ 'data' => compact( 'restore' ) ],
			[ 'vitrin' => '1' ]
		);
		$this->cart( '/remove-item', compact( 'key' ) );

		foreach ( $this->odd_values() as $value ) {
			$response = $undo( $value );
			$this->check( $response, wp_json_encode( $value ) );
			$this->assertTrue( $response->is_error() );
		}
		$this->assertSame( [ $key ], array_column( $undo( $key )->get_data()['items'], 'key' ) );
	}
}
