<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class LongOptionListsTest extends ArchiveTestCase {
	/**
	 * One product that has so many terms, named "Term 0001" and on. They are written straight to the tables, for speed.
	 */
	private function terms( $taxonomy, $count, $parent_of = null ) {
		global $wpdb;

		$product = make_product();
		$rows    = [];
		foreach ( range( 1, $count ) as $number ) {
			$id        = 900000 + $number;
			$parent    = $parent_of ? $parent_of( $number ) : 0;
			$rows[0][] = sprintf( "($id, 'Term %1\$04d', 'term-%1\$04d')", $number );
			$rows[1][] = sprintf( "($id, $id, '$taxonomy', '', %d, 1)", $parent ? 900000 + $parent : 0 );
			$rows[2][] = "($product, $id)";
		}
		// phpcs:disable WordPress.DB.PreparedSQL -- Numbers and constants.
		$wpdb->query( "INSERT INTO $wpdb->terms (term_id, name, slug) VALUES " . implode( ',', $rows[0] ) );
		$wpdb->query( "INSERT INTO $wpdb->term_taxonomy (term_taxonomy_id, term_id, taxonomy, description, parent, count) VALUES " . implode( ',', $rows[1] ) );
		$wpdb->query( "INSERT INTO $wpdb->term_relationships (object_id, term_taxonomy_id) VALUES " . implode( ',', $rows[2] ) );
		// phpcs:enable
		delete_option( "{$taxonomy}_children" );
		wp_cache_flush();
		// A save has the product indexed anew. It comes last, so that no card loads its terms.
		$saved = wc_get_product( $product );
		$saved->set_props(
			[
				'menu_order'    => 1000,
				'regular_price' => '123',
			]
		);
		$saved->save();
		return $product;
	}

	private function offered( $html, $param ) {
		return array_values( preg_grep( '/^term-/', $this->texts( $html, "//input[@name='{$param}[]']/@value" ) ) );
	}

	/** The address that a button leads to without JavaScript. */
	private function press( $html, $button ) {
		$fields = "//input[starts-with(@name, 'vitrin-options')] | $button";
		$pairs  = array_map(
			fn( $name, $value ) => rawurlencode( $name ) . '=' . rawurlencode( $value ),
			$this->texts( $html, "($fields)/@name" ),
			$this->texts( $html, "($fields)/@value" )
		);

		return '/shop/?' . implode( '&', $pairs );
	}

	public function test_each_of_132_brands_can_be_ticked_and_the_browser_searches_them() {
		$product = $this->terms( 'product_brand', 132 );
		$html    = $this->open( '/shop/' );

		$this->assertCount( 132, $this->offered( $html, 'brands' ) );
		$this->assertSame(
			[ 'Search in Brand' ],
			$this->texts( $html, '//input[@type="search"][not(@name)][contains(@aria-label, "Brand")]/@aria-label' )
		);
		$this->assertSame( [ $product ], $this->ids( $this->open( '/shop/?brands=term-0132' ) ) );
	}

	public function test_3000_categories_make_a_small_page_from_few_term_objects() {
		$this->terms( 'product_cat', 3000, fn( $number ) => $number > 60 ? 1 + $number % 20 : 0 );
		$this->open( '/shop/' );
		wp_cache_flush();

		$html   = $this->open( '/shop/' );
		$loaded = array_filter( wp_cache_get_multiple( range( 900001, 903000 ), 'terms' ) );

		$this->assertLessThan(
			60000,
			strlen( (string) preg_replace( '#.*?(<form class="vitrin-filters.*?</form>).*#s', '$1', $html ) )
		);
		$this->assertNotEmpty( $this->offered( $html, 'categories' ) );
		$this->assertLessThanOrEqual( 30, count( $loaded ) );
	}

	public function test_the_buttons_reach_every_option_without_javascript() {
		$this->terms( 'product_cat', 200, fn( $number ) => $number > 40 ? 40 : 0 );
		$next = '(//button[@aria-expanded="false"][contains(@aria-label, "Term")] | //button[contains(@class, "__more")])[1]';

		$html    = $this->open( '/shop/' );
		$presses = 0;
		while ( $this->texts( $html, $next ) && ++$presses < 9 ) {
			$html = $this->open( $this->press( $html, $next ) );
		}

		$this->assertSame( 4, $presses );
		$this->assertCount( 200, array_unique( $this->offered( $html, 'categories' ) ) );
		$this->assertSame( [], preg_grep( '/vitrin-options/', $this->texts( $html, '//@href | //@data-address' ) ) );

		$folded = $this->open( $this->press( $html, '//button[@aria-expanded="true"]' ) );
		$this->assertCount( 40, $this->offered( $folded, 'categories' ) );
	}

	public function test_a_ticked_option_shows_under_its_parent_and_among_search_results() {
		$this->terms( 'product_cat', 200, fn( $number ) => $number > 100 ? 99 : 0 );

		$html = $this->open( '/shop/?categories=term-0180' );
		$this->assertSame(
			[ 'term-0180' ],
			$this->texts( $html, '//li[label/input[@value="term-0099"]]/ul//input[@checked]/@value' )
		);
		$this->assertSame( [ 'term-0099', 'term-0180' ], array_slice( $this->offered( $html, 'categories' ), -2 ) );

		$html = $this->open( '/shop/?categories=term-0180&vitrin-options[categories][search]=0150+TÉRM' );
		$this->assertSame( [ 'term-0150', 'term-0180' ], $this->offered( $html, 'categories' ) );
		$this->assertSame( [ 'Term 0150 Term 0099 1' ], $this->texts( $html, '//label[input[@value="term-0150"]]' ) );
	}

	public function test_a_long_list_keeps_the_shops_order_and_leaves_out_what_a_plugin_hides() {
		$this->terms( 'product_cat', 200 );
		update_term_meta( 900003, 'order', 5 );
		add_filter( 'list_terms_exclusions', fn( $sql ) => ( $sql ? "$sql AND " : '' ) . 't.term_id <> 900001' );
		add_filter(
			'get_terms',
			fn( $terms ) => array_filter( $terms, fn( $term ) => 900002 !== ( $term->term_id ?? 0 ) )
		);

		$this->assertSame(
			[ 'term-0004', 'term-0005' ],
			array_slice( $this->offered( $this->open( '/shop/' ), 'categories' ), 0, 2 )
		);
	}

	public function test_a_window_of_any_shape_is_no_error() {
		$this->terms( 'product_tag', 200 );
		$usual = $this->offered( $this->open( '/shop/' ), 'tags' );

		foreach ( [
			'=1',
			'[tags]=1',
			'[tags][0][]=9',
			'[tags][0]=-5',
			'[tags][x]=500',
			'[tags][search][a][b]=1',
		] as $odd ) {
			$this->assertSame( $usual, $this->offered( $this->open( "/shop/?vitrin-options$odd" ), 'tags' ), $odd );
		}
		$html = $this->open( '/shop/?vitrin-options[tags][search]="><b>%FF' );
		$this->assertSame(
			[ [], [ 'Nothing found.' ] ],
			[ $this->texts( $html, '//b' ), $this->texts( $html, '.vitrin-option-list__none[not(@hidden)]' ) ]
		);
	}
}
