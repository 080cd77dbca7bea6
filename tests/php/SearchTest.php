<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Search\Engine;
use Vitrin\Search\Query;
use Vitrin\Search\Results;

/** @group contract */
final class SearchTest extends SearchTestCase {
	public function test_forgives_typos_word_order_hyphens_and_unfinished_words() {
		foreach ( [
			'sweter',
			'swaeter',
			'wool red sweater',
			'red swe',
			'RED  wool, sweater!',
			'a red sweater in wool',
		] as $query ) {
			$this->assertSame( 'Red Wool Sweater', $this->found( $query )[0] ?? null, $query );
		}
		$this->assertSame( 'Red Wool Sweater', $this->found( 'wool red' )[0] );
		foreach ( [ 'tshirt', 't-shirt', 't shirt' ] as $query ) {
			$this->assertSame( 'T-Shirt', $this->found( $query )[0], $query );
		}
	}

	public function test_says_when_it_corrected_a_word_and_marks_the_match() {
		$reply = $this->ask( 'red sweter' );

		$this->assertSame( 'red sweater', $reply['corrected'] );
		$this->assertSame( [ '', 'Red', ' Wool ', 'Sweater' ], $reply['suggestions'][0]['parts'] );
		$this->assertNull( $this->ask( 'red swea' )['corrected'] );
		$this->assertSame( [ 'Ull', 'tröja' ], $this->ask( 'troja' )['suggestions'][0]['parts'] );
		$this->assertSame(
			[ 'Showing results for “sweater”' ],
			$this->texts( $this->open( '/?s=sweter&post_type=product' ), '.vitrin-corrected' )
		);
	}

	public function test_one_edit_from_4_letters_two_from_8_and_none_in_numbers_or_skus() {
		$this->named( 'Zug', 'Quilt', 'Xylophone', 'Jeans 5012' );
		$expected = [
			'zog'       => [],
			'zugg'      => [ 'Zug' ],
			'qiult'     => [ 'Quilt' ],
			'qiulp'     => [],
			'xilofone'  => [],
			'xilophene' => [ 'Xylophone' ],
			'xlyophoen' => [ 'Xylophone' ],
			'5013'      => [],
			'VT-00O012' => [],
		];
		$this->assertSame(
			$expected,
			array_map( $this->found( ... ), array_combine( array_keys( $expected ), array_keys( $expected ) ) )
		);
	}

	public function test_swedish_compounds_and_accents() {
		$this->assertSame( [ 'Ulltröja' ], $this->found( 'tröja' ) );
		$this->assertSame( [ 'Ulltröja' ], $this->found( 'ull tröja' ) );
		$this->assertSame( [ 'Kål', 'Kal' ], array_slice( $this->found( 'kål' ), 0, 2 ) );
		// It takes PHP's intl to see that A and a ring are Å.
		$this->assertSame(
			extension_loaded( 'intl' ) ? [ 'Kål', 'Kal' ] : [ 'Kal', 'Kål' ],
			array_slice( $this->found( "KA\u{30A}L" ), 0, 2 )
		);
		$this->assertSame( [ 'Kal', 'Kål' ], array_slice( $this->found( 'kal' ), 0, 2 ) );

		$this->named( 'Mössa i bomull', 'Vintersko' );
		$this->assertSame( [ 'Mössa i bomull' ], $this->found( 'bomullsmössa' ) );
		add_filter( 'locale', fn() => 'sv_SE' );
		$this->assertSame( 'Vintersko', $this->found( 'sko' )[0] );
	}

	public function test_other_scripts() {
		$this->named( '红色羊毛毛衣', 'เสื้อกันหนาว', 'Шерстяной свитер', 'Halsduk 🧣' );

		foreach ( [ '毛衣', '红色毛衣', '羊' ] as $query ) {
			$this->assertSame( [ '红色羊毛毛衣' ], $this->found( $query ), $query );
		}
		$this->assertSame( [], $this->found( '蓝色' ) );
		$this->assertSame( [ 'เสื้อกันหนาว' ], $this->found( 'กันหนาว' ) );
		$this->assertSame( [ 'Шерстяной свитер' ], $this->found( 'свитре' ) );
		$this->assertSame( [ 'Halsduk 🧣' ], $this->found( '🧣🧣🧣' ) );
	}

