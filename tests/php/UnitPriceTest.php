<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Fit;
use Vitrin\UnitPrices\UnitPriceText;
use Vitrin\UnitPrices\VariationEnds;
use WC_Product_Grouped;

require_once __DIR__ . '/FactsTestCase.php';

/** Prices are entered without the demo's 25% VAT, so the usual 80 is shown as 100. */
final class UnitPriceTest extends FactsTestCase {
	private function product( $content, $props = [] ) {
		return $this->with_meta( make_product( $props ), [ '_vitrin_content' => $content ] );
	}

	/** Each variation is its price and its own amount. */
	private function variable( $variations, $content = '', $props = [] ) {
		$id = make_variable( array_map( fn( $each ) => [ 'regular_price' => $each[0] ], $variations ), $props );
		foreach ( wc_get_product( $id )->get_children() as $index => $child ) {
			$this->with_meta( $child, array_filter( [ '_vitrin_content' => $variations[ $index ][1] ?? '' ] ) );
		}
		return $this->with_meta( $id, array_filter( [ '_vitrin_content' => $content ] ) );
	}

	/** Every unit price in some HTML, less its label. */
	private function said( $html ) {
		$texts = $this->texts( $html, '//*[not(self::script)][text()[starts-with(., "Unit price")]]' );
		return str_replace( 'Unit price ', '', $texts );
	}

	private function shown( $id ) {
		return $this->said( $this->block( 'unit-price', [ 'productId' => $id ] ) )[0] ?? '';
	}

	private function stored( $id ) {
		return get_post_meta( $id, '_vitrin_content', true );
	}

	public function test_gives_the_price_per_measure() {
		foreach ( [
			'250 g'     => '400,00 kr/kg',
			'6 x 33 cl' => '50,51 kr/l',
			'50 cm'     => '200,00 kr/m',
			'2 m²'      => '50,00 kr/m²',
			'12 pcs'    => '8,33 kr/piece',
			'24000 pcs' => '0,0042 kr/piece',
			''          => '',
			'-'         => '',
			'junk'      => '',
		] as $content => $expected ) {
			$this->assertSame( $expected, $this->shown( $this->product( $content ) ) );
		}
		$this->assertSame( '', $this->shown( $this->product( [ 'odd' ] ) ) );
		$this->assertSame( '', $this->shown( $this->product( '1 l', [ 'regular_price' => '' ] ) ) );
		$this->assertSame( '', $this->shown( $this->product( '1 l', [ 'status' => 'draft' ] ) ) );
	}

	public function test_keeps_the_decimals_that_matter_in_a_shop_without_any() {
		update_option( 'woocommerce_price_num_decimals', 0 );

		$this->assertSame( '2,50 kr/piece', $this->shown( $this->product( '40 pcs' ) ) );
		$this->assertSame( '133 kr/l', $this->shown( $this->product( '750 ml' ) ) );
	}

	public function test_follows_a_sale_and_claims_no_reduction() {
		$id = $this->product( '500 g', [ 'sale_price' => '60' ] );

		$this->assertSame( '150,00 kr/kg', $this->shown( $id ) );
		$this->assertStringNotContainsString( '<del', $this->block( 'unit-price', [ 'productId' => $id ] ) );
	}

	public function test_includes_tax_and_says_so_where_prices_are_shown_without() {
		update_option( 'woocommerce_tax_display_shop', 'excl' );

		$this->assertSame( '200,00 kr/kg (incl. VAT)', $this->shown( $this->product( '500 g' ) ) );
		$this->assertSame( '160,00 kr/kg', $this->shown( $this->product( '500 g', [ 'tax_status' => 'none' ] ) ) );
	}

