<?php
declare(strict_types=1);

namespace Vitrin\Tests;

/** A shared cache must never give one shopper's prices, or what a password opened, to another. */
final class RouteCachingTest extends ShopTestCase {
	protected function tearDown(): void {
		$_COOKIE = [];
		parent::tearDown();
	}

	private function caching( $route = '/search', $query = [ 'query' => 'wool' ] ) {
		return $this->rest( 'GET', "/vitrin/v1$route", null, $query )->get_headers()['Cache-Control'];
	}

	public function test_nothing_is_kept_for_a_guest_with_a_cart_or_a_password_or_for_a_customer() {
		$this->assertSame( 'public, max-age=60', $this->caching() );

		foreach ( [ 'wp_woocommerce_session_', 'wp-postpass_' ] as $cookie ) {
			$_COOKIE = [ $cookie . COOKIEHASH => 'any' ];
			$this->assertSame( 'no-store, private', $this->caching(), $cookie );
		}
		$_COOKIE = [];
		wp_set_current_user( make_user( 'customer' ) );
		$this->assertSame( 'no-store, private', $this->caching() );
	}

	public function test_only_the_browser_keeps_prices_whose_tax_follows_its_address() {
		add_filter( 'pre_option_woocommerce_default_customer_address', fn() => 'geolocation_ajax' );
		add_filter( 'woocommerce_geolocate_ip', fn() => 'SE' );

		$this->assertSame( 'private, max-age=60', $this->caching() );
	}

	public function test_a_refusal_and_a_products_facts_are_asked_for_anew() {
		$this->assertSame( 'no-cache', $this->caching( '/search', [ 'query' => str_repeat( 'x', 201 ) ] ) );
		$this->assertSame( 'no-cache', $this->caching( '/products/' . id_of( 'woo-hoodie' ) . '/facts', [] ) );
	}
}
