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

	public function test_views_are_noted_only_once_the_site_has_such_a_grid() {
		$is_noted = function ( $content ) {
			delete_option( RecentlyViewed::IN_USE );
			wp_insert_post( wp_slash( [ 'post_content' => $content ] ) );
			return (bool) get_option( RecentlyViewed::IN_USE );
		};

		$this->assertTrue( $is_noted( '<!-- wp:vitrin/product-grid {"kind":"recently-viewed"} /-->' ) );
		$this->assertTrue( $is_noted( '[vitrin_product_grid kind="recently-viewed"]' ) );
		$this->assertFalse( $is_noted( '<!-- wp:vitrin/product-grid /--> recently-viewed' ) );
		// As a widget or a theme's file would have it.
		$this->sealed();
		$this->assertNotFalse( get_option( RecentlyViewed::IN_USE ) );
	}
}