	public function test_follows_plugins_that_change_only_the_printed_price() {
		$simple   = $this->product( '500 g' );
		$variable = $this->variable( [ [ '80' ], [ '120' ], [ '160' ] ], '1 kg' );
		$halved   = [ $simple, wc_get_product( $variable )->get_children()[1] ];
		add_filter(
			'woocommerce_get_price_html',
			fn( $html, $product ) => in_array( $product->get_id(), $halved, true )
				? wc_format_sale_price( wc_get_price_to_display( $product ), wc_get_price_to_display( $product ) / 2 )
				: $html,
			10,
			2
		);
		$this->assertSame( '100,00 kr/kg', $this->shown( $simple ) );
		$this->assertSame( '75,00 kr – 200,00 kr/kg', $this->shown( $variable ) );

		add_filter( 'raw_woocommerce_price', fn( $amount ) => $amount / 10 );
		$this->assertSame( '10,00 kr/kg', $this->shown( $simple ), 'Converted once' );

		add_filter( 'woocommerce_get_price_html', fn() => 'Log in to see prices', 20 );
		$this->assertSame( [ '', '' ], [ $this->shown( $simple ), $this->shown( $variable ) ] );
	}

	public function test_a_variable_product_has_a_range_only_if_all_its_variations_are_in_it() {
		// The cheapest variation is the dearest by the kilo.
		$coffee = $this->variable( [ [ '80', '250 g' ], [ '120' ], [ '200', '1 kg' ] ], '500 g' );

		$this->assertSame( '250,00 kr – 400,00 kr/kg', $this->shown( $coffee ) );
		$this->assertSame( '200,00 kr/l', $this->shown( $this->variable( [ [ '80' ], [ '80' ] ], '0.5 l' ) ) );
		$this->assertSame( '', $this->shown( $this->variable( [ [ '80', '1 kg' ], [ '80' ] ] ) ) );
		$this->assertSame( '', $this->shown( $this->variable( [ [ '80', '1 kg' ], [ '80', '1 l' ] ] ) ) );
		$this->assertSame( '', $this->shown( $this->variable( [ [ '80' ], [ '80', '-' ] ], '1 l' ) ) );

		[ $small, $inheriting ] = wc_get_product( $coffee )->get_children();

		$facts = $this->rest( 'GET', "/vitrin/v1/products/$coffee/variations/$inheriting" )->get_data()['vitrin'];
		$this->assertSame( [ '300,00 kr/kg' ], $this->said( "<p>{$facts['unitPrice']}</p>{$facts['price']}" ) );

		$text = new UnitPriceText( new VariationEnds() );
		$html = $text->of( wc_get_product( $coffee ), new Fit( 0, [], [ $small, $inheriting ] ) );
		$this->assertSame( [ '300,00 kr – 400,00 kr/kg' ], $this->said( "<p>$html</p>" ), 'In a filtered list' );

		change_product( $small, [ 'status' => 'private' ] );
		\WC_Product_Variable::sync( $coffee );
		$this->assertSame( '250,00 kr – 300,00 kr/kg', $this->shown( $coffee ) );
	}

	public function test_shows_once_wherever_the_price_does() {
		$id     = $this->product( '500 g' );
		$once   = [ '200,00 kr/kg' ];
		$design = fn( $blocks ) => do_blocks(
			"<!-- wp:vitrin/product-grid {\"kind\":\"handpicked\",\"productIds\":[$id]} -->$blocks<!-- /wp:vitrin/product-grid -->"
		);
		$price  = '<!-- wp:vitrin/card-price /-->';
		$part   = '<!-- wp:vitrin/unit-price /-->';

		$this->assertSame( $once, $this->said( $this->card( $id ) ) );
		$this->assertSame( [], $this->said( $this->card( $id, [ 'showPrice' => false ] ) ) );
		$this->assertSame( $once, $this->said( $design( $price ) ) );
		$this->assertSame( $once, $this->said( $design( $part . $price ) ) );
		$this->assertCount( 1, $this->texts( $design( $part . $price ), '.wp-block-vitrin-unit-price' ) );
		$this->assertSame( $once, $this->said( $this->block( 'add-to-cart', [ 'productId' => $id ] ) ) );
		$this->assertSame(
			$once,
			$this->said( $this->rest( 'GET', "/vitrin/v1/products/$id/quick-view" )->get_data()['html'] )
		);

		$group = make_product( [ 'children' => [ $id, make_product() ] ], WC_Product_Grouped::class );
		$this->assertSame( $once, $this->said( $this->block( 'add-to-cart', [ 'productId' => $group ] ) ) );
		$this->assertSame( [], $this->said( $this->card( $group ) ) );

		$block = new \WP_Block( parse_blocks( '<!-- wp:woocommerce/product-price /-->' )[0], [ 'postId' => $id ] );
		$this->assertSame( $once, $this->said( $block->render() ) );
	}

