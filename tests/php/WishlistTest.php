<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Wishlist\Wishlists;
use WC_Product_Attribute;

final class WishlistTest extends ShopTestCase {
	private function saved( $change = null ) {
		return array_column(
			$this->rest( $change ? 'POST' : 'GET', '/vitrin/v1/wishlist', $change )->get_data()['items'],
			'id'
		);
	}

	private function cards( ...$keys ) {
		return $this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, [ 'ids' => implode( ',', $keys ) ] )->get_data();
	}

	/** A variation that takes any of these sizes. */
	private function any_of( $sizes ) {
		$size = new WC_Product_Attribute();
		$size->set_name( 'Size' );
		$size->set_options( $sizes );
		$size->set_variation( true );

		return wc_get_product(
			make_variable( [ [ 'attributes' => [ 'size' => '' ] ] ], [ 'attributes' => [ $size ] ] )
		)->get_children()[0];
	}

	public function test_a_choice_is_kept_shown_and_goes_to_the_cart() {
		wp_set_current_user( make_user( 'customer' ) );
		$sizes = [ 'Blå', '6½', '10"', 'A & B', '1,5', '42' ];
		$id    = $this->any_of( $sizes );
		$keys  = array_map( fn( $size ) => "$id:attribute_size=" . rawurlencode( $size ), $sizes );

		$items = $this->rest( 'POST', '/vitrin/v1/wishlist', [ 'add' => $keys ] )->get_data()['items'];
		$this->assertSame( $sizes, array_column( array_column( $items, 'choice' ), 'attribute_size' ) );

		$cards = $this->cards( ...$keys )['cards'];
		$this->assertSame(
			array_map( fn( $size ) => "$size · In stock", $sizes ),
			$this->texts( implode( '', array_column( $cards, 'html' ) ), '.vitrin-wishlist__details' )
		);
		foreach ( $cards as $card ) {
			$this->cart( '/add-item', wp_array_slice_assoc( $card, [ 'id', 'quantity', 'variation' ] ) );
		}
		$this->assertSame(
			$sizes,
			array_column( array_column( WC()->cart->get_cart(), 'variation' ), 'attribute_size' )
		);

		$this->assertCount( 5, $this->saved( [ 'remove' => [ $keys[3], "$id:" ] ] ) );
		$this->assertSame( [], $this->saved( [ 'remove' => [ $id ] ] ) );
	}

	public function test_a_size_that_is_no_longer_offered_must_be_chosen_again() {
		$id = $this->any_of( [ 'S' ] );

		$this->assertSame(
			[ 1.0, 0.0, 0.0 ],
			array_column( $this->cards( "$id:attribute_size=S", "$id:attribute_size=XL", $id )['cards'], 'quantity' )
		);
	}

	public function test_what_is_no_item_is_refused_and_changes_nothing() {
		wp_set_current_user( make_user( 'customer' ) );
		$id = id_of( 'milk-bottle' );

		foreach ( [
			'x',
			-1,
			"$id:size=S",
			"$id:attribute_size=%FF",
			"$id:attribute_size=" . str_repeat( 'x', 1000 ),
		] as $key ) {
			$this->assertSame(
				400,
				$this->rest( 'POST', '/vitrin/v1/wishlist', [ 'add' => [ $id, $key ] ] )->get_status()
			);
		}
		$this->assertSame( [], $this->saved() );
	}

	public function test_only_a_deleted_product_is_gone_and_a_sold_out_one_is_back_with_its_stock() {
		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$ids = [
			make_product( [ 'stock_status' => 'outofstock' ] ),
			make_product( [ 'status' => 'draft' ] ),
			make_product(),
			make_product(),
			make_product(),
		];
		wp_trash_post( $ids[2] );
		add_filter( 'woocommerce_product_is_visible', fn( $is, $id ) => $is && $id !== $ids[3], 10, 2 );
		wp_delete_post( $ids[4], true );
		$this->assertSame( [ [], [ $ids[4] ] ], array_values( $this->cards( ...$ids ) ) );

		// As when a guest's list moves to her account.
		wp_set_current_user( make_user( 'customer' ) );
		$this->assertSame( [], $this->saved( [ 'add' => $ids ] ) );
		change_product( $ids[0], [ 'stock_status' => 'instock' ] );
		$this->assertSame( [ $ids[0] ], $this->saved() );
	}

	public function test_a_read_that_fails_is_an_error_and_not_an_empty_list() {
		global $wpdb, $EZSQL_ERROR; // phpcs:ignore WordPress.NamingConventions.ValidVariableName

		wp_set_current_user( make_user( 'customer' ) );
		$id = id_of( 'milk-bottle' );
		add_filter(
			'query',
			fn( $sql ) => preg_match( '/^SELECT (ID, post_type|item_id)/', $sql ) ? 'SELECT nothing FROM nowhere' : $sql
		);
		$was_quiet = $wpdb->suppress_errors();
		$codes     = [ $this->cards( $id )['code'], $this->rest( 'GET', '/vitrin/v1/wishlist' )->get_data()['code'] ];
		$wpdb->suppress_errors( $was_quiet );
		// phpcs:ignore WordPress.NamingConventions.ValidVariableName, WordPress.WP.GlobalVariablesOverride
		$EZSQL_ERROR = [];

		$this->assertSame( [ 'vitrin_wishlist_failed', 'vitrin_wishlist_failed' ], $codes );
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
		$this->assertCount(
			3,
			$this->saved(
				[ 'add' => [ ...$ids, make_product( [ 'status' => 'draft' ] ), (int) get_option( 'page_on_front' ) ] ]
			)
		);

		change_product( $ids[0], [ 'catalog_visibility' => 'hidden' ] );
		wp_delete_post( $ids[1], true );
		change_product( id_of( 'woo-hoodie' ), [ 'status' => 'private' ] );
		$this->assertSame( [], $this->saved() );
		$this->assertSame(
			[],
			$this->rest(
				'GET',
				'/vitrin/v1/wishlist/cards',
				null,
				[ 'ids' => implode( ',', $ids ) ]
			)->get_data()['cards']
		);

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

		$this->assertCount(
			2,
			$this->rest(
				'GET',
				'/vitrin/v1/wishlist/cards',
				null,
				[ 'ids' => implode( ',', $ids ) ]
			)->get_data()['cards']
		);
		$this->assertSame( 1, $reads );
	}

	public function test_it_holds_500() {
		wp_set_current_user( make_user( 'customer' ) );
		$ids = wc_get_product( id_of( 'hard-2800' ) )->get_children();

		$this->assertCount( 500, $this->saved( [ 'add' => array_slice( $ids, 0, 500 ) ] ) );
		$this->assertStringContainsString(
			'500',
			$this->rest( 'POST', '/vitrin/v1/wishlist', [ 'add' => [ $ids[500] ] ] )->get_data()['message']
		);
	}

	public function test_personal_data_is_exported_and_erased() {
		$user = make_user( 'customer' );
		( new Wishlists() )->add( $user, [ id_of( 'milk-bottle' ) => time() ] );
		$run = fn( $role ) =>
			apply_filters(
				"wp_privacy_personal_data_$role",
				[]
			)['vitrin-wishlist']['callback']( 'customer@example.com', 1 );

		$this->assertSame( 'Milk Bottle', $run( 'exporters' )['data'][0]['data'][0]['value'] );
		$this->assertTrue( $run( 'erasers' )['items_removed'] );
		$this->assertSame( [], $run( 'exporters' )['data'] );
	}
}
