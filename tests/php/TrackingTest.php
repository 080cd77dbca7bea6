<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Tracking\CartChangeOutbox;
use Vitrin\Tracking\CheckoutEvents;
use Vitrin\Tracking\PageEvents;
use Vitrin\Tracking\PurchaseEvents;
use Vitrin\Tracking\TrackedItems;

// phpcs:disable WordPress.Security -- The tests play the browser's part.

final class TrackingTest extends ShopTestCase {
	private $items;

	protected function setUp(): void {
		parent::setUp();
		$this->items = new TrackedItems( Plugin::subject( SettingsSubject::class )->values );
		$this->with_tax( true );
		// With no room for another cookie, the cart's changes wait where a test can read them.
		$_COOKIE[ CartChangeOutbox::cookie_start() . 'full' ] = str_repeat( 'x', 2000 );
	}

	protected function tearDown(): void {
		$_COOKIE = [];
		$_GET    = [];
		set_query_var( 'order-received', '' );
		parent::tearDown();
	}

	private function with_tax( $is_on ) {
		Plugin::subject( SettingsSubject::class )->values->update( [ 'tracking_with_tax' => $is_on ] );
	}

	/** What a request of its own reports: each change as its difference, price and discount, and any variant. */
	private function changes( $request ) {
		( new CartChangeOutbox() )->take();
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
		do_action( 'woocommerce_cart_loaded_from_session', WC()->cart );
		$request();
		return array_map(
			fn( $change ) => array_slice( $change, 1 ),
			array_merge( ...( new CartChangeOutbox() )->take() )
		);
	}

	private function order( $props = [] ) {
		$order = wc_get_order( WC()->checkout()->create_order( [ 'payment_method' => 'bacs' ] ) );
		$order->set_props( $props + [ 'status' => 'on-hold' ] );
		$order->save();
		return $order;
	}

	public function test_a_price_is_the_one_shown_with_or_without_tax() {
		$vase  = wc_get_product( id_of( 'ribbed-vase' ) );
		$price = fn() => $this->items->of( $vase )['price'];
		$this->assertSame( 445.0, $price() );

		add_filter( 'woocommerce_get_price_html', fn() => wc_format_sale_price( 445, 356 ) );
		$this->assertSame( 356.0, $price() );
		$this->with_tax( false );
		$this->assertSame( 284.8, $price() );

		add_filter( 'woocommerce_get_price_html', fn() => 'Log in to see prices', 20 );
		$this->assertSame( 0.0, $price() );
	}

	public function test_a_coupon_is_taken_off_the_price_in_every_event_from_the_cart_on() {
		$id = make_product();
		$this->add( $id );
		WC()->cart->apply_coupon( 'WELCOME10' );
		$this->assertSame( [ [ 2.0, 90.0, 10.0 ] ], $this->changes( fn() => $this->add( $id, 2 ) ) );

		$amounts = fn( $event ) => [ $event['value'], $event['items'][0]['price'], $event['items'][0]['discount'] ];
		$this->assertSame( [ 270.0, 90.0, 10.0 ], $amounts( $this->items->of_cart() ) );
		$this->with_tax( false );
		$this->assertSame( [ 216.0, 72.0, 8.0 ], $amounts( $this->items->of_cart() ) );
		$this->assertSame( [ 216.0, 72.0, 8.0 ], $amounts( $this->items->of_order( $this->order() ) ) );
		$this->assertSame(
			[ [ -3.0, 72.0, 8.0 ] ],
			$this->changes( fn() => $this->cart( '/remove-item', [ 'key' => key( WC()->cart->get_cart() ) ] ) )
		);
	}

	public function test_the_variant_has_the_value_that_was_chosen_for_any() {
		$item = [
			'id'        => id_of( 'woo-vneck-tee-red' ),
			'variation' => [
				[
					'attribute' => 'pa_size',
					'value'     => 'large',
				],
			],
		];

		$this->assertSame(
			[ 'Red, Large', 'Red, Large', 'Red, Large' ],
			[
				$this->changes( fn() => $this->cart( '/add-item', $item ) )[0][3],
				$this->items->of_cart()['items'][0]['item_variant'],
				$this->items->of_order( $this->order() )['items'][0]['item_variant'],
			]
		);
	}

