<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class CartReplyTest extends ShopTestCase {
	public function test_amounts_follow_the_tax_display_of_the_cart() {
		$id   = make_product();
		$cart = $this->add( $id, 3 );
		$this->assertSame(
			[ '100,00 kr', '300,00 kr' ],
			array_values( array_slice( $cart['items'][0]['extensions']['vitrin'], 1, 2 ) )
		);
		$this->assertSame( '300,00 kr', $cart['extensions']['vitrin']['subtotal'] );
		$this->assertFalse( $cart['extensions']['vitrin']['excludesTax'] );

		update_option( 'woocommerce_tax_display_cart', 'excl' );
		$cart = $this->cart();
		$this->assertSame( '240,00 kr', $cart['extensions']['vitrin']['subtotal'] );
		$this->assertTrue( $cart['extensions']['vitrin']['excludesTax'] );
	}

	public function test_lists_coupons_and_the_total_after_them() {
		$this->add( make_product(), 3 );
		$ours = $this->cart( '/apply-coupon', [ 'code' => 'WELCOME10' ] )['extensions']['vitrin'];

		$this->assertSame(
			[
				[
					'code'     => 'welcome10',
					'discount' => '-30,00 kr',
				],
			],
			$ours['coupons']
		);
		$this->assertSame( '270,00 kr', $ours['total'] );
	}

	public function test_other_callers_of_the_store_api_do_not_pay_for_it() {
		$this->add( id_of( 'ribbed-vase' ) );

		$this->assertSame( [], $this->rest( 'GET', '/wc/store/v1/cart' )->get_data()['extensions']->vitrin );
	}

	public function test_cross_sells_are_only_what_can_be_bought_and_is_not_in_the_cart() {
		$linked = [
			make_product(),
			make_product( [ 'stock_status' => 'outofstock' ] ),
			make_product( [ 'status' => 'private' ] ),
			make_product(),
		];
		$this->add( make_product( [ 'cross_sell_ids' => $linked ] ) );
		$html = $this->add( $linked[0] )['extensions']['vitrin']['crossSells'];

		$this->assertSame( [ (string) $linked[3] ], $this->texts( $html, '//@data-product-id' ) );
	}

	private function restore( $key ) {
		return $this->cart(
			'/extensions',
			[
				'namespace' => 'vitrin',
				'data'      => [ 'restore' => $key ],
			]
		);
	}

	public function test_undo_puts_a_line_back_in_its_place_after_woocommerce_forgot_it() {
		$this->add( id_of( 'hard-engraved' ), 2 );
		$before = $this->add( id_of( 'woo-beanie' ) )['items'];
		$this->cart( '/remove-item', [ 'key' => $before[0]['key'] ] );
		WC()->cart->set_removed_cart_contents( [] );

		$this->assertSame( $before, $this->restore( $before[0]['key'] )['items'] );
	}

	public function test_undo_is_refused_when_the_stock_is_gone_or_the_key_unknown() {
		$key = $this->add( id_of( 'hard-last-three' ), 3 )['items'][0]['key'];
		$this->cart( '/remove-item', compact( 'key' ) );
		change_product( id_of( 'hard-last-three' ), [ 'stock_quantity' => 2 ] );

		foreach ( [ $key, 'unknown', [ 'nested' ] ] as $wanted ) {
			$this->assertStringContainsString( 'cannot be put back', $this->restore( $wanted )['message'] );
		}
		$this->assertTrue( WC()->cart->is_empty() );
	}
}
