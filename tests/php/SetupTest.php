<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Setup\CardImageBackfill;
use Vitrin\Setup\StorefrontSetup;

final class SetupTest extends SetupTestCase {
	public function test_restoring_leaves_every_row_as_it_was_even_after_applying_twice() {
		$before = $this->everything();

		$this->change( 'apply' );
		$parts = $this->change( 'apply' )->get_data()['parts'];
		$this->assertSame( array_fill( 0, 7, true ), array_column( $parts, 'isApplied' ) );
		$this->assertStringContainsString( 'wp:vitrin/mini-cart', $this->header()->content );
		$this->assertStringContainsString(
			'wp:vitrin/add-to-cart',
			get_block_template( 'twentytwentyfive//single-product' )->content
		);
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

		( new StorefrontSetup() )->pause();
		$this->assertStringContainsString( 'Mine: header', $this->header()->content );
		$this->edit( $this->header()->wp_id, 'Meanwhile' );

		( new StorefrontSetup() )->resume();
		$this->assertSame( $ours, $this->header()->wp_id );
		$this->change( 'restore' );
		$this->assertSame( 'Meanwhile', $this->header()->content );
	}

	public function test_a_front_page_chosen_after_home_ends_its_use_and_stays_on_restoring() {
		$this->change( 'apply', [ 'home' ] );
		$hers = get_page_by_path( 'journal' )->ID;
		update_option( 'page_on_front', $hers );

		$this->assertSame(
			[ false, false, true ],
			array_map(
				fn( $field ) => $this->state( 'home', $field ),
				[ 'isApplied', 'isPartlyApplied', 'canRestore' ]
			)
		);
		$this->change( 'restore' );
		$this->assertSame( [ 'page', $hers ], [ get_option( 'show_on_front' ), (int) get_option( 'page_on_front' ) ] );

		$this->change( 'apply', [ 'home' ] );
		update_option( 'show_on_front', 'posts' );
		$this->assertFalse( $this->state( 'home' ) );
		$this->change( 'restore' );
		$this->assertSame( 'posts', get_option( 'show_on_front' ) );
	}

	public function test_a_template_or_setting_changed_since_is_told_and_stays_on_restoring() {
		$this->change( 'apply', [ 'header', 'checkout' ] );
		$ours = $this->header()->wp_id;
		wp_delete_post( $ours, true );
		$this->own( 'wp_template_part', 'header', 'twentytwentyfive' );
		$this->edit( $this->header()->wp_id, 'Newer' );
		update_option( 'vitrin_settings', [ 'checkoutTermsPopup' => false ] + get_option( 'vitrin_settings' ) );

		$this->assertSame(
			[ false, false, true ],
			[ $this->state( 'header' ), $this->state( 'checkout' ), $this->state( 'checkout', 'isPartlyApplied' ) ]
		);
		$this->change( 'restore' );

		$this->assertSame( 'Newer', $this->header()->content );
		$this->assertCount(
			1,
			preg_grep( '/Mine: header/', array_column( get_block_templates( [], 'wp_template_part' ), 'content' ) )
		);
		$this->assertEquals(
			array_fill_keys( [ 'dress_checkout', 'checkoutTermsPopup' ], false ),
			get_option( 'vitrin_settings' )
		);
	}

	public function test_the_posts_get_a_page_when_home_takes_their_place() {
		update_option( 'show_on_front', 'posts' );
		$before = $this->everything();

		$this->change( 'apply', [ 'home' ] );
		$this->assertSame(
			[ 'Blog', 'publish' ],
			array_map(
				fn( $field ) => get_post_field( $field, (int) get_option( 'page_for_posts' ) ),
				[ 'post_title', 'post_status' ]
			)
		);

		$this->change( 'restore' );
		$this->assertSame( $before, $this->everything() );
	}

	/** @requires extension gd */
	public function test_a_picture_from_before_vitrin_gets_the_cards_size() {
		$product = make_product();
		$file    = wp_upload_dir()['path'] . '/before-vitrin.png';
		imagepng( imagecreatetruecolor( 500, 500 ), $file );
		$picture = wp_insert_attachment( [ 'post_mime_type' => 'image/png' ], $file );
		wp_update_attachment_metadata(
			$picture,
			array_fill_keys( [ 'width', 'height' ], 500 ) + [ 'file' => _wp_relative_upload_path( $file ) ]
		);
		update_post_meta( $product, '_product_image_gallery', (string) $picture );
		update_option( 'vitrin_pictures', $product - 1 );

		( new CardImageBackfill() )->work();

		$sizes = wp_get_attachment_metadata( $picture )['sizes'] ?? [];
		wp_delete_attachment( $picture, true );
		$this->assertSame( [ 'vitrin-card' => 400 ], wp_list_pluck( $sizes, 'width' ) );
	}

	public function test_a_part_that_cannot_be_saved_is_undone_and_says_why() {
		$before = $this->everything();
		add_filter(
			'wp_insert_post_empty_content',
			fn( $is_empty, $post ) => 'taxonomy-product_tag' === ( $post['post_name'] ?? '' ),
			10,
			2
		);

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
