<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class PagingTest extends ArchiveTestCase {
	public function test_60_equal_products_each_appear_once_in_every_order() {
		$props = [
			'category_ids' => [ term_id( 'Equal', 'product_cat' ) ],
			'date_created' => '2020-01-01',
		];
		$ids   = array_map( fn() => make_product( $props ), range( 1, 60 ) );

		foreach ( [ 'menu_order', 'price', 'price-desc', 'date', 'popularity', 'rating', 'rand', 'nonsense' ] as $order ) {
			$pages = array_map( fn( $page ) => $this->ids( $this->open( "/product-category/equal/page/$page/?orderby=$order" ) ), [ 1, 2, 3 ] );
			$this->assertEqualsCanonicalizing( $ids, array_merge( ...$pages ), $order );
		}
		$this->assertSame( [ '48 of 60' ], $this->texts( $this->open( '/product-category/equal/page/2/' ), '.vitrin-pager__progress' ) );

		$grid = [
			'kind'    => 'category',
			'termIds' => $props['category_ids'],
			'perPage' => 25,
			'paging'  => 'button',
		];
		$seen = [];
		for ( $url = '/lookbook/'; $url; $url = strtok( $this->texts( $html, '.vitrin-pager__more/@href' )[0] ?? '', '#' ) ) {
			$this->open( $url );
			$html = $this->block( 'product-grid', $grid );
			array_push( $seen, ...$this->ids( $html ) );
		}
		$this->assertEqualsCanonicalizing( $ids, $seen );
	}

	public function test_a_grid_past_its_end_shows_its_last_page() {
		$grid = [
			'kind'       => 'handpicked',
			'productIds' => [ id_of( 'hard-kal' ), id_of( 'hard-kaal' ), id_of( 'hard-sweater' ) ],
			'perPage'    => 2,
			'paging'     => 'links',
		];

		$this->open( '/lookbook/?page-' . \Vitrin\Lists\Pager::key_of( $grid ) . '=1e30' );
		$this->assertSame( [ id_of( 'hard-sweater' ) ], $this->listed( $grid ) );
	}

	public function test_the_archives_blocks_work_on_any_page() {
		$this->open( '/lookbook/?filter_color=red&filter_size=medium&categories=hard-cases' );

		$this->assertSame( [ '1 product' ], $this->texts( $this->block( 'shop-toolbar' ), '.vitrin-toolbar__count' ) );
		$this->assertSame( [ id_of( 'hard-any-size' ) ], $this->listed( [ 'kind' => 'archive' ] ) );
		$this->assertSame( [ 'Price', 'Size' ], $this->texts( $this->block( 'product-filters', [ 'filters' => [ 'price', 'gone', 'attribute:size' ] ] ), '//summary' ) );
	}

	public function test_tiles_show_the_chosen_categories_or_the_current_ones_children() {
		$this->open( '/product-category/clothing/' );
		$html = $this->block( 'category-tiles' );

		$this->assertSame( [ 'Accessories', 'Hoodies', 'Tshirts' ], $this->texts( $html, '.vitrin-tile__name' ) );
		$this->assertCount( 3, $this->texts( $html, '//img' ) );
		$this->assertSame( $this->texts( $this->open( '/product-category/hoodies/' ), '.vitrin-toolbar__count' )[0], $this->texts( $html, '.vitrin-tile__count' )[1] );

		$chosen = array_map( fn( $name ) => term_id( $name, 'product_cat' ), [ 'Music', 'Empty', 'Clothing' ] );
		$this->assertSame( [ 'Music', 'Clothing' ], $this->texts( $this->block( 'category-tiles', [ 'termIds' => $chosen ] ), '.vitrin-tile__name' ) );
	}
}
