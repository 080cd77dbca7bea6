<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\ComingSoon;
use WP_Block_Type_Registry;

/** Pages and ajax actions are in coming-soon.spec.js. */
final class ComingSoonTest extends ShopTestCase {
	protected function tearDown(): void {
		unset( $_COOKIE['woo-share'] );
		parent::tearDown();
	}

	private function close() {
		update_option( 'woocommerce_coming_soon', 'yes' );
		update_option( 'woocommerce_store_pages_only', 'yes' );
	}

	/** The answers of the routes that show products. */
	private function answers() {
		$id     = id_of( 'woo-hoodie' );
		$routes = [
			'v1/search',
			'V1/SEARCH',
			"v1/products/$id/quick-view",
			"v1/products/$id/variations/" . id_of( 'woo-hoodie-red' ),
			'v1/wishlist/cards',
		];
		$query  = [
			'query' => 'hoodie',
			'ids'   => (string) $id,
		];
		return array_map( fn( $route ) => $this->rest( 'GET', "/vitrin/$route", null, $query ), $routes );
	}

	private function statuses() {
		return array_values( array_unique( array_map( fn( $answer ) => $answer->get_status(), $this->answers() ) ) );
	}

	public function test_the_feature_flag_counts_only_until_woocommerce_retires_it() {
		$this->close();
		add_filter( 'woocommerce_admin_features', fn( $all ) => array_diff( $all, [ 'launch-your-store' ] ), 99 );
		$version = WC()->version;
		$is_on   = [];
		foreach ( [ '11.0.1', '11.1.0' ] as $each ) {
			WC()->version = $each;
			$is_on[]      = ComingSoon::is_on();
		}
		WC()->version = $version;

		$this->assertSame( [ false, true ], $is_on );
	}

	public function test_routes_answer_only_those_whom_woocommerce_shows_the_shop() {
		$this->assertSame( [ 200 ], $this->statuses() );
		$this->close();
		$this->assertSame( [ 403 ], $this->statuses() );
		wp_set_current_user( make_user( 'customer' ) );
		$this->assertSame( [ 403 ], $this->statuses() );
		wp_set_current_user( make_user( 'shop_manager' ) );
		$this->assertSame( [ 200 ], $this->statuses() );

		wp_set_current_user( 0 );
		update_option( 'woocommerce_share_key', 'key' );
		foreach ( [
			[ 'no', 'key', 403 ],
			[ 'yes', 'other', 403 ],
			[ 'yes', [ 'key' ], 403 ],
			[ 'yes', 'key', 200 ],
		] as [ $has_link, $cookie, $status ] ) {
			$_COOKIE['woo-share'] = $cookie;
			update_option( 'woocommerce_private_link', $has_link );
			$this->assertSame( [ $status ], $this->statuses() );
		}
		foreach ( $this->answers() as $answer ) {
			$this->assertSame( 'no-store, private', $answer->get_headers()['Cache-Control'] );
		}

		unset( $_COOKIE['woo-share'] );
		add_filter( 'woocommerce_coming_soon_exclude', '__return_true' );
		$this->assertSame( [ 200 ], $this->statuses() );
	}

	public function test_no_block_or_shortcode_shows_a_product_and_the_sites_own_go_on() {
		$id         = make_product(
			[
				'name'            => 'Unreleased',
				'sale_price'      => '40',
				'date_on_sale_to' => '2099-01-01',
			]
		);
		$attributes = [
			'productId' => $id,
			'source'    => 'sale',
		];
		$showing    = function () use ( $attributes ) {
			$names = preg_filter(
				'#^vitrin/#',
				'',
				array_keys( WP_Block_Type_Registry::get_instance()->get_all_registered() )
			);
			$html  = array_combine( $names, array_map( fn( $name ) => $this->block( $name, $attributes ), $names ) )
				+ [ 'shortcode' => do_shortcode( '[vitrin_product_grid]' ) ];
			return array_keys( preg_grep( '#Unreleased|/product(-category)?/|woocommerce-Price|2099#', $html ) );
		};
		$this->assertSame(
			[],
			array_diff( [ 'product-grid', 'add-to-cart', 'category-tiles', 'countdown', 'shortcode' ], $showing() )
		);

		$this->close();
		$this->assertSame( [], $showing() );
		$this->assertStringContainsString( 'vitrin-post', $this->block( 'post-list' ) );
	}

	public function test_the_carts_reply_has_no_cross_sells() {
		update_option( 'vitrin_settings', [ 'minicart_cross_sells' => true ] + get_option( 'vitrin_settings' ) );
		$this->add( make_product( [ 'cross_sell_ids' => [ id_of( 'hard-sweater' ) ] ] ) );
		$this->assertStringContainsString( 'Red Wool Sweater', wp_json_encode( $this->cart()['extensions'] ) );

		$this->close();
		$this->assertStringNotContainsString( 'Red Wool Sweater', wp_json_encode( $this->cart()['extensions'] ) );
	}
}
