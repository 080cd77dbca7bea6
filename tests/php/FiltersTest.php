<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Filters\TypedNumber;

/** @group contract */
final class FiltersTest extends ArchiveTestCase {
	private const HARD = '/product-category/hard-cases/?';

	public function test_one_variation_must_satisfy_every_filter() {
		$this->assertContains(
			'Red in S, Blue in M',
			$this->names( self::HARD . 'filter_color=red&filter_size=small' )
		);
		$this->assertSame( [ 'Any Size' ], $this->names( self::HARD . 'filter_color=red&filter_size=medium' ) );

		$this->assertContains(
			'Red Sold Out',
			$this->names( self::HARD . 'filter_color=blue&filter_stock_status=instock' )
		);
		$this->assertNotContains(
			'Red Sold Out',
			$this->names( self::HARD . 'filter_color=red&filter_stock_status=instock' )
		);

		$this->assertContains( 'Ten or Ninety', $this->names( self::HARD . 'min_price=90&max_price=90' ) );
		$this->assertSame( [ 'No Photo' ], $this->names( self::HARD . 'min_price=40&max_price=60' ) );
	}

	public function test_an_attributes_archive_counts_as_a_filter() {
		update_option( 'woocommerce_hide_out_of_stock_items', 'no' );
		$this->set_page_size( 100 );
		$GLOBALS['wp']->add_query_var( 'pa_color' );
		$taxonomy = get_taxonomy( 'pa_color' );
		$before   = clone $taxonomy;

		[ $taxonomy->query_var, $taxonomy->publicly_queryable ] = [ 'pa_color', true ];
		$small  = $this->open( '/?pa_color=red&filter_size=small' );
		$medium = $this->names( '/?pa_color=red&filter_size=medium' );
		[ $taxonomy->query_var, $taxonomy->publicly_queryable ] = [ $before->query_var, $before->publicly_queryable ];

		$this->assertContains( id_of( 'hard-diagonal' ), $this->ids( $small ) );
		$this->assertNotContains( 'Red in S, Blue in M', $medium );
		$this->assertNotContains( 'Color', $this->texts( $small, '//summary' ) );
	}

	public function test_the_card_shows_and_links_to_the_variation_that_fits() {
		$card = '//li[@data-product-id="' . id_of( 'woo-hoodie' ) . '"]';
		$html = $this->open( '/product-category/hoodies/?filter_color=green' );
		$fit  = wc_get_product( id_of( 'woo-hoodie-green' ) );

		$this->assertSame(
			[ wp_get_attachment_image_url( $fit->get_image_id(), 'woocommerce_single' ) ],
			$this->texts( $html, "$card//img/@src" )
		);
		$this->assertSame(
			[ $fit->get_permalink() ],
			array_values( array_unique( $this->texts( $html, "$card//a/@href" ) ) )
		);

		$links = $this->texts(
			$this->open( self::HARD . 'filter_color=red&filter_size=medium' ),
			'.vitrin-card__title/a/@href'
		);
		$this->assertStringEndsWith( '?attribute_pa_color=red&attribute_pa_size=medium', $links[0] );
	}

	public function test_awkward_terms_can_be_filtered_by() {
		$values = $this->texts( $this->open( self::HARD ), '//input[@name="filter_edition[]"]/@value' );

		$this->assertCount( 5, $values );
		foreach ( $values as $value ) {
			$html = $this->open( self::HARD . 'filter_edition=' . rawurlencode( $value ) );
			$this->assertSame( [ id_of( 'hard-awkward-global' ) ], $this->ids( $html ), $value );
			$this->assertContains(
				$this->texts( $html, '.vitrin-chip' )[0],
				[ 'Blå', '6½', '10"', 'A & B', 'Размер' ]
			);
		}
	}

	public function test_an_unknown_value_finds_nothing_and_can_be_taken_away() {
		foreach ( [
			'filter_color=<b>no</b>',
			'categories=no',
			'filter_stock_status=no',
			'rating_filter=9',
			'on_sale=no',
			'tags=%25',
			'brands=%FF',
		] as $query ) {
			$html = $this->open( "/shop/?$query" );

			$this->assertSame( [], $this->ids( $html ), $query );
			$this->assertStringEndsWith( '(unknown)', $this->texts( $html, '.vitrin-chip' )[0] );
			$this->assertSame(
				[ '/shop/', '/shop/' ],
				[ ...$this->texts( $html, '.vitrin-chip/@href' ), ...$this->texts( $html, '.vitrin-empty/a/@href' ) ]
			);
			$this->assertSame( [], $this->texts( $html, '//b' ) );
		}
	}

