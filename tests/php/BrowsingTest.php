<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Archive\ArchiveSubject;
use Vitrin\Plugin;

final class BrowsingTest extends ArchiveTestCase {
	private const GRID = '<!-- wp:vitrin/product-grid {"kind":"archive","perPage":100} /-->';

	/** The archive's blocks on an ordinary page. */
	private function on_page( $query, $blocks = self::GRID ) {
		$this->open( "/lookbook/?$query" );
		return do_blocks( $blocks );
	}

	public function test_an_ordinary_page_sorts_as_the_shop_does() {
		$this->set_page_size( 100 );
		foreach ( [
			'price-desc',
			'price',
			'date',
			'date-asc',
			'title-desc',
			'popularity',
			'rating',
			'menu_order',
		] as $order ) {
			$in_shop = $this->ids( $this->open( "/shop/?orderby=$order" ) );
			WC()->query->remove_ordering_args();
			$this->assertCount( 100, $in_shop );
			$this->assertSame( $in_shop, $this->ids( $this->on_page( "orderby=$order" ) ), $order );
		}

		$dearest = make_product( [ 'regular_price' => '999999' ] );
		update_option( 'woocommerce_default_catalog_orderby', 'price-desc' );
		$this->assertSame( $dearest, $this->ids( $this->on_page( '' ) )[0] );
	}

	public function test_what_a_plugin_keeps_out_of_the_shop_is_kept_off_an_ordinary_page() {
		$ids = [ id_of( 'woo-cap' ), id_of( 'woo-belt' ), id_of( 'ribbed-vase' ) ];
		add_filter( 'loop_shop_post_in', fn() => $ids );
		$this->assertEqualsCanonicalizing( $ids, $this->ids( $this->on_page( '' ) ) );

		add_action( 'woocommerce_product_query', fn( $query ) => $query->set( 'post__in', [ $ids[0] ] ) );
		$html = $this->on_page( '', '<!-- wp:vitrin/shop-toolbar /-->' . self::GRID );
		$this->assertSame( [ $ids[0] ], $this->ids( $html ) );
		$this->assertSame( [ '1 product' ], $this->texts( $html, '.vitrin-toolbar__count' ) );
	}

	public function test_plugins_around_the_list_are_told_of_it_and_one_that_throws_leaves_nothing_behind() {
		$told = [];
		add_action(
			'woocommerce_after_shop_loop',
			function () use ( &$told ) {
				$told = array_map( 'wc_get_loop_prop', [ 'total', 'per_page', 'current_page' ] );
				throw new \RuntimeException();
			},
			5
		);
		wc_set_loop_prop( 'name', 'outer' );
		$level = ob_get_level();

		try {
			$this->on_page(
				'categories=music&page-archive=2',
				'<!-- wp:vitrin/product-grid {"kind":"archive","perPage":1} /-->'
			);
			$this->fail( 'The action did not fire.' );
		} catch ( \RuntimeException ) {
			// WordPress leaves the block's own buffer open.
			while ( ob_get_level() > $level ) {
				ob_end_clean();
			}
		}
		$this->assertSame( [ 2, 1, 2 ], $told );
		$this->assertSame( 'outer', wc_get_loop_prop( 'name' ) );
		$this->assertNotFalse( has_action( 'woocommerce_before_shop_loop', 'woocommerce_result_count' ) );
		wc_reset_loop();
	}

	public function test_no_results_within_a_category_lead_to_all_categories() {
		$way_out = fn( $url ) => $this->texts( $this->open( $url ), '.vitrin-empty/a[starts-with(., "Search")]/@href' );

		$this->assertSame(
			[ '/?s=hoodie&post_type=product' ],
			$way_out( '/?s=hoodie&post_type=product&product_cat=music' )
		);
		$this->assertSame(
			[ '/?s=hoodie&post_type=product' ],
			$way_out( '/product-category/music/?s=hoodie&post_type=product' )
		);
		$this->assertSame( [ '/shop/?tags=organic' ], $way_out( '/product-category/music/?tags=organic' ) );
		$this->assertSame( [ '/shop/?categories=music' ], $way_out( '/product-tag/organic/?categories=music' ) );
		$this->assertSame( [], $way_out( '/?s=qqqqqq&post_type=product' ) );
	}

	public function test_the_filter_button_is_there_only_with_something_to_filter_by() {
		term_id( 'Bare', 'product_cat' );
		$buttons = fn( $url ) =>
			count( $this->texts( $this->open( $url ), '.vitrin-toolbar//a[@href="#vitrin-filters"]' ) );

		$this->assertSame(
			[ 1, 1, 0, 0, 0 ],
			array_map(
				$buttons,
				[
					'/shop/',
					'/product-category/music/?tags=organic',
					'/product-category/bare/',
					'/?s=qqqqqq&post_type=product',
					'/?s=hoodie&post_type=product&product_cat=music',
				]
			)
		);
	}

	public function test_a_search_in_all_categories_has_a_clean_address() {
		add_filter( 'wp_redirect', fn( $url ) => throw new \RuntimeException( $url ) );
		$ends_at = function ( $url ) {
			$this->open( $url );
			try {
				(
					new \Vitrin\Archive\FilterAddresses( Plugin::subject( ArchiveSubject::class )->listings )
				)->tidy_search_address();
			} catch ( \RuntimeException $redirect ) {
				return $redirect->getMessage();
			}
			return $url;
		};

		$this->assertSame(
			[ '' ],
			$this->texts( $this->block( 'product-search', [ 'showCategories' => true ] ), '//option[1]/@value' )
		);
		$this->assertSame( '/?s=cap&post_type=product', $ends_at( '/?s=cap&post_type=product&product_cat=' ) );
		$this->assertSame( '/?s=cap&post_type=product', $ends_at( '/?s=cap&post_type=product&product_cat=0' ) );
		$this->assertSame(
			'/?s=cap&post_type=product&product_cat=music',
			$ends_at( '/?s=cap&post_type=product&product_cat=music' )
		);
	}

	public function test_the_editor_is_told_which_picks_a_shopper_would_miss() {
		$picks = [
			''                          => make_product(),
			'Sold out'                  => make_product( [ 'stock_status' => 'outofstock' ] ),
			'Hidden from the catalogue' => make_product( [ 'catalog_visibility' => 'search' ] ),
			'Not published'             => make_product( [ 'status' => 'draft' ] ),
			'Has a password'            => make_product( [ 'post_password' => 'x' ] ),
			'Deleted'                   => 99999999,
		];
		$ask   = fn( $query ) => $this->rest( 'GET', '/vitrin/v1/picks', null, $query );
		$this->assertSame( 401, $ask( [ 'products' => array_values( $picks ) ] )->get_status() );

		wp_set_current_user( make_user( 'editor' ) );
		$notes = $ask( [ 'products' => implode( ',', $picks ) ] )->get_data();
		$this->assertSame( array_slice( $picks, 1 ), array_column( $notes, 'id', 'note' ) );
		$this->assertSame( [ true, false, false, false, false ], array_column( $notes, 'isListed' ) );

		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$this->assertSame(
			[ 'Sold out, and so hidden' => false ],
			array_column( $ask( [ 'products' => [ $picks['Sold out'] ] ] )->get_data(), 'isListed', 'note' )
		);

		$bare = term_id( 'Bare', 'product_cat' );
		$this->assertSame(
			[ $bare ],
			array_column(
				$ask( [ 'categories' => [ $bare, term_id( 'Clothing', 'product_cat' ) ] ] )->get_data(),
				'id'
			)
		);
	}
}
