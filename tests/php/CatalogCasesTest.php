<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\Selection;
use Vitrin\Catalog\ShopperFilters;
use Vitrin\Grids\GridKinds;
use Vitrin\Indexing\NumberMeta;
use WC_Product_Grouped;

/** The cases where lists, badges and prices could disagree with each other, or with the cart. */
final class CatalogCasesTest extends CatalogTestCase {
	private const PAGE = '/product-category/cases/';

	private function in_category( $props = [] ) {
		return $props + [ 'category_ids' => [ term_id( 'Cases', 'product_cat' ) ] ];
	}

	private function on_sale() {
		return $this->listed(
			[
				'kind'    => 'sale',
				'termIds' => [ term_id( 'Cases', 'product_cat' ) ],
			]
		);
	}

	private function shirt( $variations ) {
		$sized = array_map(
			fn( $size, $props ) => $props + [ 'attributes' => [ 'pa_size' => $size ] ],
			array_keys( $variations ),
			$variations
		);
		return $this->make_family(
			$this->in_category(
				[ 'attributes' => $this->attributes( [ 'pa_size' => array_keys( $variations ) ], [ 'pa_size' ] ) ]
			),
			$sized
		);
	}

	private function amounts( $html ) {
		return $this->texts( $html, '//*[@class="vitrin-card__price"]//bdi' );
	}

	public function test_a_sale_price_of_nothing_is_a_sale() {
		$id = make_with_past(
			[
				40 => [ 'regular_price' => 10 ],
				1  => [ 'sale_price' => 0 ],
			],
			$this->in_category()
		);

		$this->assertSame( [ $id ], $this->on_sale() );
		$this->assertSame( [ $id ], $this->ids( $this->open( self::PAGE . '?on_sale=1' ) ) );
	}

