<?php
declare(strict_types=1);

namespace Vitrin\Tests;

/** @group contract */
final class GridSelectionTest extends ShopTestCase {
	private $category;

	protected function setUp(): void {
		parent::setUp();
		$this->category = term_id( 'Under test', 'product_cat' );
	}

	private function product( $props = [] ) {
		return make_product( $props + [ 'category_ids' => [ $this->category ] ] );
	}

	private function in_category( $attributes = [] ) {
		return $this->listed(
			$attributes + [
				'kind'    => 'category',
				'termIds' => [ $this->category ],
				'perPage' => 100,
			]
		);
	}

	public function test_shows_the_eight_newest_with_no_attributes() {
		$newest = $this->product();
		$listed = $this->listed( [] );

		$this->assertCount( 8, $listed );
		$this->assertSame( $newest, $listed[0] );
	}

	public function test_keeps_the_order_of_handpicked_products_unless_told_otherwise() {
		$ids    = [
			$this->product( [ 'name' => 'B' ] ),
			$this->product( [ 'name' => 'C' ] ),
			$this->product( [ 'name' => 'A' ] ),
		];
		$picked = [
			'kind'       => 'handpicked',
			'productIds' => [ $ids[1], 99999999, $ids[0], $ids[2] ],
		];

		$this->assertSame( [ $ids[1], $ids[0], $ids[2] ], $this->listed( $picked ) );
		$this->assertSame( [ $ids[2], $ids[0], $ids[1] ], $this->listed( $picked + [ 'orderBy' => 'title' ] ) );
	}

	public function test_ranks_best_sellers_and_top_rated() {
		$sold  = $this->product(
			[
				'total_sales'    => 900,
				'average_rating' => '3',
			]
		);
		$loved = $this->product(
			[
				'total_sales'    => 5,
				'average_rating' => '5',
			]
		);
		$plain = $this->product( [ 'total_sales' => 50 ] );

		$this->assertSame(
			[ $sold, $plain, $loved ],
			$this->in_category(
				[
					'kind'    => 'best-selling',
					'orderBy' => 'title',
				]
			)
		);
		$this->assertSame( [ $loved, $sold, $plain ], $this->in_category( [ 'kind' => 'top-rated' ] ) );
	}

	public function test_a_ranking_is_right_when_its_best_rows_are_not_products() {
		$best = $this->product( [ 'total_sales' => 9000 ] );
		$this->product(
			[
				'total_sales' => 9001,
				'status'      => 'draft',
			]
		);
		$grid = [
			'kind'    => 'best-selling',
			'perPage' => 1,
		];
		$this->assertSame( [ $best ], $this->listed( $grid ) );

		global $wpdb;
		$wpdb->query(
			$wpdb->prepare( "UPDATE $wpdb->wc_product_meta_lookup SET total_sales = 9999 WHERE product_id IN ( SELECT ID FROM $wpdb->posts WHERE post_parent = %d )", id_of( 'hard-2800' ) )
		);

		$this->assertSame( [ $best ], $this->listed( $grid ) );
	}

	public function test_orders_by_price_and_by_the_custom_order() {
		$dear  = $this->product(
			[
				'regular_price' => '100',
				'menu_order'    => 2,
			]
		);
		$cheap = $this->product(
			[
				'regular_price' => '9',
				'menu_order'    => 3,
			]
		);
		$cut   = $this->product(
			[
				'regular_price' => '200',
				'sale_price'    => '20',
				'menu_order'    => 1,
			]
		);

		$this->assertSame( [ $cheap, $cut, $dear ], $this->in_category( [ 'orderBy' => 'price_asc' ] ) );
		$this->assertSame( [ $dear, $cut, $cheap ], $this->in_category( [ 'orderBy' => 'price_desc' ] ) );
		$this->assertSame( [ $cut, $dear, $cheap ], $this->in_category( [ 'orderBy' => 'menu_order' ] ) );
	}

	public function test_a_category_includes_its_sub_categories() {
		$inner = make_product( [ 'category_ids' => [ term_id( 'Inner', 'product_cat', $this->category ) ] ] );

		$this->assertSame( [ $inner ], $this->in_category() );
	}

	public function test_matches_any_or_all_tags() {
		$tags = [ term_id( 'One', 'product_tag' ), term_id( 'Two', 'product_tag' ) ];
		$one  = $this->product( [ 'tag_ids' => [ $tags[0] ] ] );
		$both = $this->product( [ 'tag_ids' => $tags ] );
		$grid = [
			'kind'    => 'tag',
			'termIds' => $tags,
		];

		$this->assertSame( [ $both, $one ], $this->listed( $grid ) );
		$this->assertSame( [ $both ], $this->listed( $grid + [ 'termMatch' => 'all' ] ) );
	}

	public function test_matches_terms_of_different_attributes() {
		$listed = $this->listed(
			[
				'kind'      => 'attribute',
				'termIds'   => [ term_id( 'Red', 'pa_color' ), term_id( 'Small', 'pa_size' ) ],
				'termMatch' => 'all',
				'perPage'   => 100,
			]
		);

		$this->assertContains( id_of( 'woo-vneck-tee' ), $listed );
		$this->assertNotContains( id_of( 'woo-hoodie' ), $listed, 'It is red, but has no sizes.' );
	}

