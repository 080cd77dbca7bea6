<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class ShopTemplatePartTest extends ArchiveTestCase {
	private const PART = 'twentytwentyfive//vitrin-shop';

	private function change( $verb ) {
		wp_set_current_user( 1 );
		$parts = $this->rest( 'POST', '/vitrin/v1/setup', [ $verb => [ 'shop' ] ] )->get_data()['parts'];
		wp_set_current_user( 0 );
		return array_column( $parts, 'isApplied', 'name' )['shop'];
	}

	private function main_query_size( $url ) {
		$this->open( $url );
		return $GLOBALS['wp_the_query']->post_count;
	}

	public function test_one_edit_reaches_the_main_query_of_every_archive() {
		$this->set_page_size( 2 );

		foreach ( [
			'/shop/',
			'/product-category/hoodies/',
			'/product-tag/organic/',
			'/?s=hoodie&post_type=product',
		] as $url ) {
			$this->assertSame( 2, $this->main_query_size( $url ), $url );
		}
	}

	public function test_the_shop_has_products_while_the_part_is_not_saved_and_the_editor_can_save_it() {
		wp_delete_post( get_block_template( self::PART, 'wp_template_part' )->wp_id, true );

		$this->assertSame( 24, $this->main_query_size( '/shop/' ) );
		$this->assertCount( 24, $this->ids( do_blocks( '<!-- wp:template-part {"slug":"vitrin-shop"} /-->' ) ) );

		wp_set_current_user( 1 );
		$route   = '/wp/v2/template-parts/' . self::PART;
		$content = $this->rest( 'GET', $route, null, [ 'context' => 'edit' ] )->get_data()['content']['raw'];
		$this->rest( 'POST', $route, [ 'content' => str_replace( '"perPage":24', '"perPage":3', $content ) ] );
		$this->assertSame( 3, $this->main_query_size( '/shop/' ) );
	}

	public function test_an_edited_part_leaves_with_restore_and_comes_back_with_apply() {
		$this->set_page_size( 5 );

		$this->change( 'restore' );
		$this->assertNotContains(
			'vitrin-shop',
			array_column( get_block_templates( [], 'wp_template_part' ), 'slug' )
		);

		$this->assertTrue( $this->change( 'apply' ) );
		$this->assertSame( 5, $this->main_query_size( '/shop/' ) );
	}

	public function test_a_shop_applied_with_the_blocks_in_each_template_goes_on_working() {
		global $wpdb;

		$part = get_block_template( self::PART, 'wp_template_part' );
		$own  = str_replace( '"perPage":24', '"perPage":7', $part->content );
		foreach ( wp_list_filter( get_block_templates(), [ 'source' => 'custom' ] ) as $template ) {
			$content = preg_replace(
				'#<!-- wp:template-part \{"slug":"vitrin-shop".*?/-->#',
				$own,
				$template->content
			);
			$wpdb->update( $wpdb->posts, [ 'post_content' => $content ], [ 'ID' => $template->wp_id ] );
		}
		wp_delete_post( $part->wp_id, true );
		wp_cache_flush();
		$records                  = get_option( 'vitrin_setup' );
		$records['shop']['slots'] = array_values(
			array_diff( $records['shop']['slots'], [ 'wp_template_part:vitrin-shop' ] )
		);
		update_option( 'vitrin_setup', $records );

		$this->assertSame( 7, $this->main_query_size( '/shop/' ) );
		$this->assertTrue( $this->change( 'apply' ) );
		$this->assertSame( 7, $this->main_query_size( '/product-category/clothing/' ) );
		$this->assertFalse( $this->change( 'restore' ) );
	}
}