	public function test_fields_are_weighted_and_stock_settles_ties() {
		$props = [
			'Exact SKU'      => [ 'sku' => 'zebra' ],
			'Zebra'          => [],
			'Zebra Scarf'    => [],
			'Zebra Glove'    => [ 'stock_status' => 'outofstock' ],
			'By category'    => [ 'category_ids' => [ term_id( 'Zebra things', 'product_cat' ) ] ],
			'By description' => [ 'short_description' => '<p>Like a</p><p>zebra</p>' ],
		];
		foreach ( $props as $name => $each ) {
			make_product( compact( 'name' ) + $each );
		}

		$this->assertSame( array_keys( $props ), $this->found( 'zebra' ) );
		$this->assertSame( [ 'Zebra things' ], array_column( $this->ask( 'zebr' )['categories'], 'value' ) );
		$this->assertSame( [ 'By category' ], $this->found( 'zebra', 'zebra-things' ) );
		$this->assertCount( 6, $this->found( 'zebra', '0' ) );
		$this->assertSame( [], $this->found( 'zebra', 'no-such' ) );
		$this->assertContains( 'Ribbed Vase', $this->found( 'hemma studio vase' ) );
		$this->assertSame( [ 'Awkward Own Options', 'Awkward Options' ], $this->found( 'размер' ) );
	}

	public function test_a_variations_sku_or_gtin_finds_its_product_with_that_variation_chosen() {
		$variation = wc_get_product( id_of( 'woo-hoodie-green' ) );
		change_product( $variation->get_id(), [ 'global_unique_id' => '7350000000017' ] );

		foreach ( [ 'WOO-HOODIE-GREEN', '7350000000017' ] as $query ) {
			$first = $this->ask( $query )['suggestions'][0];
			$this->assertSame(
				[ $variation->get_parent_id(), $variation->get_permalink() ],
				[ $first['id'], $first['url'] ]
			);
			$this->assertSame(
				$variation->get_permalink(),
				$this->texts( $this->open( "/?s=$query&post_type=product" ), '.vitrin-card__title/a/@href' )[0]
			);
		}
		$this->assertSame( [ 'Hoodie' ], $this->found( '73500000' ) );
	}

	public function test_the_results_page_has_the_same_order_and_can_be_filtered_sorted_and_paged() {
		foreach ( [ 'wool', 'cotn cap', 'hoodie', 'red', 'vt-00001' ] as $query ) {
			$suggested = array_column( $this->ask( $query )['suggestions'], 'id' );
			$this->assertSame(
				$suggested,
				array_slice( $this->ids( $this->open( '/?post_type=product&s=' . rawurlencode( $query ) ) ), 0, 6 ),
				$query
			);
		}

		$this->assertSame(
			[ 'Any Size' ],
			$this->names( '/?post_type=product&s=any+siez&filter_color=red&categories=hard-cases' )
		);
		$this->assertSame( 'Milk Bottle', $this->names( '/?post_type=product&s=studio&orderby=price' )[0] );

		$pages = array_merge(
			...array_map(
				fn( $page ) => $this->ids( $this->open( "/page/$page/?post_type=product&s=soft" ) ),
				range( 1, 4 )
			)
		);
		$this->assertCount( 96, array_unique( $pages ) );
	}

