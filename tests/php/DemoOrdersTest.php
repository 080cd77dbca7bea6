<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Automattic\WooCommerce\StoreApi\Utilities\CartController;
use Automattic\WooCommerce\StoreApi\Utilities\QuantityLimits;

/**
 * A payment defines WOOCOMMERCE_CHECKOUT, and every later test in the same process would be on the checkout page.
 *
 * @runTestsInSeparateProcesses
 * @preserveGlobalState disabled
 */
final class DemoOrdersTest extends ShopTestCase {
	private const LINES_PER_ORDER = 25;

	private const ADDRESS = [
		'first_name' => 'Test',
		'last_name'  => 'Shopper',
		'address_1'  => 'Testgatan 1',
		'postcode'   => '111 22',
		'city'       => 'Stockholm',
		'country'    => 'SE',
		'email'      => 'shopper@example.com',
	];

	/** What goes in the cart for a product: itself, or its first and its last variation that is in stock. */
	private function units_of( $product ) {
		if ( ! $product->is_type( 'variable' ) ) {
			return [ $product ];
		}
		$first = function ( $ids ) {
			foreach ( $ids as $id ) {
				if ( wc_get_product( $id )->is_in_stock() ) {
					return $id;
				}
			}
		};
		$ids   = $product->get_children();
		return array_map( 'wc_get_product', array_unique( [ $first( $ids ), $first( array_reverse( $ids ) ) ] ) );
	}

	/** A value for each attribute that the variation leaves open. */
	private function choices_for( $unit ) {
		$choices = [];
		foreach ( $unit->is_type( 'variation' ) ? array_keys( $unit->get_attributes(), '', true ) : [] as $name ) {
			$choices[] = [
				'attribute' => "attribute_$name",
				'value'     => wc_get_product( $unit->get_parent_id() )->get_attributes()[ $name ]->get_slugs()[0],
			];
		}
		return $choices;
	}

	private function check_out() {
		$response = $this->rest(
			'POST',
			'/wc/store/v1/checkout',
			[
				'billing_address'  => self::ADDRESS,
				'shipping_address' => self::ADDRESS,
				'payment_method'   => 'bacs',
			]
		);
		// The route keeps its order for the rest of the request, which here is the whole test.
		$route = rest_get_server()->get_routes()['/wc/store/v1/checkout'][0]['callback'][0];
		( new \ReflectionProperty( $route, 'order' ) )->setValue( $route, null );
		return $response;
	}

	private function order( $units ) {
		$wanted = [];
		foreach ( $units as $unit ) {
			$wanted[ $unit->get_id() ] = (float) ( new QuantityLimits() )->get_add_to_cart_limits( $unit )['minimum'];
			( new CartController() )->add_to_cart(
				[
					'id'        => $unit->get_id(),
					'quantity'  => $wanted[ $unit->get_id() ],
					'variation' => $this->choices_for( $unit ),
				]
			);
		}
		$total    = $this->cart()['totals']['total_price'];
		$response = $this->check_out();
		$this->assertSame( 200, $response->get_status(), $response->get_data()['message'] ?? '' );

		$order = wc_get_order( $response->get_data()['order_id'] );
		$lines = [];
		foreach ( $order->get_items() as $line ) {
			$lines[ $line->get_product()->get_id() ] = (float) $line->get_quantity();
		}
		$this->assertSame(
			[ 'on-hold', $total, $wanted ],
			[ $order->get_status(), (string) round( 100 * $order->get_total() ), $lines ]
		);
		foreach ( array_filter( $units, fn( $unit ) => $unit->managing_stock() ) as $unit ) {
			$this->assertEquals(
				$unit->get_stock_quantity() - $wanted[ $unit->get_id() ],
				wc_get_product( $unit->get_id() )->get_stock_quantity(),
				$unit->get_name()
			);
		}
	}

	public function test_every_product_on_offer_can_be_ordered_and_its_stock_goes_down() {
		// A group is bought as its children, which are here in their own right, and an external product elsewhere.
		$offered = wc_get_products(
			[
				'status'       => 'publish',
				'type'         => [ 'simple', 'variable' ],
				'stock_status' => 'instock',
				'limit'        => -1,
			]
		);
		$units   = array_merge( ...array_map( $this->units_of( ... ), $offered ) );
		$this->assertGreaterThan( 120, count( $offered ) );
		$this->assertGreaterThan( 90, count( array_filter( $units, fn( $unit ) => $unit->managing_stock() ) ) );

		array_map( $this->order( ... ), array_chunk( $units, self::LINES_PER_ORDER ) );
	}

	public function test_a_cart_can_be_changed_and_ordered_after_a_payment_has_failed() {
		$decline = fn() => throw new \Exception( 'Declined' );
		add_action( 'woocommerce_rest_checkout_process_payment_with_context', $decline, 0 );
		$this->add( id_of( 'hard-sweater' ) );
		$this->assertSame( 'Declined', $this->check_out()->get_data()['message'] );

		remove_action( 'woocommerce_rest_checkout_process_payment_with_context', $decline, 0 );
		WC()->cart->set_cart_contents( [] );
		$this->order( [ wc_get_product( id_of( 'hard-last-three' ) ) ] );
	}

	public function test_stock_is_held_at_checkout_wherever_the_database_can_do_it() {
		$this->assertSame(
			defined( 'SQLITE_DB_DROPIN_VERSION' ) ? '' : '60',
			get_option( 'woocommerce_hold_stock_minutes' )
		);
	}
}
