<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Admin\PriceHistoryBox;
use Vitrin\Plugin;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Pricing\SaleList;

/** What is recorded. */
final class PriceHistoryTest extends ShopTestCase {
	private function prices( $id ) {
		$periods = Plugin::subject( PricingSubject::class )->history->of(
			wp_get_post_parent_id( $id ) ? wp_get_post_parent_id( $id ) : $id
		)[ $id ]->periods ?? [];
		return array_values(
			array_map(
				fn( $period ) => (int) $period->price,
				array_filter( $periods, fn( $period ) => $period->has_price() )
			)
		);
	}

	private function upkeep() {
		return new PriceHistorySweep( Plugin::subject( PricingSubject::class )->history );
	}

	private function lowest( $id ) {
		return implode(
			'',
			$this->texts( $this->block( 'lowest-price', [ 'productId' => $id ] ), '//*[@data-shows]/span' )
		);
	}

	public function test_records_rest_csv_and_bare_meta_but_not_a_save_that_changes_no_price() {
		wp_set_current_user( 1 );
		$id = make_product( [ 'sku' => 'watched' ] );
		change_product( $id, [ 'name' => 'Renamed' ] );
		$this->rest( 'PUT', "/wc/v3/products/$id", [ 'regular_price' => '70' ] );

		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		$file = tempnam( sys_get_temp_dir(), 'prices' ) . '.csv';
		file_put_contents( $file, "sku,regular_price\nwatched,60\n" ); // phpcs:ignore WordPress.WP.AlternativeFunctions
		$settings = [
			'parse'           => true,
			'update_existing' => true,
		];
		( new \WC_Product_CSV_Importer( $file, $settings ) )->import();
		array_map( 'unlink', [ $file, substr( $file, 0, -4 ) ] );

		update_post_meta( $id, '_price', '50' );

		$this->assertSame( [ 80, 70, 60, 50 ], $this->prices( $id ) );
	}

	public function test_records_a_scheduled_sale_as_it_starts_and_ends() {
		$id = make_product(
			[
				'sale_price'        => '40',
				'date_on_sale_from' => time() + HOUR_IN_SECONDS,
				'date_on_sale_to'   => time() + DAY_IN_SECONDS,
			]
		);
		$this->assertSame( [ 80 ], $this->prices( $id ) );

		update_post_meta( $id, '_sale_price_dates_from', time() - 60 );
		wc_scheduled_sales();
		$this->assertSame( [ 80, 40 ], $this->prices( $id ) );

		update_post_meta( $id, '_sale_price_dates_to', time() - 30 );
		wc_scheduled_sales();
		$this->assertSame( [ 80, 40, 80 ], $this->prices( $id ) );
	}

	public function test_records_variations_and_not_their_parent_and_forgets_what_is_deleted() {
		$id        = make_variable( [ [ 'regular_price' => '10' ], [ 'regular_price' => '90' ] ] );
		$variation = wc_get_product( $id )->get_children()[1];
		change_product( $variation, [ 'sale_price' => '45' ] );

		$this->assertSame( [ [], [ 90, 45 ] ], [ $this->prices( $id ), $this->prices( $variation ) ] );
		wc_get_product( $id )->delete( true );
		$this->assertSame( [], Plugin::subject( PricingSubject::class )->history->of( $id ) );
	}

	public function test_starts_from_the_prices_at_activation_and_claims_nothing_for_30_days() {
		foreach ( [
			29 => '',
			31 => '100,00 kr',
		] as $days => $lowest ) {
			$id = make_product();
			Plugin::subject( PricingSubject::class )->history->forget( $id );
			days_ago( $days, fn() => $this->upkeep()->sweep( $id - 1 ) );
			change_product( $id, [ 'sale_price' => '40' ] );

			$this->assertSame( [ [ 80, 40 ], $lowest ], [ $this->prices( $id ), $this->lowest( $id ) ] );
		}
	}

	public function test_a_price_written_by_sql_claims_nothing_until_the_sweep_has_seen_it() {
		global $wpdb;

		$id = make_with_past(
			[
				60 => [],
				3  => [ 'sale_price' => '40' ],
			]
		);
		$wpdb->query( $wpdb->prepare( "UPDATE $wpdb->postmeta SET meta_value = '30' WHERE post_id = %d AND meta_key IN ( '_price', '_sale_price' )", $id ) );
		clean_post_cache( $id );
		$this->assertSame( '', $this->lowest( $id ) );

		$this->upkeep()->sweep( $id - 1 );
		$this->assertSame( '100,00 kr', $this->lowest( $id ) );
	}