	public function test_synonyms_in_any_shape() {
		$this->named( 'Rain Coat', 'Lusekofta' );
		$this->set(
			[ 'search_synonyms' => "\r\n JUMPER ;sweater\t\tLusekofta,\r\n\r\nslicker, rain coat\n" ]
		);

		$this->assertEqualsCanonicalizing( [ 'Red Wool Sweater', 'Lusekofta' ], $this->found( 'jumper' ) );
		$this->assertSame( [ 'Red Wool Sweater', 'Lusekofta' ], $this->found( 'sweater' ) );
		$this->assertSame( [ 'Red Wool Sweater' ], $this->found( 'red jumper' ) );
		$this->assertSame( [ 'Rain Coat' ], $this->found( 'Slicker' ) );
	}

	public function test_shows_only_what_a_guest_may_see_even_from_a_stale_index() {
		global $wpdb;

		foreach ( [
			[ 'status' => 'draft' ],
			[ 'status' => 'private' ],
			[ 'post_password' => 'x' ],
			[ 'catalog_visibility' => 'catalog' ],
			[ 'catalog_visibility' => 'hidden' ],
		] as $props ) {
			make_product( $props + [ 'name' => 'Okapi secret' ] );
		}
		make_product(
			[
				'name'               => 'Okapi for search',
				'catalog_visibility' => 'search',
			]
		);
		[ $gone, $stale ] = $this->named( 'Okapi gone', 'Okapi stale' );
		change_product( $gone, [ 'stock_status' => 'outofstock' ] );
		$this->assertCount( 3, $this->found( 'okapi' ) );

		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$wpdb->update( $wpdb->posts, [ 'post_status' => 'draft' ], [ 'ID' => $stale ] );
		wp_cache_delete( $stale, 'posts' );
		$this->assertSame( [ 'Okapi for search' ], $this->found( 'okapi' ) );
		$this->assertSame( [ 'Okapi for search' ], $this->names( '/?post_type=product&s=okapi' ) );
		$this->assertSame( [], $this->found( 'secrte' ) );
	}

	public function test_odd_characters_are_just_text_and_a_long_query_is_refused() {
		foreach ( [
			'%%%',
			'___',
			'"\'`',
			'\\\\\\',
			"qqq\0\xFF",
			'[qq]*(.+',
			'<script>zzz</script>',
			'😀😀😀',
		] as $query ) {
			$this->assertSame( [], $this->found( $query ), $query );
			$this->assertSame( [], $this->names( '/?post_type=product&s=' . rawurlencode( $query ) ), $query );
		}
		$this->assertSame( [ '<img src=x onerror=alert(1)> & "Co"' ], $this->found( '<img src=x' ) );

		$status = fn( $query ) => $this->rest( 'GET', '/vitrin/v1/search', null, compact( 'query' ) )->get_status();
		$this->assertSame(
			[ 200, 400, 400 ],
			array_map( $status, [ str_repeat( 'å', 200 ), str_repeat( 'å', 201 ), [ 'a' ] ] )
		);
		$this->assertStringContainsString( '200 characters', $this->ask( str_repeat( 'a', 201 ) )['message'] );
	}

	public function test_prices_follow_the_tax_display() {
		$price = fn() => str_replace( "\u{A0}", ' ', $this->ask( 'ulltröja' )['suggestions'][0]['price'] );

		$this->assertSame( '995,00 kr', $price() );
		update_option( 'woocommerce_tax_display_shop', 'excl' );
		$this->assertSame( '796,00 kr', $price() );
	}

	public function test_another_engine_serves_both_and_cannot_show_a_draft() {
		$ids = [ make_product( [ 'status' => 'draft' ] ), id_of( 'hard-kal' ), id_of( 'hard-sweater' ) ];
		add_filter(
			'vitrin_search_engine',
			fn() => new class( $ids ) implements Engine {
				public function __construct( private array $ids ) {}

				public function search( Query $query ): ?Results {
					return new Results( array_combine( $this->ids, [ 3, 2, 1 ] ) );
				}
			}
		);

		$this->assertSame( [ 'Kal', 'Red Wool Sweater' ], $this->found( 'anything' ) );
		$this->assertSame( [ 'Kal', 'Red Wool Sweater' ], $this->names( '/?post_type=product&s=anything' ) );
	}
}
