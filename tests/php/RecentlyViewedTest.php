<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Grids\RecentlyViewed;

final class RecentlyViewedTest extends ShopTestCase {
	private function sealed( $attributes = [], $inner = '' ) {
		$html = do_blocks(
			get_comment_delimited_block_content(
				'vitrin/product-grid',
				$attributes + [ 'kind' => 'recently-viewed' ],
				$inner
			)
		);
		// The page has nothing that could show.
		$this->assertMatchesRegularExpression( '#^<div [^<>]* hidden [^<>]*></div>$#', $html );

		return $this->texts( $html, '//@data-block' )[0];
	}

	private function ask( $ids, $block ) {
		$ids = implode( ',', $ids );
		return $this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, compact( 'ids', 'block' ) )->get_data();
	}

	public function test_lists_what_the_shop_shows_in_the_order_asked_for_and_names_what_is_deleted() {
		$ids   = array_map( 'id_of', [ 'woo-cap', 'ribbed-vase', 'woo-belt' ] );
		$block = $this->sealed(
			[
				'heading' => 'Seen',
				'perPage' => 2,
				'orderBy' => 'title',
				'paging'  => 'button',
			]
		);

		$answer = $this->ask( [ 99999999, ...make_secrets(), ...$ids ], $block );

		$this->assertSame( [ 'Seen', 'Cap', 'Ribbed Vase' ], $this->texts( $answer['html'], '//h2|//h3' ) );
		$this->assertSame( [], $this->texts( $answer['html'], '.vitrin-pager' ) );
		$this->assertContains( 99999999, $answer['gone'] );
		$this->assertSame( '', $this->ask( [ 99999999 ], $block )['html'] );
	}

	public function test_uses_the_grids_own_card_with_its_styles_or_else_the_shops() {
		update_option( 'vitrin_card', '<!-- wp:vitrin/card-price /-->', true );
		$own = '<!-- wp:vitrin/card-title /--><!-- wp:paragraph {"style":{"elements":{"link":{"color":{"text":"#123456"}}}}} --><p>Seen</p><!-- /wp:paragraph -->';
		$cap = [ id_of( 'woo-cap' ) ];

		$of_shop = $this->ask( $cap, $this->sealed( [ 'layout' => 'slider' ] ) )['html'];
		$of_grid = $this->ask( $cap, $this->sealed( [], $own ) )['html'];

		$this->assertCount( 1, $this->texts( $of_shop, '.vitrin-slider//li/*[contains(@class,"card-price")]' ) );
		$this->assertSame( [], $this->texts( $of_shop, '.vitrin-card__title' ) );
		$this->assertSame( [ 'Cap' ], $this->texts( $of_grid, '.vitrin-card__title' ) );
		$this->assertSame( 1, preg_match( '/<p class="[^"]*(wp-elements-\w+-\w+)/', $of_grid, $class ) );
		$this->assertMatchesRegularExpression( "/\.$class[1] a[^}]*#123456/", $of_grid );
	}

	public function test_renders_only_a_block_that_the_site_has_sealed() {
		$block = $this->sealed();
		$this->assertSame( $block, $this->sealed() );

		$plain = wp_json_encode( [ 'blockName' => 'vitrin/product-grid' ] );
		foreach ( [ substr( $block, 0, -4 ), strrev( $block ), '', $plain, [ $block ] ] as $other ) {
			$this->assertSame( 'vitrin_unknown_block', $this->ask( [ id_of( 'woo-cap' ) ], $other )['code'] );
		}
	}

	public function test_views_are_noted_only_while_the_site_has_such_a_grid() {
		$grid     = '<!-- wp:vitrin/product-grid {"kind":"recently-viewed"} /-->';
		$is_noted = fn() => (bool) get_option( RecentlyViewed::IN_USE );
		$publish  = function ( $post_content, $post_status = 'publish' ) {
			delete_option( RecentlyViewed::IN_USE );
			return wp_insert_post( wp_slash( compact( 'post_content', 'post_status' ) ) );
		};

		$publish( $grid, 'draft' );
		$this->assertFalse( $is_noted() );
		$publish( '<!-- wp:vitrin/product-grid /--> recently-viewed' );
		$this->assertFalse( $is_noted() );
		$publish( '[vitrin_product_grid kind="recently-viewed"]' );
		$this->assertTrue( $is_noted() );

		$removals = [
			'edited'   => fn( $id ) => wp_update_post( [ 'post_content' => 'Gone' ] + [ 'ID' => $id ] ),
			'binned'   => fn( $id ) => wp_trash_post( $id ),
			'deleted'  => fn( $id ) => wp_delete_post( $id, true ),
			'restored' => fn( $id ) => wp_set_object_terms( $id, 'vitrin-kept-theme', 'wp_theme' ),
		];
		foreach ( $removals as $how => $remove ) {
			$id = $publish( $grid );
			wp_set_object_terms( $id, get_stylesheet(), 'wp_theme' );
			$this->assertTrue( $is_noted(), $how );
			$remove( $id );
			$this->assertFalse( $is_noted(), $how );
		}

		// As another post, a widget or a theme's file would have it.
		$this->sealed();
		$this->assertTrue( $is_noted() );
	}
}
