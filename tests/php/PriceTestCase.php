<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Pricing\PricingSubject;
use WC_Product_CSV_Importer;

/** Tests of the price history. Prices are shown without tax here, so they read as they were entered. */
abstract class PriceTestCase extends ShopTestCase {
	protected $pricing;
	protected $history;

	protected function setUp(): void {
		parent::setUp();
		update_option( 'woocommerce_tax_display_shop', 'excl' );
		$this->pricing = Plugin::subject( PricingSubject::class );
		$this->history = $this->pricing->history;
	}

	protected function tearDown(): void {
		$this->history->unload();
		parent::tearDown();
	}

	/** The prior price of a product or variation that is on sale, or null if there is none. */
	protected function prior( $id ) {
		$product = wc_get_product( $id );
		$this->assertTrue( $product->is_on_sale() );
		return $this->pricing->reductions->of( $product )[ $id ]?->prior;
	}

	protected function timeline( $id ) {
		return current( $this->history->of_each( [ $id ] ) )[ $id ];
	}

	protected function set( $setting, $value ) {
		update_option( 'vitrin_settings', [ $setting => $value ] + (array) get_option( 'vitrin_settings', [] ) );
	}

	/** Changes a product some days ago. */
	protected function changed( $days, $id, $props ) {
		days_ago( $days, fn() => change_product( $id, $props ) );
	}

	/** A product that was there before Vitrin, which began recording some days ago. */
	protected function inherited( $days, $props = [] ) {
		$id = make_product( $props + [ 'regular_price' => '100' ] );
		$this->history->forget( $id );
		days_ago( $days, fn() => ( new PriceHistorySweep( $this->history ) )->sweep( $id - 1 ) );
		return $id;
	}

	protected function import_csv( $text, $update_existing = false ) {
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		$file = tempnam( sys_get_temp_dir(), 'prices' );
		file_put_contents( "$file.csv", $text ); // phpcs:ignore WordPress.WP.AlternativeFunctions
		$result = ( new WC_Product_CSV_Importer( "$file.csv", compact( 'update_existing' ) + [ 'parse' => true ] ) )
			->import();
		array_map( 'unlink', [ $file, "$file.csv" ] );
		$this->assertSame( [], [ ...$result['failed'], ...$result['skipped'] ] );
	}
}
