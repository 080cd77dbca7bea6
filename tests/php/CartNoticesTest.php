<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use WC_Cart_Session;

/** The shopper is told of every change to her cart that she did not ask for. */
final class CartNoticesTest extends ShopTestCase {
	protected function tearDown(): void {
		WC()->session->set( 'vitrin_cart_notices', null );
		parent::tearDown();
	}

	/** The notices of the cart as the next request reads it from the session. */
	private function notices() {
		WC()->cart->set_cart_contents( [] );
		( new WC_Cart_Session( WC()->cart ) )->get_cart_from_session();
		return $this->cart()['extensions']['vitrin']['notices'];
	}

	private function stocked( $quantity ) {
		return make_product(
			[
				'name'           => 'Cup & Saucer',
				'manage_stock'   => true,
				'stock_quantity' => $quantity,
			]
		);
	}

	public function test_a_line_that_is_cut_to_the_stock_is_told_until_the_next_change() {
		$id = $this->stocked( 8 );
		$this->add( $id, 5 );
		change_product( $id, [ 'stock_quantity' => 2 ] );
		$text = 'There is not enough of “Cup & Saucer” in stock, so its quantity was changed from 5 to 2.';

		$this->assertSame( [ $text => true ], array_column( $this->notices(), 'isNew', 'text' ) );
		$this->assertSame( [ $text => false ], array_column( $this->notices(), 'isNew', 'text' ) );
		$this->assertSame( [], $this->add( make_product() )['extensions']['vitrin']['notices'] );
	}

	public function test_a_cut_by_another_caller_of_the_store_api_is_told_above_the_checkout() {
		$id = make_product();
		$this->add( $id, 3 );
		change_product( $id, [ 'sold_individually' => true ] );
		( new WC_Cart_Session( WC()->cart ) )->get_cart_from_session();
		$this->rest( 'GET', '/wc/store/v1/cart' );

		// phpcs:ignore WordPress.NamingConventions.ValidHookName
		$above = fn() => apply_filters( 'render_block_woocommerce/checkout', '' );
		$this->assertStringContainsString( 'was changed from 3 to 1', $above() );
		$this->assertSame( '', $above() );
	}

	public function test_her_own_changes_are_not_told() {
		$key = $this->add( $this->stocked( 5 ), 5 )['items'][0]['key'];
		$this->cart( '/update-item', compact( 'key' ) + [ 'quantity' => 2 ] );
		$this->cart( '/update-item', compact( 'key' ) + [ 'quantity' => 5 ] );

		$this->assertSame( [], $this->notices() );
	}

	public function test_a_product_that_is_deleted_or_withdrawn_is_told() {
		[ $deleted, $withdrawn ] = [ make_product(), make_product( [ 'name' => 'Old Hat' ] ) ];
		$this->add( $deleted );
		$this->add( $withdrawn );
		wp_delete_post( $deleted, true );
		change_product( $withdrawn, [ 'status' => 'draft' ] );

		$told = implode( ' ', array_column( $this->notices(), 'text' ) );
		$this->assertStringContainsString( 'no longer sold', $told );
		$this->assertStringContainsString( 'Old Hat has been removed from your cart', $told );
		$this->assertSame( [ false, false ], array_column( $this->notices(), 'isNew' ) );
	}
}