	public function test_arrays_in_the_address_are_no_error() {
		$this->assertSame(
			$this->names( '/shop/?rating_filter=4,5&filter_stock_status=instock&orderby=price' ),
			$this->names( '/shop/?rating_filter[]=4&rating_filter[]=5&filter_stock_status[]=instock&orderby[]=price&min_price[a][b]=1' )
		);
	}

	public function test_prices_are_read_as_shoppers_type_them() {
		$typed = [ '12,50', '12.5', ' 1 234,50 kr', '1,234.50', '1.234.567', '99:-', '0', 'abc', '-1', '1e9', '1,2,3' ];
		$this->assertSame(
			[ 12.5, 12.5, 1234.5, 1234.5, 1234567.0, 99.0, 0.0, null, null, null, null ],
			array_map( [ TypedNumber::class, 'parse' ], $typed )
		);

		$this->assertSame( [ 'No Photo' ], $this->names( self::HARD . 'min_price=60&max_price=40,00' ) );

		$html = $this->open( self::HARD . 'min_price=cheap' );
		$this->assertSame( [], $this->texts( $html, '.vitrin-chip' ) );
		$this->assertCount( 1, $this->texts( $html, '.vitrin-price-filter__hint' ) );
	}

	public function test_the_price_is_the_one_this_visitor_sees() {
		$id = make_product( [ 'regular_price' => '8000' ] );
		$this->assertSame( [ $id ], $this->ids( $this->open( '/shop/?min_price=10000&max_price=10000' ) ) );

		update_option( 'woocommerce_tax_display_shop', 'excl' );
		$this->assertSame( [ $id ], $this->ids( $this->open( '/shop/?min_price=8000&max_price=8000' ) ) );

		// As a currency plugin does.
		foreach ( [
			'woocommerce_product_get_price',
			'woocommerce_product_variation_get_price',
			'woocommerce_variation_prices_price',
		] as $hook ) {
			add_filter( $hook, fn( $price ) => (float) $price / 10 );
		}
		$this->assertSame( [ $id ], $this->ids( $this->open( '/shop/?min_price=800&max_price=800' ) ) );
	}

	public function test_more_than_100_values_are_refused_by_name() {
		add_filter(
			'wp_die_handler',
			fn() => fn( $message, $title, $args ) => throw new \RuntimeException( "{$args['response']} $message" )
		);
		$this->open( '/shop/?tags=' . implode( ',', range( 1, 100 ) ) );

		$this->expectExceptionMessage( '400 An address can have at most 100 filter values.' );
		$this->open( '/shop/?tags=' . implode( ',', range( 1, 101 ) ) );
	}

	public function test_changes_show_at_once_however_they_are_made() {
		$listed = fn( $query ) =>
			in_array( id_of( 'hard-red-sold-out' ), $this->ids( $this->open( self::HARD . $query ) ), true );
		$red    = wc_get_product( id_of( 'hard-red-sold-out' ) )->get_children()[0];

		wc_update_product_stock( $red, 3 );
		$this->assertTrue( $listed( 'filter_color=red&filter_stock_status=instock' ) );

		update_post_meta( $red, '_regular_price', '4' );
		$this->assertTrue( $listed( 'max_price=5' ) );

		wp_set_object_terms( id_of( 'hard-red-sold-out' ), 'limited', 'product_tag' );
		$this->assertTrue( $listed( 'tags=limited' ) );

		wp_delete_post( $red, true );
		$this->assertFalse( $listed( 'filter_color=red' ) );
	}

	public function test_what_a_guest_may_not_see_is_neither_listed_nor_counted() {
		$count = fn() =>
			$this->texts( $this->open( '/shop/' ), '//*[@data-vitrin-live="filter_stock_status=instock count" or @data-vitrin-live="count"]' );
		$usual = $count();

		foreach ( [
			[ 'status' => 'draft' ],
			[ 'status' => 'private' ],
			[ 'post_password' => 'x' ],
			[ 'catalog_visibility' => 'search' ],
		] as $props ) {
			make_product( $props );
		}
		$this->assertSame( $usual, $count() );

		make_product();
		$this->assertSame( array_map( fn( $text ) => (int) $text + 1, $usual ), array_map( 'intval', $count() ) );
	}

	public function test_filtered_addresses_are_kept_from_crawlers_and_links_carry_no_tracking() {
		update_option( 'blog_public', '1' );
		$this->open( '/shop/page/2/' );
		$this->assertArrayNotHasKey( 'noindex', apply_filters( 'wp_robots', [] ) );

		$html = $this->open( '/shop/?tags=organic&utm_source=mail&lang=sv' );
		$this->assertTrue( apply_filters( 'wp_robots', [] )['noindex'] );
		$this->assertSame( [ '/shop/?lang=sv' ], $this->texts( $html, '.vitrin-chip/@href' ) );
		$this->assertStringNotContainsString( 'utm_source', $html );
	}
}
