<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use WC_Cache_Helper;
use WC_Shipping_Zones;

/** The cart under settings that the demo does not have. A product costs 80, and 100 with VAT. */
final class CartCornersTest extends ShopTestCase {
	private function ours() {
		return $this->cart()['extensions']['vitrin'];
	}

	private function undo( $restore ) {
		return $this->cart( '/extensions', [ 'namespace' => 'vitrin' ] + [ 'data' => compact( 'restore' ) ] );
	}

	private function removed( $id, $quantity = 1 ) {
		$key = array_column( $this->add( $id, $quantity )['items'], 'key', 'id' )[ $id ];
		$this->cart( '/remove-item', compact( 'key' ) );
		return $key;
	}

	/** @return int The new method's instance, beside the demo's free shipping from 500. */
	private function add_free_shipping( $requires, $min_amount ) {
		$instance = WC_Shipping_Zones::get_zone(
			current( WC_Shipping_Zones::get_zones() )['id']
		)->add_shipping_method( 'free_shipping' );
		update_option( "woocommerce_free_shipping_{$instance}_settings", compact( 'requires', 'min_amount' ) );
		WC_Cache_Helper::get_transient_version( 'shipping', true );
		return $instance;
	}

	public function test_a_coupon_and_the_total_are_without_tax_when_the_cart_is() {
		update_option( 'woocommerce_tax_display_cart', 'excl' );
		$this->add( make_product(), 3 );
		$this->cart( '/apply-coupon', [ 'code' => 'WELCOME10' ] );

		$this->assertSame(
			[ '-24,00 kr', '216,00 kr' ],
			[ $this->ours()['coupons'][0]['discount'], $this->ours()['total'] ]
		);
	}

	public function test_a_customer_who_pays_no_vat_is_not_told_that_it_is_to_come() {
		$this->add( make_product() );
		WC()->customer->set_is_vat_exempt( true );
		$ours = $this->ours();
		WC()->customer->set_is_vat_exempt( false );

		$this->assertSame( [ '80,00 kr', false ], [ $ours['total'], $ours['excludesTax'] ] );
	}

	public function test_the_bar_counts_to_the_nearest_free_shipping_that_is_switched_on() {
		global $wpdb;

		$this->add_free_shipping( 'either', '400' );
		$this->add_free_shipping( 'min_amount', '900' );
		$wpdb->update(
			"{$wpdb->prefix}woocommerce_shipping_zone_methods",
			[ 'is_enabled' => 0 ],
			[ 'instance_id' => $this->add_free_shipping( 'min_amount', '200' ) ]
		);
		wp_cache_flush();
		$this->assertSame( 'Free shipping from 400,00 kr', $this->ours()['freeShipping']['message'] );

		$this->add( make_product() );
		$bar = $this->ours()['freeShipping'];
		$this->assertSame( [ '300,00 kr left to free shipping', 25 ], [ $bar['message'], $bar['percent'] ] );
	}

	public function test_the_bar_promises_nothing_for_a_country_that_the_shop_does_not_ship_to() {
		update_option( 'woocommerce_ship_to_countries', 'specific' );
		update_option( 'woocommerce_specific_ship_to_countries', [ 'NO' ] );

		$this->assertNull( $this->ours()['freeShipping'] );
	}

	public function test_undo_counts_the_stock_that_other_lines_take() {
		$id = make_variable( [ [], [] ], [ 'manage_stock' => true ] + [ 'stock_quantity' => 3 ] );

		[ $first, $second ] = wc_get_product( $id )->get_children();
		$key                = $this->removed( $first, 2 );
		$this->add( $second, 2 );

		$this->assertSame( 'vitrin_cannot_restore', $this->undo( $key )['code'] ?? '' );
	}

	public function test_undo_is_refused_for_a_product_that_is_no_longer_sold() {
		$id  = make_product();
		$key = $this->removed( $id );
		change_product( $id, [ 'status' => 'draft' ] );

		$this->assertSame( 'vitrin_cannot_restore', $this->undo( $key )['code'] ?? '' );
	}

	public function test_undo_reaches_a_bundle_that_took_many_parts_with_it() {
		$parts = array_map( fn() => WC()->cart->add_to_cart( make_product() ), range( 1, 10 ) );
		add_action(
			'woocommerce_cart_item_removed',
			fn( $key ) => in_array( $key, $parts, true ) || array_map( [ WC()->cart, 'remove_cart_item' ], $parts )
		);
		$id = make_product();
		$this->add( $id );
		$key = array_key_last( WC()->cart->get_cart() );
		WC()->cart->remove_cart_item( $key );

		$this->assertSame( [ $id ], array_column( $this->undo( $key )['items'] ?? [], 'id' ) );
	}

	public function test_undo_does_not_reach_back_past_an_order() {
		$key = $this->removed( make_product() );
		WC()->cart->empty_cart();

		$this->assertSame( 'vitrin_cannot_restore', $this->undo( $key )['code'] ?? '' );
	}
}
