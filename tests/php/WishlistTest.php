<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Wishlist\Wishlists;

final class WishlistTest extends ShopTestCase {
	private function saved( $change = null ) {
		return array_column( $this->rest( $change ? 'POST' : 'GET', '/vitrin/v1/wishlist', $change )->get_data()['items'], 'id' );
	}

	public function test_a_customer_can_neither_read_nor_change_anothers() {
		[ $one, $other, $id ] = [ make_user( 'customer' ), make_user( 'subscriber' ), id_of( 'milk-bottle' ) ];
		$this->assertSame( 401, $this->rest( 'POST', '/vitrin/v1/wishlist', [ 'add' => [ $id ] ] )->get_status() );

		wp_set_current_user( $one );
		$this->saved( [ 'add' => [ $id ] ] );
		wp_set_current_user( $other );
		$this->assertSame(
			[],
			$this->saved(
				[
					'remove'  => [ $id ],
					'user_id' => $one,
				]
			)
		);
		wp_set_current_user( $one );
		$this->assertSame( [ $id ], $this->saved() );
	}

	public function test_what_is_hidden_drops_out_and_comes_back() {
		wp_set_current_user( make_user( 'customer' ) );
		$ids = [ make_product(), make_product(), id_of( 'woo-hoodie-green' ) ];
		$this->assertCount( 3, $this->saved( [ 'add' => [ ...$ids, make_product( [ 'status' => 'draft' ] ), (int) get_option( 'page_on_front' ) ] ] ) );

		change_product( $ids[0], [ 'catalog_visibility' => 'hidden' ] );
		wp_delete_post( $ids[1], true );
		change_product( id_of( 'woo-hoodie' ), [ 'status' => 'private' ] );
		$this->assertSame( [], $this->saved() );
		$this->assertSame( [], $this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, [ 'ids' => implode( ',', $ids ) ] )->get_data()['cards'] );

		change_product( $ids[0], [ 'catalog_visibility' => 'search' ] );
		$this->assertSame( [ $ids[0] ], $this->saved() );
	}

	public function test_its_cards_read_the_price_history_once() {
		$ids   = [ make_product( [ 'sale_price' => '40' ] ), make_product( [ 'sale_price' => '50' ] ) ];
		$reads = 0;
		add_filter(
			'query',
			function ( $sql ) use ( &$reads ) {
				$reads += (int) str_contains( $sql, 'vitrin_prices' );
				return $sql;
			}
		);

		$this->assertCount( 2, $this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, [ 'ids' => implode( ',', $ids ) ] )->get_data()['cards'] );
		$this->assertSame( 1, $reads );
	}

	public function test_it_holds_500() {
		wp_set_current_user( make_user( 'customer' ) );
		$ids = wc_get_product( id_of( 'hard-2800' ) )->get_children();

		$this->assertCount( 500, $this->saved( [ 'add' => array_slice( $ids, 0, 500 ) ] ) );
		$this->assertStringContainsString( '500', $this->rest( 'POST', '/vitrin/v1/wishlist', [ 'add' => [ $ids[500] ] ] )->get_data()['message'] );
	}

	public function test_personal_data_is_exported_and_erased() {
		$user = make_user( 'customer' );
		( new Wishlists() )->add( $user, [ id_of( 'milk-bottle' ) => time() ] );
		$run = fn( $role ) => apply_filters( "wp_privacy_personal_data_$role", [] )['vitrin-wishlist']['callback']( 'customer@example.com', 1 );

		$this->assertSame( 'Milk Bottle', $run( 'exporters' )['data'][0]['data'][0]['value'] );
		$this->assertTrue( $run( 'erasers' )['items_removed'] );
		$this->assertSame( [], $run( 'exporters' )['data'] );
	}
}