	public function test_the_mini_cart_goes_by_what_the_line_costs() {
		$id = $this->product( '500 g' );
		add_action(
			'woocommerce_before_calculate_totals',
			fn( $cart ) => array_map( fn( $line ) => $line['data']->set_price( '40' ), $cart->get_cart() )
		);
		$this->add( $id, 3 );

		$this->assertSame( 1, substr_count( wp_json_encode( $this->cart() ), 'Unit price 100,00 kr\/kg' ) );
	}

	public function test_a_grids_queries_do_not_grow_with_its_cards() {
		$ids = [];
		foreach ( range( 1, 6 ) as $each ) {
			array_push( $ids, $this->product( '1 l' ), $this->variable( [ [ '80', '1 l' ], [ '90' ] ], '2 l' ) );
		}
		$queries = function ( $ids ) {
			$this->card( 0, [ 'productIds' => $ids ] );
			wp_cache_flush();
			$before = get_num_queries();
			$html   = $this->card( 0, [ 'productIds' => $ids ] );
			$this->assertCount( count( $ids ), $this->said( $html ) );
			return get_num_queries() - $before;
		};

		$this->assertSame( $queries( array_slice( $ids, 0, 4 ) ), $queries( $ids ) );
	}

	public function test_costs_no_query_for_a_product_without_an_amount() {
		[ $product ] = ProductLoader::load( [ make_variable( [ [], [] ] ) ] );
		$before      = get_num_queries();

		$this->assertSame( '', ( new UnitPriceText( new VariationEnds() ) )->of( $product ) );
		$this->assertSame( $before, get_num_queries() );
	}

	public function test_reads_what_germanized_has_left() {
		$germanized = fn( $id, $unit, $base, $amount ) => $this->with_meta(
			$id,
			array_combine( [ '_unit', '_unit_base', '_unit_product' ], [ $unit, $base, $amount ] )
		);
		$this->assertSame( '400,00 kr/kg', $this->shown( $germanized( make_product(), 'g', '100', '250' ) ) );
		$this->assertSame( '50,00 kr/m²', $this->shown( $germanized( make_product(), 'm%c2%b2', '1', '2' ) ) );
		$this->assertSame( '', $this->shown( $germanized( make_product(), 'kcal', '1', '2' ) ) );
		$this->assertSame( '100,00 kr/l', $this->shown( $germanized( $this->product( '1 l' ), 'g', '1', '2' ) ) );

		// A typed unit price of 16 for 100 ml, and no amount.
		$typed = $germanized( make_product( [ 'sale_price' => '40' ] ), 'ml', '100', '' );
		$this->assertSame(
			'100,00 kr/l',
			$this->shown( $this->with_meta( $typed, [ '_unit_price_regular' => '16' ] ) )
		);

		$variable = $germanized( $this->variable( [ [ '80' ], [ '80' ] ] ), 'kg', '1', '0.5' );
		$this->with_meta( wc_get_product( $variable )->get_children()[1], [ '_unit_product' => '2' ] );
		$this->assertSame( '50,00 kr – 200,00 kr/kg', $this->shown( $variable ) );
	}

