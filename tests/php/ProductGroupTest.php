<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\StructuredData\Variants;
use WC_Structured_Data;

final class ProductGroupTest extends ShopTestCase {
	/** What would be printed for the product on its page. */
	private function printed( $id ) {
		$data = new WC_Structured_Data();
		// WooCommerce 10.1 reads the brand from the global post.
		$GLOBALS['post'] = get_post( $id ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$data->generate_product_data( wc_get_product( $id ) );
		unset( $GLOBALS['post'] );
		return $data->get_structured_data( [ 'product', 'productgroup' ] );
	}

	private function offers( $id, $name ) {
		return array_column( array_column( $this->printed( $id )['hasVariant'], 'offers' ), $name );
	}

	public function test_each_variation_is_a_variant_with_its_own_price_stock_and_address() {
		$sale_end = time() + 5 * DAY_IN_SECONDS;
		$id       = make_variable(
			[
				[ 'sku' => 'coat-0' ] + [ 'global_unique_id' => '7350053850019' ],
				[ 'sale_price' => '40' ] + [ 'date_on_sale_to' => $sale_end ],
				[ 'stock_status' => 'outofstock' ],
				[ 'stock_status' => 'onbackorder' ] + [ 'regular_price' => '100' ],
				[ 'status' => 'private' ],
				[ 'regular_price' => '' ],
			],
			[ 'name' => 'Coat & "Co"' ] + [ 'sku' => 'coat' ] + [ 'global_unique_id' => '7350053850026' ]
		);
		$group    = $this->printed( $id );
		$first    = $group['hasVariant'][0];

		$this->assertSame(
			[ 'ProductGroup', 'coat', [ 'https://schema.org/size' ] ],
			[ $group['@type'], $group['productGroupID'], $group['variesBy'] ]
		);
		$this->assertSame( [], array_intersect( [ 'offers', 'gtin' ], array_keys( $group ) ) );
		$this->assertSame(
			[ 'Coat & "Co", V0', 'coat-0', '7350053850019', 'V0', 'coat' ],
			[ $first['name'], $first['sku'], $first['gtin'], $first['size'], $first['inProductGroupWithID'] ]
		);
		$this->assertSame( get_permalink( $id ) . '?attribute_size=V0', $first['offers']['url'] );
		$this->assertCount( 4, array_unique( array_column( $group['hasVariant'], 'sku' ) ) );
		$this->assertEquals( [ 100, 50, 100, 125 ], $this->offers( $id, 'price' ) );
		$this->assertSame(
			[ 'InStock', 'InStock', 'OutOfStock', 'BackOrder' ],
			array_map( 'basename', $this->offers( $id, 'availability' ) )
		);
		$this->assertSame(
			[ 1 ],
			array_keys( $this->offers( $id, 'priceValidUntil' ), wp_date( 'Y-m-d', $sale_end ), true )
		);
		$this->assertSame( [], $this->offers( $id, 'lowPrice' ) );
	}

	public function test_names_colours_as_such_other_attributes_by_their_label_and_leaves_any_out() {
		$hoodie = $this->printed( id_of( 'woo-hoodie' ) );
		$red    = array_column( $hoodie['hasVariant'], null, 'sku' )['woo-hoodie-red'];

		$this->assertSame( [ 'https://schema.org/color' ], $hoodie['variesBy'] );
		$this->assertSame( 'Red', $red['color'] );
		$this->assertSame( [ 'Logo' => 'No' ], array_column( $red['additionalProperty'], 'value', 'name' ) );
		$this->assertSame(
			wp_get_attachment_url( wc_get_product( id_of( 'woo-hoodie-red' ) )->get_image_id() ),
			$red['image']
		);

		$any_size = $this->printed( id_of( 'woo-vneck-tee' ) )['hasVariant'][0];
		$this->assertArrayNotHasKey( 'size', $any_size );
		$this->assertStringNotContainsString( 'size', $any_size['offers']['url'] );
	}

	public function test_a_large_product_lists_the_asked_for_variation_and_then_those_in_stock() {
		$sold_out = [ 'stock_status' => 'outofstock' ];
		$id       = make_variable( [ $sold_out, $sold_out, ...array_fill( 0, Variants::MOST, [] ) ] );

		$_GET['attribute_size'] = 'V1';
		$sizes                  = array_column( $this->printed( $id )['hasVariant'], 'size' );
		unset( $_GET['attribute_size'] ); // phpcs:ignore WordPress.Security.NonceVerification

		$this->assertCount( Variants::MOST, $sizes );
		$this->assertSame( [ 'V1', 'V2' ], array_slice( $sizes, 0, 2 ) );
	}

	public function test_follows_what_plugins_do_to_the_offer_and_leaves_alone_what_they_have_taken_over() {
		$id = make_variable( [ [], [ 'regular_price' => '160' ] ] );
		$this->assertSame( 'Product', $this->printed( id_of( 'woo-cap' ) )['@type'] );

		add_filter(
			'woocommerce_structured_data_product_offer',
			fn( $offer, $product ) => [ 'price' => $product->get_price() / 2 ] + [ 'itemCondition' => 'Used' ] + $offer,
			10,
			2
		);
		$this->assertEquals( [ 40, 80 ], $this->offers( $id, 'price' ) );
		$this->assertSame( [ 'Used', 'Used' ], $this->offers( $id, 'itemCondition' ) );

		add_filter( 'woocommerce_structured_data_product', fn( $data ) => [ 'offers' => [] ] + $data );
		$this->assertStringNotContainsString( 'price', wp_json_encode( $this->printed( $id ) ) );

		add_filter( 'woocommerce_structured_data_product', '__return_empty_array' );
		$this->assertSame( [], $this->printed( $id ) );
	}
}
