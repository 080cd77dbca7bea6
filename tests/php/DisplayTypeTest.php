<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class DisplayTypeTest extends ArchiveTestCase {
	private const CLOTHING = '/product-category/clothing/';

	/** Whether an address shows tiles, and whether it shows products. */
	private function shows( $url ) {
		$html = $this->open( $url );
		return implode(
			' and ',
			array_keys(
				array_filter(
					[
						'tiles'    => $this->texts( $html, '.vitrin-tile' ),
						'products' => $this->ids( $html ),
					]
				)
			)
		);
	}

	private function choose( $slug, $type ) {
		update_term_meta( get_term_by( 'slug', $slug, 'product_cat' )->term_id, 'display_type', $type );
	}

	public function test_a_category_follows_its_own_type_or_else_the_shops_default() {
		$this->assertSame( 'products', $this->shows( self::CLOTHING ) );

		update_option( 'woocommerce_category_archive_display', 'both' );
		$this->assertSame(
			[ 'tiles and products', 'products', 'products' ],
			array_map( $this->shows( ... ), [ self::CLOTHING, '/shop/', '/product-tag/organic/' ] )
		);

		$this->choose( 'clothing', 'products' );
		$this->assertSame( 'products', $this->shows( self::CLOTHING ) );
	}

	public function test_subcategories_alone_have_no_pager_and_are_what_the_toolbar_counts() {
		$this->set_page_size( 2 );
		$this->choose( 'clothing', 'subcategories' );
		$html  = $this->open( self::CLOTHING );
		$names = $this->texts( $html, '//*[@data-vitrin-list]//*[@class="vitrin-tile__name"]' );

		$this->assertContains( 'Hoodies', $names );
		$this->assertSame( [ count( $names ) . ' categories' ], $this->texts( $html, '.vitrin-toolbar__count' ) );
		$this->assertSame(
			[],
			[
				...$this->ids( $html ),
				...$this->texts( $html, '.vitrin-pager' ),
				...$this->texts( $html, '.vitrin-empty' ),
			]
		);
	}

	public function test_a_tile_counts_what_its_category_lists() {
		$this->choose( 'clothing', 'both' );
		$hoodies = get_term_by( 'slug', 'hoodies', 'product_cat' )->term_id;
		make_product(
			[
				'category_ids'  => [ $hoodies ],
				'post_password' => 'x',
			]
		);

		$this->assertSame(
			$this->texts( $this->open( '/product-category/hoodies/' ), '.vitrin-toolbar__count' ),
			$this->texts( $this->open( self::CLOTHING ), '//*[text()="Hoodies"]/../*[@class="vitrin-tile__count"]' )
		);
	}

	public function test_filters_searches_further_pages_and_childless_categories_show_products() {
		update_option( 'woocommerce_shop_page_display', 'both' );
		update_option( 'woocommerce_category_archive_display', 'subcategories' );
		$this->assertSame( 'tiles and products', $this->shows( '/shop/?orderby=price' ) );

		foreach ( [
			'/shop/page/2/',
			'/shop/?on_sale=1',
			self::CLOTHING . '?filter_color=red',
			'/?s=hoodie&post_type=product',
			'/product-category/music/',
		] as $url ) {
			$this->assertSame( 'products', $this->shows( $url ), $url );
		}
	}

	public function test_a_filtered_page_has_the_styles_of_the_tiles_that_clearing_brings() {
		update_option( 'woocommerce_shop_page_display', 'both' );
		wp_dequeue_style( 'vitrin-block-category-tiles' );
		$this->open( '/shop/?on_sale=1' );

		$this->assertTrue( wp_style_is( 'vitrin-block-category-tiles' ) );
	}

	public function test_plugins_choose_and_add_to_the_tiles() {
		update_option( 'woocommerce_shop_page_display', 'subcategories' );
		add_filter( 'woocommerce_product_subcategories_args', fn( $args ) => [ 'slug' => 'music' ] + $args );
		add_filter( 'woocommerce_before_output_product_categories', fn() => '<li><samp>First</samp></li>' );
		add_action(
			'woocommerce_after_subcategory',
			fn( $term ) => printf( '<samp>%s</samp>', esc_html( $term->slug ) )
		);

		$this->assertSame(
			[ 'First', 'music' ],
			$this->texts( $this->open( '/shop/' ), '.vitrin-subcategories//samp' )
		);
	}
}