	public function test_the_importer_maps_reads_and_refuses() {
		$new = "Type,SKU,Name,Parent,Regular price,Attribute 1 name,Attribute 1 value(s),CONTENT\u{a0} AMOUNT
			simple,oil,Oil,,80,,,\"0,75 l\"
			simple,flour,Flour,,80,,,\"1,000 g\"
			variable,tea,Tea,,,Size,\"S, L\",100g
			variation,tea-s,,tea,80,Size,S,
			variation,tea-l,,tea,160,Size,L,1 000 G";

		$refusals = $this->import( str_replace( "\t", '', $new ), false );
		$this->assertCount( 1, $refusals );
		$this->assertStringContainsString( '“1,000 g” is ambiguous', $refusals[0] );
		$this->assertSame( '0.75 l', $this->stored( id_of( 'oil' ) ) );
		$this->assertSame( '200,00 kr – 1 000,00 kr/kg', $this->shown( id_of( 'tea' ) ) );

		$this->assertSame( [], $this->import( "SKU,Regular price\noil,60" ) );
		$this->assertStringContainsString( 'has no unit', $this->import( "SKU,Meta: _vitrin_content\noil,750" )[0] );
		$this->assertSame( '100,00 kr/l', $this->shown( id_of( 'oil' ) ) );

		$this->import( "SKU,Content amount\noil," );
		$this->assertSame( '', $this->stored( id_of( 'oil' ) ) );
	}

	public function test_an_export_and_a_copy_lose_nothing() {
		$id      = $this->variable( [ [ '80', '1.1250 kg' ], [ '80' ], [ '80', '-' ] ], '6 x 33 cl' );
		$family  = fn( $id ) => [ $id, ...wc_get_product( $id )->get_children() ];
		$amounts = [ '6 x 33 cl', '1.1250 kg', '', '-' ];
		$csv     = $this->export( $family( $id ) );
		$this->assertStringNotContainsString( '_vitrin_', $csv );

		array_map( fn( $each ) => update_post_meta( $each, '_vitrin_content', '9 m' ), $family( $id ) );
		$this->assertSame( [], $this->import( $csv ) );
		$this->assertSame( $amounts, array_map( $this->stored( ... ), $family( $id ) ) );
		$this->assertSame( $amounts, array_map( $this->stored( ... ), $family( $this->duplicate( $id ) ) ) );
	}

	public function test_the_rest_api_takes_gives_and_refuses() {
		$simple   = $this->product( '1 l' );
		$variable = $this->variable( [ [ '80' ] ] );
		$child    = wc_get_product( $variable )->get_children()[0];
		$put      = fn( $path, $body ) => $this->rest( 'PUT', "/wc/v3/products/$path", $body );

		$this->assertSame( 401, $put( $simple, [ 'vitrin_content' => '2 l' ] )->get_status() );
		$this->as_admin();

		$this->assertSame( '750 ml', $put( $simple, [ 'vitrin_content' => '750ML' ] )->get_data()['vitrin_content'] );
		$this->assertSame( '750 ml', $put( $simple, [ 'name' => 'Oil' ] )->get_data()['vitrin_content'] );
		$this->assertSame(
			'2 m²',
			$put( "$variable/variations/$child", [ 'vitrin_content' => '2 m2' ] )->get_data()['vitrin_content']
		);

		$bad     = [
			'name'           => 'Lost',
			'vitrin_content' => '1.500 kg',
		];
		$refusal = $put( $simple, $bad );
		$this->assertSame( 400, $refusal->get_status() );
		$this->assertStringContainsString( 'thousands separator', $refusal->get_data()['message'] );

		$batch = $put(
			'batch',
			[
				'update' => [ [ 'id' => $simple ] + $bad ],
				'create' => [ [ 'vitrin_content' => '12 st' ] + $bad ],
			]
		)->get_data();
		$this->assertSame( 'vitrin_invalid_field', $batch['update'][0]['error']['code'] );
		$this->assertSame( '12 pcs', $batch['create'][0]['vitrin_content'] );
		$this->assertSame( [ '750 ml', 'Oil' ], [ $this->stored( $simple ), get_the_title( $simple ) ] );

		$batch = $put( "$variable/variations/batch", [ 'update' => [ [ 'id' => $child ] + $bad ] ] )->get_data();
		$this->assertSame( 'vitrin_invalid_field', $batch['update'][0]['error']['code'] );
		$this->assertSame( '2 m²', $this->stored( $child ) );
	}

	public function test_purges_page_caches_when_an_amount_changes() {
		$id = $this->product( '1 l' );

		$this->assertFalse( $this->purges( fn() => update_post_meta( $id, '_vitrin_content', '1 l' ) ) );
		$this->assertTrue( $this->purges( fn() => update_post_meta( $id, '_vitrin_content', '2 l' ) ) );
	}
}