	public function test_a_line_that_woocommerce_cuts_for_stock_is_no_removal() {
		$id = make_product(
			[
				'manage_stock'   => true,
				'stock_quantity' => 5,
			]
		);
		$this->add( $id, 5 );
		$key = key( WC()->cart->get_cart() );
		wc_update_product_stock( $id, 2 );
		WC()->cart->cart_contents[ $key ]['data'] = wc_get_product( $id );

		$this->assertSame( [], $this->changes( fn() => $this->cart() ) );
		$this->assertEquals( 2, WC()->cart->get_cart_contents_count() );
		$this->assertSame(
			[ [ -1.0, 100.0, 0.0 ] ],
			$this->changes( fn() => $this->cart( '/update-item', [ 'key' => $key ] + [ 'quantity' => 1 ] ) )
		);

		// In the classic cart she lowers it herself.
		WC()->cart->cart_contents[ $key ]['quantity'] = 5;
		$this->assertSame( -3.0, $this->changes( fn() => WC()->cart->set_quantity( $key, 2 ) )[0][0] );
	}

	public function test_every_line_of_a_large_change_is_reported_and_an_order_removes_none() {
		$ids = array_slice( wc_get_product( id_of( 'hard-2800' ) )->get_children(), 0, 60 );
		$ids = array_slice( array_filter( $ids, fn( $id ) => wc_get_product( $id )->is_in_stock() ), 0, 20 );

		$this->assertCount( 20, $this->changes( fn() => array_map( WC()->cart->add_to_cart( ... ), $ids ) ) );
		$this->assertSame( [], $this->changes( fn() => [ WC()->cart->empty_cart(), WC()->cart->calculate_totals() ] ) );
	}

	public function test_a_checkout_begins_once_for_one_cart() {
		$is_repeat = fn() => ( new CheckoutEvents( $this->items ) )->begin()['isRepeat'];
		$id        = make_product();
		$this->add( $id );

		$_SERVER['HTTP_SEC_PURPOSE'] = 'prefetch';
		$is_repeat();
		unset( $_SERVER['HTTP_SEC_PURPOSE'] );
		$this->assertSame( [ false, true ], [ $is_repeat(), $is_repeat() ] );

		WC()->cart->apply_coupon( 'WELCOME10' );
		$this->assertTrue( $is_repeat() );
		$this->add( $id );
		$this->assertFalse( $is_repeat() );

		WC()->cart->empty_cart();
		$this->add( $id, 2 );
		$this->assertFalse( $is_repeat() );
	}

	public function test_a_shop_that_is_coming_soon_prints_no_event() {
		$pages = new PageEvents(
			$this->items,
			Plugin::subject( ProductSubject::class )->forms,
			new CheckoutEvents( $this->items ),
			new PurchaseEvents( $this->items )
		);
		$print = function () use ( $pages ) {
			ob_start();
			$pages->print_event();
			return ob_get_clean();
		};
		// phpcs:disable WordPress.WP.DiscouragedFunctions -- The page's own query is what is played.
		query_posts( 's=bottle' );
		$open = $print();
		update_option( 'woocommerce_coming_soon', 'yes' );
		$closed = $print();
		wp_reset_query();

		$this->assertStringContainsString( '"search_term":"bottle"', $open );
		$this->assertSame( '', $closed );
	}

	public function test_only_someone_who_may_see_an_order_gets_its_purchase_and_only_once() {
		$this->add( make_product() );
		$customer = make_user( 'customer' );
		$gets     = function ( $order, $more = '' ) {
			set_query_var( 'order-received', $order->get_id() );
			$_GET['key'] = $order->get_order_key() . $more;
			return null !== ( new PurchaseEvents( $this->items ) )->claim();
		};
		$own      = $this->order( [ 'customer_id' => $customer ] );
		$old      = $this->order( [ 'date_created' => time() - HOUR_IN_SECONDS ] );

		$this->assertSame( [ false, false ], [ $gets( $own ), $gets( $old ) ] );
		wp_set_current_user( $customer );
		$this->assertSame( [ false, true, false ], [ $gets( $own, 'x' ), $gets( $own ), $gets( $own ) ] );
	}
}
