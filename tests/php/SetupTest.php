<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Setup\Parts;
use Vitrin\Setup\Storefront;

final class SetupTest extends ShopTestCase {
	/** The demo has the storefront applied, so each test starts by being a shop that never had it, with edits of its own. */
	protected function setUp(): void {
		parent::setUp();
		wp_set_current_user( 1 );
		$this->change( 'restore' );
		foreach ( get_posts(
			[
				'post_type'   => [ 'page', 'wp_template', 'wp_template_part' ],
				'post_status' => 'any',
				'meta_key'    => '_vitrin_setup',
				'numberposts' => -1,
			]
		) as $kept ) {
			wp_delete_post( $kept->ID, true );
		}
		$this->own( 'wp_template_part', 'header', 'twentytwentyfive' );
		$this->own( 'wp_template', 'single-product', 'woocommerce/woocommerce' );
		$this->own( 'wp_template', 'archive-product', 'twentytwentyfive' );
		update_option( 'vitrin_settings', [ 'dress_checkout' => false ] );
		update_option( 'show_on_front', 'page' );
		update_option( 'page_on_front', get_page_by_path( 'lookbook' )->ID );
	}

	private function own( $type, $slug, $theme ) {
		$id = wp_insert_post(
			wp_slash(
				[
					'post_type'    => $type,
					'post_name'    => $slug,
					'post_status'  => 'publish',
					'post_content' => 'First draft',
				]
			)
		);
		wp_set_object_terms( $id, $theme, 'wp_theme' );
		$this->edit( $id, "<!-- wp:paragraph {\"a\":\"\\u003c\"} --><p>Mine: $slug \\ Å</p><!-- /wp:paragraph -->" );
	}

	private function edit( $id, $content ) {
		wp_update_post(
			wp_slash(
				[
					'ID'           => $id,
					'post_content' => $content,
				]
			)
		);
	}

	private function change( $verb, $names = Parts::NAMES ) {
		return $this->rest( 'POST', '/vitrin/v1/setup', [ $verb => $names ] );
	}

	private function header() {
		return get_block_template( 'twentytwentyfive//header', 'wp_template_part' );
	}

	private function everything() {
		global $wpdb;

		return [
			$wpdb->get_results( "SELECT * FROM $wpdb->posts WHERE post_type IN ( 'page', 'revision', 'wp_template', 'wp_template_part' ) ORDER BY ID", ARRAY_A ),
			$wpdb->get_results( "SELECT object_id, r.term_taxonomy_id FROM $wpdb->term_relationships r JOIN $wpdb->term_taxonomy t ON t.term_taxonomy_id = r.term_taxonomy_id WHERE taxonomy LIKE 'wp%' ORDER BY 1, 2", ARRAY_A ),
			array_map( 'strval', array_map( 'get_option', [ 'show_on_front', 'page_on_front', 'vitrin_wishlist_page' ] ) ),
			get_option( 'vitrin_settings' ),
		];
	}

	public function test_restoring_leaves_every_row_as_it_was_even_after_applying_twice() {
		$before = $this->everything();

		$this->change( 'apply' );
		$parts = $this->change( 'apply' )->get_data()['parts'];
		$this->assertSame( array_fill( 0, 7, true ), array_column( $parts, 'isApplied' ) );
		$this->assertStringContainsString( 'wp:vitrin/mini-cart', $this->header()->content );
		$this->assertStringContainsString( 'wp:vitrin/add-to-cart', get_block_template( 'twentytwentyfive//single-product' )->content );
		$this->assertTrue( has_block( 'vitrin/product-grid', (int) get_option( 'page_on_front' ) ) );
		$this->assertTrue( get_option( 'vitrin_settings' )['dress_checkout'] );

		$this->change( 'restore' );
		$this->assertSame( $before, $this->everything() );
	}

	public function test_parts_are_applied_and_restored_one_by_one() {
		$this->change( 'apply', [ 'header', 'shop' ] );
		$parts = $this->change( 'restore', [ 'header' ] )->get_data()['parts'];

		$this->assertSame( [ 'shop' ], array_keys( array_filter( array_column( $parts, 'isApplied', 'name' ) ) ) );
		$this->assertStringContainsString( 'Mine: header', $this->header()->content );
	}

	public function test_edits_to_our_header_and_home_page_come_back_when_they_are_applied_again() {
		$this->change( 'apply' );
		$home = (int) get_option( 'page_on_front' );
		$this->edit( $this->header()->wp_id, 'Edited' );
		$this->edit( $home, 'Edited' );

		$this->change( 'restore' );
		$this->assertStringContainsString( 'Mine: header', $this->header()->content );
		$this->assertSame( 'draft', get_post_status( $home ) );

		$this->change( 'apply' );
		$this->assertSame( 'Edited', $this->header()->content );
		$this->assertSame( [ $home, 'publish' ], [ (int) get_option( 'page_on_front' ), get_post_status( $home ) ] );
	}

	public function test_the_owners_templates_stand_in_while_vitrin_is_off_and_keep_their_edits() {
		$this->change( 'apply' );
		$ours = $this->header()->wp_id;

		( new Storefront() )->pause();
		$this->assertStringContainsString( 'Mine: header', $this->header()->content );
		$this->edit( $this->header()->wp_id, 'Meanwhile' );

		( new Storefront() )->resume();
		$this->assertSame( $ours, $this->header()->wp_id );
		$this->change( 'restore' );
		$this->assertSame( 'Meanwhile', $this->header()->content );
	}

	public function test_a_part_that_cannot_be_saved_is_undone_and_says_why() {
		$before = $this->everything();
		add_filter( 'wp_insert_post_empty_content', fn( $is_empty, $post ) => 'taxonomy-product_tag' === ( $post['post_name'] ?? '' ), 10, 2 );

		$response = $this->change( 'apply', [ 'shop' ] );

		$this->assertSame( 500, $response->get_status() );
		$this->assertStringContainsString( 'Not every part could be changed', $response->get_data()['message'] );
		$this->assertSame( $before, $this->everything() );
	}

	public function test_a_wishlist_page_that_the_shop_has_is_used_and_left_alone() {
		wp_insert_post(
			[
				'post_type'    => 'page',
				'post_status'  => 'publish',
				'post_content' => '<!-- wp:vitrin/wishlist /-->',
			]
		);
		$before = $this->everything();

		foreach ( [ 'apply', 'restore' ] as $verb ) {
			$this->assertSame( 200, $this->change( $verb, [ 'wishlist' ] )->get_status() );
			$this->assertSame( $before, $this->everything() );
		}
	}

	public function test_a_second_request_waits_its_turn() {
		\WP_Upgrader::create_lock( 'vitrin_setup' );

		$this->assertSame( 409, $this->change( 'apply' )->get_status() );
	}

	public function test_only_an_administrator_may_and_only_known_parts() {
		$before = $this->everything();
		$this->assertSame( 400, $this->change( 'apply', [ 'header', 'sidebar' ] )->get_status() );
		foreach ( [
			401 => 0,
			403 => make_user( 'shop_manager' ),
		] as $status => $user ) {
			wp_set_current_user( $user );
			$this->assertSame( $status, $this->change( 'apply' )->get_status() );
		}
		$this->assertSame( $before, $this->everything() );
	}
}