	public function test_lists_what_is_on_sale_now() {
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		$simple   = $this->product( [ 'sale_price' => '50' ] );
		$variable = make_variable( [ [], [ 'sale_price' => '50' ] ], [ 'category_ids' => [ $this->category ] ] );
		make_variable(
			[
				[],
				[
					'sale_price' => '50',
					'status'     => 'private',
				],
			],
			[ 'category_ids' => [ $this->category ] ]
		);
		$this->product();
		$this->product(
			[
				'sale_price'        => '50',
				'date_on_sale_from' => time() + 3600,
			]
		);

		// Its sale has ended, but the cart charges the sale price until WooCommerce's job has run.
		$ended = $this->product(
			[
				'sale_price'      => '50',
				'date_on_sale_to' => time() + 3600,
			]
		);
		$this->assertContains( $ended, $this->in_category( [ 'kind' => 'sale' ] ) );
		update_post_meta( $ended, '_sale_price_dates_to', time() - 60 );
		$this->assertContains( $ended, $this->in_category( [ 'kind' => 'sale' ] ) );
		wc_scheduled_sales();

		$this->assertSame( [ $variable, $simple ], $this->in_category( [ 'kind' => 'sale' ] ) );
	}

	public function test_a_sale_on_a_sold_out_variation_does_not_count_when_sold_out_is_hidden() {
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		make_variable(
			[
				[],
				[
					'sale_price'   => '50',
					'stock_status' => 'outofstock',
				],
			],
			[ 'category_ids' => [ $this->category ] ]
		);

		$this->assertCount( 1, $this->in_category( [ 'kind' => 'sale' ] ) );
		$this->assertSame(
			[],
			$this->in_category(
				[
					'kind'        => 'sale',
					'hideSoldOut' => true,
				]
			)
		);
	}

	public function test_hides_sold_out_products_for_the_block_or_the_shop() {
		$gone    = $this->product( [ 'stock_status' => 'outofstock' ] );
		$awaited = $this->product( [ 'stock_status' => 'onbackorder' ] );

		$this->assertSame( [ $awaited, $gone ], $this->in_category() );
		$this->assertSame( [ $awaited ], $this->in_category( [ 'hideSoldOut' => true ] ) );
		$this->assertSame( [ $gone ], $this->in_category( [ 'stockStatuses' => [ 'outofstock' ] ] ) );
		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$this->assertSame( [ $awaited ], $this->in_category() );
	}

	public function test_never_lists_what_the_catalogue_hides_even_for_an_administrator() {
		wp_set_current_user( 1 );
		$hidden = array_map(
			$this->product( ... ),
			[
				[ 'status' => 'draft' ],
				[ 'status' => 'private' ],
				[ 'catalog_visibility' => 'hidden' ],
				[ 'catalog_visibility' => 'search' ],
				[ 'post_password' => 'secret' ],
			]
		);
		$shown  = $this->product( [ 'catalog_visibility' => 'catalog' ] );

		$this->assertSame( [ $shown ], $this->in_category() );
		$this->assertSame(
			[ $shown ],
			$this->listed(
				[
					'kind'       => 'handpicked',
					'productIds' => [
						...$hidden,
						$shown,
					],
				]
			)
		);
	}

	public function test_an_empty_grid_prints_nothing() {
		foreach ( [ 'handpicked', 'category', 'tag', 'attribute' ] as $kind ) {
			$this->assertSame( '', $this->block( 'product-grid', [ 'kind' => $kind ] ), $kind );
			$this->assertSame(
				'',
				$this->block(
					'product-grid',
					[
						'kind'       => $kind,
						'termIds'    => [ 99999999 ],
						'productIds' => [ 1 ],
					]
				),
				$kind
			);
		}
	}

	public function test_survives_attributes_of_any_shape() {
		$names = array_keys(
			\WP_Block_Type_Registry::get_instance()->get_registered( 'vitrin/product-grid' )->attributes
		);
		// WordPress reads these itself, and fails on some of the values.
		$names = array_diff( $names, [ 'className', 'style', 'lock', 'metadata' ] );
		foreach ( [ null, -1, 1e30, '"><script>', "1') OR 1=1 --", [ [ 1 ], 'x', -3, "'" ], true, 2.5 ] as $value ) {
			foreach ( $names as $name ) {
				$html = $this->block( 'product-grid', [ $name => $value ] + [ 'perPage' => 1 ] );
				$this->assertStringNotContainsString( '<script', $html, $name );
			}
		}
		$this->assertCount( 100, $this->listed( [ 'perPage' => 5000 ] ) );
	}

	public function test_takes_at_most_15_queries_for_24_cards_or_96() {
		global $wpdb;

		$queries = [];
		foreach ( [ 24, 96 ] as $count ) {
			$grid = [
				'kind'    => 'best-selling',
				'perPage' => $count,
			];
			// The first view fills WooCommerce's transients. In 10.1 it saves variations too, which the second indexes.
			$this->listed( $grid );
			$this->assertCount( $count, $this->listed( $grid ) );
			wp_cache_flush();
			wp_load_alloptions();
			$before = $wpdb->num_queries;
			$this->block( 'product-grid', $grid );
			$queries[] = $wpdb->num_queries - $before;
		}

		// With a cluster, two more ask whether it has every change.
		$this->assertLessThanOrEqual( TestCluster::url() ? 17 : 15, max( $queries ) );
		// On the oldest versions, the larger grid reads the meta of two more terms in a query of its own.
		$this->assertLessThanOrEqual( version_compare( WC_VERSION, '10.2', '<' ) ? 1 : 0, $queries[1] - $queries[0] );
	}
}