	public function test_a_group_is_sold_out_when_its_last_child_is() {
		$children = [ make_product( [ 'stock_status' => 'outofstock' ] ), make_product() ];
		$group    = make_product(
			$this->in_category( compact( 'children' ) + [ 'name' => 'Fondue Set' ] ),
			WC_Product_Grouped::class
		);
		$seen     = fn() => [
			$this->texts( $this->card( $group ), '.vitrin-badge--sold-out' ),
			$this->ids( $this->open( self::PAGE . '?filter_stock_status=instock' ) ),
			$this->suggestions( 'fondue' )[0]['isSoldOut'],
		];
		$this->pack();
		$this->assertSame( [ [], [ $group ], false ], $seen() );

		wc_update_product_stock_status( $children[1], 'outofstock' );
		$this->assertSame( [ [ 'Sold out' ], [], true ], $seen() );
		$saved = $this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, [ 'ids' => (string) $group ] )->get_data();
		$this->assertSame( [ 'Sold out' ], $this->texts( $saved['cards'][0]['html'], '.vitrin-wishlist__details' ) );

		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$this->assertSame( [ [], [] ], [ $this->found( 'fondue' ), $this->ids( $this->open( self::PAGE ) ) ] );
	}

	public function test_grid_badge_and_price_follow_the_cart_when_a_sale_turns_before_woocommerces_job() {
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		$turn   = time() + 3;
		$prices = [
			'regular_price' => 80,
			'sale_price'    => 40,
		];
		$offers = [ $prices + [ 'date_on_sale_from' => $turn ], $prices + [ 'date_on_sale_to' => $turn - 1 ] ];
		$ids    = [
			...array_map( fn( $offer ) => make_product( $this->in_category( $offer ) ), $offers ),
			...array_map( fn( $offer ) => $this->shirt( [ 'small' => $offer ] ), $offers ),
		];
		$check  = function () use ( $ids ) {
			wp_cache_flush();
			$charged = [];
			foreach ( $ids as $id ) {
				WC()->cart->empty_cart();
				$charged[] = $this->add(
					wc_get_product( $id )->get_children()[0] ?? $id
				)['items'][0]['prices']['price'] / 100;
				$card      = $this->card( $id );
				$is_sale   = 50 === end( $charged );

				$this->assertSame( $is_sale ? [ '100,00 kr', '50,00 kr' ] : [ '100,00 kr' ], $this->amounts( $card ) );
				$this->assertCount( (int) $is_sale, $this->texts( $card, '.vitrin-badge--sale' ) );
				$this->assertSame( $is_sale, in_array( $id, $this->on_sale(), true ) );
			}
			return $charged;
		};
		$this->pack();
		// WooCommerce keeps a variable product's prices from when they are first shown.
		array_map( $this->card( ... ), $ids );

		while ( time() <= $turn ) {
			usleep( 20000 );
		}
		$this->assertSame( [ 50, 100 ], array_slice( $check(), 2 ) );
		$this->indexing()->indexer->work( INF );
		$this->assertSame( [ 50, 100 ], array_slice( $check(), 2 ) );
		wc_scheduled_sales();
		$this->assertSame( [ 50, 100, 50, 100 ], $check() );
	}

	public function test_sorting_goes_by_the_price_with_tax_and_puts_no_price_last() {
		$this->add_reduced_rate();
		$none     = make_product( $this->in_category( [ 'regular_price' => '' ] ) );
		$standard = make_product( $this->in_category( [ 'regular_price' => 100 ] ) );
		$reduced  = make_product(
			$this->in_category(
				[
					'regular_price' => 110,
					'tax_class'     => 'reduced-rate',
				]
			)
		);

		$html = $this->open( self::PAGE . '?orderby=price' );
		$this->assertSame(
			[ [ $reduced, $standard, $none ], [ '116,60 kr', '125,00 kr' ] ],
			[ $this->ids( $html ), $this->amounts( $html ) ]
		);
		$this->assertSame(
			[ $standard, $reduced, $none ],
			$this->ids( $this->open( self::PAGE . '?orderby=price-desc' ) )
		);
	}

	public function test_a_filtered_card_shows_and_sorts_by_the_price_of_what_fits() {
		$priced = fn( ...$prices ) => $this->shirt(
			array_combine(
				[ 'small', 'medium', 'large' ],
				array_map( fn( $price ) => [ 'regular_price' => $price ], $prices )
			)
		);
		$wide   = $priced( 8, 80, 800 );
		$narrow = $priced( 40, 40, 48 );

		$html = $this->open( self::PAGE . '?orderby=price&filter_size=medium' );
		$this->assertSame(
			[ [ $narrow, $wide ], [ '50,00 kr', '100,00 kr' ] ],
			[ $this->ids( $html ), $this->amounts( $html ) ]
		);
		$html = $this->open( self::PAGE . '?orderby=price&filter_size=small,medium&query_type_size=or' );
		$this->assertSame(
			[ [ $wide, $narrow ], [ '10,00 kr', '100,00 kr', '50,00 kr' ] ],
			[ $this->ids( $html ), $this->amounts( $html ) ]
		);

		add_filter(
			'woocommerce_get_price_html',
			fn( $html, $product ) => $product->is_type( 'variable' ) ? 'Log in to see prices' : $html,
			10,
			2
		);
		$this->assertSame( [], $this->amounts( $this->open( self::PAGE . '?filter_size=medium' ) ) );
	}

	public function test_a_card_and_its_tracked_price_follow_the_variation_that_fits_also_after_a_write_of_meta() {
		$id = $this->shirt(
			[
				'small'  => [ 'regular_price' => 8 ],
				'medium' => [ 'regular_price' => 80 ],
			]
		);
		$this->assertSame( [ '10,00 kr', '100,00 kr' ], $this->amounts( $this->card( $id ) ) );
		update_post_meta( wc_get_product( $id )->get_children()[1], '_regular_price', 160 );
		$this->assertSame( [ '10,00 kr', '200,00 kr' ], $this->amounts( $this->card( $id ) ) );

		update_option( 'vitrin_settings', array_fill_keys( [ 'tracking', 'tracking_with_tax' ], true ) );
		$marker = $this->texts( $this->open( self::PAGE . '?filter_size=medium' ), '//@data-vitrin-item' )[0];
		$this->assertEquals( 200, json_decode( $marker )->price );
	}

	public function test_a_filtered_size_that_is_sold_out_says_so_and_has_no_other_sizes_sale_badge() {
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		$this->shirt(
			[
				'small'  => [ 'stock_status' => 'outofstock' ],
				'medium' => [],
				'large'  => [ 'sale_price' => 1 ],
			]
		);
		$badges = fn( $query ) => array_values(
			array_diff( $this->texts( $this->open( self::PAGE . $query ), '.vitrin-badge' ), [ 'New' ] )
		);

		$this->assertSame( [ 'Sold out in Small' ], $badges( '?filter_size=small' ) );
		$this->assertSame( [], $badges( '?filter_size=small,medium&query_type_size=or' ) );
		$this->assertCount( 1, $badges( '?filter_size=large' ) );
		$this->assertCount( 1, $badges( '' ) );
	}

	public function test_a_deleted_or_moved_parent_category_no_longer_finds_its_products() {
		$parent = term_id( 'Spelunking', 'product_cat' );
		$child  = term_id( 'Ropes', 'product_cat', $parent );
		$id     = make_product( [ 'category_ids' => [ $child ] ] );
		$under  = fn( $term ) => $this->catalog()->ids( new Selection( term_ids: [ $term ] ) );
		$this->pack();
		$this->assertSame( [ 1, [ $id ] ], [ count( $this->found( 'spelunking' ) ), $under( $parent ) ] );

		wp_delete_term( $parent, 'product_cat' );
		$this->assertSame( [], $this->found( 'spelunking' ) );

		$other = term_id( 'Sailing', 'product_cat' );
		wp_update_term( $child, 'product_cat', [ 'parent' => $other ] );
		$this->assertSame( [ 1, [ $id ] ], [ count( $this->found( 'sailing' ) ), $under( $other ) ] );
	}

	public function test_a_range_reads_a_custom_field_or_an_attribute_as_people_type_numbers() {
		update_option( 'vitrin_settings', [ NumberMeta::SETTING => [ 'seat_depth' ] ] );
		$ids = [];
		foreach ( [ '45', '52,5 cm', 'Ø 60', '1 200 mm', '40 × 55', 'deep' ] as $text ) {
			$ids[] = make_product( $this->in_category() );
			update_post_meta( end( $ids ), 'seat_depth', $text );
			wp_set_object_terms( end( $ids ), $text, 'pa_size' );
		}

		foreach ( [ 'seat_depth', 'pa_size' ] as $name ) {
			$filters = new ShopperFilters( ranges: [ $name => [ 50.0, 60.0 ] ] );
			$answer  = $this->catalog()->answer(
				new Selection( term_ids: $this->in_category()['category_ids'], filters: $filters )
			);

			$this->assertEqualsCanonicalizing( [ $ids[1], $ids[2] ], $answer->ids, $name );
			$this->assertSame( [ 45.0, 1200.0 ], $answer->counts->span( $name ), $name );
		}
	}

	public function test_featured_brand_and_a_plugins_own_kind_of_grid() {
		$brand = term_id( 'Fjellheim', 'product_brand' );
		$id    = make_product( [ 'featured' => true ] );
		wp_set_object_terms( $id, $brand, 'product_brand' );
		add_filter(
			'vitrin_grid_kinds',
			fn( $kinds ) => $kinds + [
				'staff-picks' => [
					'label'  => 'Staff picks',
					'order'  => 'picked',
					'select' => fn( $selection ) =>
						$selection->with( product_ids: [ id_of( 'woo-belt' ), $id, id_of( 'woo-cap' ) ] ),
				],
				'broken'      => 7,
			]
		);
		$grid = fn( $kind, ...$terms ) => $this->listed(
			[
				'kind'    => $kind,
				'termIds' => $terms,
				'perPage' => 100,
			]
		);

		$featured = array_filter(
			wc_get_featured_product_ids(),
			fn( $each ) => 'product' === get_post_type( $each ) && wc_get_product( $each )->is_visible()
		);
		$this->assertContains( $id, $featured );
		$this->assertEqualsCanonicalizing( $featured, $grid( 'featured' ) );
		$this->assertSame( [ [ $id ], [] ], [ $grid( 'brand', $brand ), $grid( 'brand' ) ] );
		$this->assertSame( [ id_of( 'woo-belt' ), $id, id_of( 'woo-cap' ) ], $grid( 'staff-picks' ) );
		$this->assertSame( 'staff-picks', array_slice( array_column( GridKinds::for_editor(), 'name' ), -1 )[0] );
	}
}
