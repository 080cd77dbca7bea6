<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\Selection;

/** @group contract */
final class PagingTest extends CatalogTestCase {
	public function test_60_equal_products_each_appear_once_in_every_order() {
		$props = [
			'category_ids' => [ term_id( 'Equal', 'product_cat' ) ],
			'date_created' => '2020-01-01',
		];
		$ids   = array_map( fn() => make_product( $props ), range( 1, 60 ) );

		foreach ( [
			'menu_order',
			'price',
			'price-desc',
			'date',
			'popularity',
			'rating',
			'rand',
			'nonsense',
		] as $order ) {
			$pages = array_map(
				fn( $page ) => $this->ids( $this->open( "/product-category/equal/page/$page/?orderby=$order" ) ),
				[ 1, 2, 3 ]
			);
			// An order that runs upwards settles a tie by the oldest ID.
			$is_upwards = in_array( $order, [ 'menu_order', 'price', 'rand' ], true );
			$this->assertSame( $is_upwards ? $ids : array_reverse( $ids ), array_merge( ...$pages ), $order );
		}
		$this->assertSame(
			[ '48 of 60' ],
			$this->texts( $this->open( '/product-category/equal/page/2/' ), '.vitrin-pager__progress' )
		);

		$grid = [
			'kind'    => 'category',
			'termIds' => $props['category_ids'],
			'perPage' => 25,
			'paging'  => 'button',
		];
		$seen = [];
		for (
			$url = '/lookbook/'; $url; $url = strtok( $this->texts( $html, '.vitrin-pager__more/@href' )[0] ?? '', '#' )
		) {
			$this->open( $url );
			$html = $this->block( 'product-grid', $grid );
			array_push( $seen, ...$this->ids( $html ) );
		}
		$this->assertSame( array_reverse( $ids ), $seen );
	}

	public function test_each_order_holds_from_one_page_to_the_next() {
		$category = term_id( 'Ranked', 'product_cat' );
		// Each product's place in each order. No two orders are alike, and none follows the IDs.
		$places = [
			'menu_order' => [ 2, 4, 1, 5, 3 ],
			'price'      => [ 3, 1, 5, 2, 4 ],
			'price-desc' => [ 3, 5, 1, 4, 2 ],
			'date'       => [ 4, 2, 3, 1, 5 ],
			'popularity' => [ 5, 3, 2, 4, 1 ],
			'rating'     => [ 1, 5, 4, 3, 2 ],
		];
		$make   = fn( $index ) => make_product(
			[
				'category_ids'   => [ $category ],
				'menu_order'     => $places['menu_order'][ $index ],
				// 4 to 100, so that an order by text would differ.
				'regular_price'  => 4 * $places['price'][ $index ] ** 2,
				'date_created'   => ( 2020 - $places['date'][ $index ] ) . '-01-01',
				'total_sales'    => 12 - $places['popularity'][ $index ],
				'average_rating' => 6 - $places['rating'][ $index ],
			]
		);
		$ids    = array_map( $make, range( 0, 4 ) );
		$this->set_page_size( 2 );

		foreach ( $places as $order => $ranks ) {
			$ranked = array_combine( $ranks, $ids );
			ksort( $ranked );
			$pages = array_map(
				fn( $page ) => $this->ids( $this->open( "/product-category/ranked/page/$page/?orderby=$order" ) ),
				[ 1, 2, 3 ]
			);
			$this->assertSame( array_chunk( $ranked, 2 ), $pages, $order );

			// phpcs:ignore WordPress.Arrays
			$selection = new Selection(
				term_ids: [ $category ],
				order: [
					'price'      => 'price_asc',
					'price-desc' => 'price_desc',
				][ $order ] ?? $order,
				limit: 2
			);
			$this->assertSame(
				$pages,
				array_map(
					fn( $page ) => $this->catalog()->answer( $selection->with( page: $page ) )->ids,
					[ 1, 2, 3 ]
				),
				"A grid by $order"
			);
		}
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
		$this->assertSame(
			[ 'Price', 'Size' ],
			$this->texts(
				$this->block( 'product-filters', [ 'filters' => [ 'price', 'gone', 'attribute:size' ] ] ),
				'//summary'
			)
		);
	}

	public function test_tiles_show_the_chosen_categories_or_the_current_ones_children() {
		$this->open( '/product-category/clothing/' );
		$html = $this->block( 'category-tiles' );

		$this->assertSame( [ 'Accessories', 'Hoodies', 'Tshirts' ], $this->texts( $html, '.vitrin-tile__name' ) );
		$this->assertCount( 3, $this->texts( $html, '//img' ) );
		$this->assertSame(
			$this->texts( $this->open( '/product-category/hoodies/' ), '.vitrin-toolbar__count' )[0],
			$this->texts( $html, '.vitrin-tile__count' )[1]
		);

		$chosen = array_map( fn( $name ) => term_id( $name, 'product_cat' ), [ 'Music', 'Empty', 'Clothing' ] );
		$this->assertSame(
			[ 'Music', 'Clothing' ],
			$this->texts( $this->block( 'category-tiles', [ 'termIds' => $chosen ] ), '.vitrin-tile__name' )
		);
	}
}