	/** Does something as if Vitrin had been deactivated some days ago, and is activated again now. */
	private function while_off( $days, $run ) {
		days_ago( $days, fn() => $this->upkeep()->pause() );
		$hooks = array_map( fn( $hook ) => clone $hook, $GLOBALS['wp_filter'] );
		array_map( 'remove_all_actions', [ 'updated_post_meta', 'woocommerce_product_object_updated_props' ] );
		$run();
		$GLOBALS['wp_filter'] = $hooks; // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$this->upkeep()->start();
	}

	public function test_nothing_is_claimed_across_a_time_when_vitrin_was_off() {
		$id = days_ago( 60, fn() => make_product() );
		$this->last_saved_long_ago( $id );
		$this->while_off( 7, fn() => array_map( fn( $to ) => update_post_meta( $id, '_price', $to ), [ 30, 80 ] ) );
		change_product( $id, [ 'sale_price' => '40' ] );
		$this->assertSame( '', $this->lowest( $id ) );

		days_ago( -1, fn() => change_product( $id, [ 'sale_price' => '' ] ) );
		days_ago( -32, fn() => change_product( $id, [ 'sale_price' => '50' ] ) );
		$this->assertSame( '100,00 kr', $this->lowest( $id ) );
	}

	public function test_a_short_pause_spoils_only_what_was_saved_in_it() {
		$ids = days_ago( 60, fn() => [ make_product(), make_product() ] );
		$this->last_saved_long_ago( $ids[0] );
		$this->while_off(
			0.01,
			fn() => array_map( fn( $to ) => change_product( $ids[1], [ 'regular_price' => $to ] ), [ 30, 80 ] )
		);
		array_map( fn( $id ) => change_product( $id, [ 'sale_price' => '40' ] ), $ids );

		$this->assertSame( [ '100,00 kr', '' ], array_map( $this->lowest( ... ), $ids ) );
	}

	public function test_an_activation_with_no_deactivation_before_it_is_a_pause_too() {
		$id = days_ago( 60, fn() => make_product() );
		PriceHistorySweep::suspect_pause();
		days_ago( -1, fn() => $this->upkeep()->start() );
		days_ago( -2, fn() => change_product( $id, [ 'sale_price' => '40' ] ) );

		$this->assertSame( '', $this->lowest( $id ) );
	}

	private function last_saved_long_ago( $id ) {
		$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, [ 'post_modified_gmt' => '2020-01-01' ], [ 'ID' => $id ] );
	}

	public function test_pruning_keeps_what_a_long_sale_needs() {
		$past    = [
			900 => [ 'regular_price' => '10' ],
			800 => [ 'regular_price' => '90' ],
			410 => [ 'regular_price' => '100' ],
		];
		$on_sale = make_with_past( $past + [ 400 => [ 'sale_price' => '50' ] ] );
		$regular = make_with_past( $past );
		$this->upkeep()->sweep( $on_sale - 1 );

		$this->assertSame( [ [ 90, 100, 50 ], [ 100 ] ], [ $this->prices( $on_sale ), $this->prices( $regular ) ] );
		$this->assertSame( '112,50 kr', $this->lowest( $on_sale ) );
		$this->assertTrue( as_has_scheduled_action( 'vitrin_price_history_daily' ) );
	}

	public function test_the_product_screen_charts_it_and_says_why_a_sale_is_not_shown() {
		$id = make_with_past(
			[
				60 => [],
				9  => [ 'regular_price' => '120' ],
				0  => [ 'sale_price' => '90' ],
			]
		);
		ob_start();
		$pricing = Plugin::subject( PricingSubject::class );
		$sales   = new SaleList( $pricing->history, $pricing->judge );
		( new PriceHistoryBox( $pricing->history, $sales ) )->render( get_post( $id ) );
		$html = ob_get_clean();

		$this->assertCount( 3, $this->texts( $html, '//path' ) );
		$this->assertSame( [ '90,00 kr, on sale', '120,00 kr', '80,00 kr' ], $this->texts( $html, '//td[2]' ) );
		$this->assertStringStartsWith( 'No reduction. It cost 80,00 kr in the', $this->texts( $html, '//p' )[0] );
	}
}
