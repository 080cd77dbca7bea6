<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class FreeShippingTest extends ShopTestCase {
	/** The bar's message, after checking that the bar and the checkout's rates agree. */
	private function message() {
		$cart  = $this->cart();
		$bar   = $cart['extensions']['vitrin']['freeShipping'];
		$rates = array_column( $cart['shipping_rates'][0]['shipping_rates'] ?? [], 'method_id' );
		$this->assertSame( in_array( 'free_shipping', $rates, true ), $bar['reached'] ?? false );
		return $bar['message'] ?? null;
	}

	private function add_520_with_a_coupon_of_50() {
		// A fixed discount is entered without VAT, like the prices.
		make_coupon( 'fifty', [ 'amount' => 40 ] );
		$this->add( id_of( 'hard-engraved' ) );
		$this->cart( '/apply-coupon', [ 'code' => 'fifty' ] );
	}

	public function test_counts_the_cart_after_its_coupon() {
		$this->add_520_with_a_coupon_of_50();

		$this->assertSame( '30,00 kr left to free shipping', $this->message() );
	}

	public function test_counts_the_cart_before_its_coupon_when_the_shop_says_so() {
		set_free_shipping( [ 'ignore_discounts' => 'yes' ] );
		$this->add_520_with_a_coupon_of_50();

		$this->assertSame( 'Your order ships for free', $this->message() );
	}

	public function test_is_reached_at_the_exact_amount() {
		$this->add( make_product(), 4 );
		$this->assertSame( '100,00 kr left to free shipping', $this->message() );
		$this->add( make_product() );
		$this->assertSame( 'Your order ships for free', $this->message() );
	}

	public function test_promises_nothing_that_also_needs_a_coupon() {
		set_free_shipping( [ 'requires' => 'both' ] );
		make_coupon( 'ship', [ 'free_shipping' => true ] );
		$this->add( make_product() );
		$this->assertNull( $this->message() );

		$this->cart( '/apply-coupon', [ 'code' => 'ship' ] );
		$this->assertSame( '400,00 kr left to free shipping', $this->message() );
	}

	public function test_promises_nothing_in_another_zone_or_for_downloads() {
		$this->add( id_of( 'woo-album' ) );
		$this->assertNull( $this->message() );

		$this->add( make_product() );
		$this->assertNotNull( $this->message() );
		WC()->customer->set_shipping_location( 'NO' );
		$this->assertNull( $this->message() );
	}

	public function test_promises_nothing_where_a_plugin_takes_the_free_rate_away() {
		add_filter(
			'woocommerce_package_rates',
			fn( $rates ) => array_filter( $rates, fn( $rate ) => 'free_shipping' !== $rate->get_method_id() )
		);
		$this->add( make_product(), 6 );

		$this->assertNull( $this->message() );
	}

	public function test_counts_every_package() {
		$this->add( make_product(), 6 );
		$abroad = fn( $package ) => array_replace_recursive( $package, [ 'destination' => [ 'country' => 'NO' ] ] );
		add_filter(
			'woocommerce_cart_shipping_packages',
			fn( $packages ) => [ ...$packages, $abroad( $packages[0] ) ]
		);

		$this->assertNull( $this->cart()['extensions']['vitrin']['freeShipping'] );
	}

	public function test_one_free_package_does_not_make_the_order_free() {
		add_filter(
			'woocommerce_cart_shipping_packages',
			fn( $packages ) => [ ...$packages, [ 'is_gift' => true ] + $packages[0] ]
		);
		add_filter(
			'woocommerce_shipping_free_shipping_is_available',
			fn( $is_free, $package ) => $is_free || isset( $package['is_gift'] ),
			10,
			2
		);
		$this->add( make_product() );

		$this->assertSame( '400,00 kr left to free shipping', $this->message() );
	}

	public function test_the_block_shows_the_offer_and_nothing_of_the_cart() {
		$empty = $this->block( 'free-shipping-bar' );
		$this->add( make_product() );

		$this->assertSame( [ 'Free shipping from 500,00 kr' ], $this->texts( $empty, '//p' ) );
		$this->assertSame( $empty, $this->block( 'free-shipping-bar' ) );

		set_free_shipping( [ 'requires' => 'coupon' ] );
		$this->assertSame( [], $this->texts( $this->block( 'free-shipping-bar' ), '//p' ) );
	}
}
