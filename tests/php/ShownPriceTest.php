<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Pricing\ShownPrice;
use WC_Product_Simple;

final class ShownPriceTest extends ShopTestCase {
	/** 356 is shown as 445, with the shop's 25% VAT. */
	private function shown( $price, $html = null ) {
		$product = new WC_Product_Simple();
		$product->set_regular_price( $price );
		$product->set_price( $price );
		if ( $html ) {
			add_filter( 'woocommerce_get_price_html', $html, 100 );
		}
		return ShownPrice::of( $product );
	}

	public static function markups() {
		return [
			'unchanged'                   => [ 445.0, null ],
			'a discount'                  => [ 356.0, fn() => wc_format_sale_price( 445, 356 ) ],
			'a bare amount'               => [ 1234.5, fn() => wc_price( 1234.5 ) ],
			'plain text'                  => [ 399.9, fn() => 'Now 399,90 kr' ],
			'a list price beside'         => [ 445.0, fn( $html ) => 'List price ' . wc_price( 500 ) . " $html" ],
			'the old price in a suffix'   => [
				400.0,
				fn() => wc_price( 400 ) . ' <small class="woocommerce-price-suffix">' . wc_price( 445 ) . '</small>',
			],
			'a range up to its own price' => [ 356.0, fn() => wc_format_price_range( 356, 445 ) ],
			'text with two numbers'       => [ 445.0, fn() => '3 for 2' ],
			'a hidden price'              => [ null, fn() => '<a href="/login?step=2">Log in to see prices</a>' ],
		];
	}

	/** @dataProvider markups */
	public function test_reads_the_price_from_what_plugins_make_of_its_markup( $expected, $html ) {
		$this->assertSame( $expected, $this->shown( '356', $html ) );
	}

	public function test_tells_no_price_from_a_free_product() {
		$this->assertNull( $this->shown( '' ) );
		$this->assertSame( 0.0, $this->shown( '0', fn() => 'Free' ) );
	}

	public function test_reads_a_point_as_thousands_where_the_shop_writes_them_so() {
		add_filter( 'wc_get_price_thousand_separator', fn() => '.' );
		add_filter( 'wc_get_price_decimals', fn() => 0 );

		$this->assertSame( 1234.0, $this->shown( '356', fn() => wc_price( 1234 ) ) );
	}
}
