<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Automattic\WooCommerce\Internal\ProductAttributesLookup\LookupDataStore;

final class DemoShopTest extends ShopTestCase {
	public function test_holds_every_sample_product_with_a_photo() {
		$rows = array_map(
			fn( $line ) => str_getcsv( $line, escape: '' ),
			array_slice( file( WC()->plugin_path() . '/sample-data/sample_products.csv' ), 1 )
		);

		$this->assertCount( 25, $rows );
		foreach ( array_column( $rows, 2 ) as $sku ) {
			$this->assertFileExists( get_attached_file( wc_get_product( id_of( $sku ) )->get_image_id() ), $sku );
		}
	}

	private function lookup_rows( $id ) {
		global $wpdb;

		$numbers = fn( $row ) => array_map( fn( $value ) => is_numeric( $value ) ? (float) $value : $value, $row );
		return [
			array_map(
				$numbers,
				$wpdb->get_results(
					$wpdb->prepare( "SELECT sku, min_price, max_price, onsale, stock_quantity, stock_status, rating_count, average_rating, total_sales FROM $wpdb->wc_product_meta_lookup WHERE product_id = %d", $id ),
					ARRAY_A
				)
			),
			$wpdb->get_results(
				$wpdb->prepare( "SELECT * FROM {$wpdb->prefix}wc_product_attributes_lookup WHERE product_or_parent_id = %d ORDER BY product_id, term_id", $id ),
				ARRAY_A
			),
			wp_get_object_terms( $id, 'product_visibility', [ 'fields' => 'slugs' ] ),
		];
	}

	public function test_generated_products_are_stored_as_woocommerce_would_store_them() {
		foreach ( [
			...array_map( fn( $number ) => sprintf( 'VT-%06d', $number ), range( 1, 16 ) ),
			'hard-any-size',
			'twin-lens-camera',
		] as $sku ) {
			$id     = id_of( $sku );
			$before = $this->lookup_rows( $id );

			\WC_Comments::clear_transients( $id );
			if ( wc_get_product( $id )->is_type( 'variable' ) ) {
				\WC_Product_Variable::sync( $id );
			}
			(
				fn() => $this->update_lookup_table( $id, 'wc_product_meta_lookup' )
			)->call( new \WC_Product_Data_Store_CPT() );
			wc_get_container()->get( LookupDataStore::class )->create_data_for_product( $id );

			$this->assertSame( $before, $this->lookup_rows( $id ), $sku );
		}
	}
}
