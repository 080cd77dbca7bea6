<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Patterns\PatternSamples;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;

/** The side doors by which something that a guest may not see could show. */
final class HiddenProductsTest extends ShopTestCase {
	private function search( $query ) {
		return $this->rest( 'GET', '/vitrin/v1/search', null, compact( 'query' ) )->get_data();
	}

	public function test_a_disabled_variation_lends_a_suggestion_nothing_even_from_a_stale_index() {
		global $wpdb;

		$variation = wc_get_product( id_of( 'woo-hoodie-green' ) );
		Plugin::subject( IndexingSubject::class )->changes->flush();
		$wpdb->update( $wpdb->posts, [ 'post_status' => 'private' ], [ 'ID' => $variation->get_id() ] );
		wp_cache_flush();

		$this->assertSame(
			get_permalink( $variation->get_parent_id() ),
			$this->search( 'woo-hoodie-green' )['suggestions'][0]['url']
		);
	}

	public function test_a_category_of_drafts_is_not_suggested() {
		$id = make_product( [ 'category_ids' => [ term_id( 'Okapi wear', 'product_cat' ) ] ] );
		$this->assertSame( [ 'Okapi wear' ], array_column( $this->search( 'okapi' )['categories'], 'value' ) );

		change_product( $id, [ 'status' => 'draft' ] );
		wc_recount_all_terms();
		$this->assertSame( [], $this->search( 'okapi' )['categories'] );
	}

	public function test_a_disabled_variation_has_no_card_in_a_wishlist() {
		$id    = id_of( 'woo-hoodie-green' );
		$cards = fn() => wp_json_encode(
			$this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, [ 'ids' => (string) $id ] )->get_data()
		);
		$this->assertStringContainsString( 'Green', $cards() );

		change_product( $id, [ 'status' => 'private' ] );
		$this->assertStringNotContainsString( 'Green', $cards() );
	}

	public function test_patterns_borrow_no_picture_of_a_hidden_product() {
		$picture  = (int) get_post_thumbnail_id( id_of( 'ribbed-vase' ) );
		$borrowed = fn() => array_map( PatternSamples::picture( ... ), range( 0, 12 ) );
		$this->assertContains( $picture, $borrowed() );

		foreach ( [ [ 'x', 'visible' ], [ '', 'hidden' ] ] as [ $post_password, $catalog_visibility ] ) {
			change_product( id_of( 'ribbed-vase' ), compact( 'post_password', 'catalog_visibility' ) );
			$this->assertNotContains( $picture, $borrowed() );
		}
	}

	public function test_a_variation_that_a_plugin_has_switched_off_cannot_be_bought() {
		$can_buy = fn() => $this->rest(
			'GET',
			'/vitrin/v1/products/' . id_of( 'woo-hoodie' ) . '/variations/' . id_of( 'woo-hoodie-red' )
		)->get_data()['vitrin']['canBuy'];
		$this->assertTrue( $can_buy() );

		add_filter( 'woocommerce_variation_is_active', '__return_false' );
		$this->assertFalse( $can_buy() );
	}
}
