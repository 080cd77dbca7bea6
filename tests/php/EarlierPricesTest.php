<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Admin\EarlierPricesTab;
use Vitrin\Compat\OmnibusLog;
use Vitrin\Compat\WcPriceHistoryLog;
use Vitrin\Pricing\Attestation;
use Vitrin\Pricing\PriceBackfill;
use Vitrin\Pricing\PricePeriod;

/** Attesting, and the hard cases of importing. `price-logs.spec.js` has the real plugins write their logs. */
final class EarlierPricesTest extends PriceTestCase {
	private function submit( $fields ) {
		wp_set_current_user( 1 );
		$logs = [
			'omnibus' => new OmnibusLog(),
			'wc'      => new WcPriceHistoryLog(),
		];
		return ( new EarlierPricesTab( $this->history, $logs ) )->save( $fields );
	}

	/** Never a midnight in UTC, which both plugins give a meaning. */
	private static function ago( $days ) {
		return ( time() - $days * DAY_IN_SECONDS ) | 1;
	}

	private function log_in_wc_price_history( $id, $days, $prices ) {
		update_post_meta( $id, '_wc_price_history', array_combine( array_map( self::ago( ... ), $days ), $prices ) );
	}

	private static function omnibus_entry( $days, $regular, $sale = '' ) {
		return [
			'price'         => '' === $sale ? $regular : $sale,
			'price_regular' => $regular,
			'price_sale'    => $sale,
			'timestamp'     => self::ago( $days ),
			'user_id'       => 1,
		];
	}

	public function test_an_attestation_gives_a_new_install_its_first_30_days_until_it_is_withdrawn() {
		[ $id, $lowered ] = [ $this->inherited( 5 ), $this->inherited( 5 ) ];
		$new              = make_product( [ 'sale_price' => '40' ] );
		$this->changed( 3, $lowered, [ 'regular_price' => '90' ] );
		array_map( fn( $each ) => change_product( $each, [ 'sale_price' => '80' ] ), [ $id, $lowered ] );
		$priors = fn() => array_map( $this->prior( ... ), [ $id, $lowered, $new ] );

		$this->assertInstanceOf( 'WP_Error', $this->submit( [ 'with_sales' => 'on' ] ) );
		$this->assertSame( [ null, null, null ], $priors() );

		$this->submit( [ 'attest' => 'on' ] );
		$this->assertStringEndsWith( ': 0', $this->submit( [ 'attest' => 'on' ] ) );
		$this->assertSame( [ 100.0, 90.0, null ], $priors() );

		$this->submit( [ 'withdraw' => '' ] );
		$this->assertSame( [ null, null, null ], $priors() );
		$this->assertTrue( $this->timeline( $id )->periods[0]->is_struck() );

		$this->submit( [ 'attest' => 'on' ] );
		$this->assertSame( [ 100.0, 90.0, null ], $priors() );
	}

	public function test_a_sale_that_was_running_needs_a_statement_of_its_own_and_is_no_first_step() {
		$id = $this->inherited( 5, [ 'sale_price' => '80' ] );
		$this->submit( [ 'attest' => 'on' ] );
		$this->assertNull( $this->prior( $id ) );

		$this->submit( array_fill_keys( [ 'attest', 'with_sales' ], 'on' ) );
		$this->assertSame( 100.0, $this->prior( $id ) );

		change_product( $id, [ 'sale_price' => '60' ] );
		$this->assertSame( 80.0, $this->prior( $id ) );
	}

	public function test_an_attestation_does_not_cover_a_time_when_vitrin_was_off() {
		$id = $this->inherited( 10 );
		$this->history->mark_unknown( self::ago( 8 ), false );
		days_ago( 4, fn() => $this->history->record( [ $id ] ) );
		change_product( $id, [ 'sale_price' => '80' ] );
		$this->submit( [ 'attest' => 'on' ] );

		$this->assertNull( $this->prior( $id ) );
	}

	public function test_an_import_replaces_an_attestation_and_adds_nothing_the_second_time() {
		$id = $this->inherited( 2 );
		change_product( $id, [ 'sale_price' => '60' ] );
		$this->log_in_wc_price_history( $id, [ 90, 20, 10, 1 ], [ 100, 70, 100, 5 ] );
		$this->submit( [ 'attest' => 'on' ] );

		$this->assertStringEndsWith( ': 1', $this->submit( [ 'import' => 'wc' ] ) );
		$this->assertStringEndsWith( ': 0', $this->submit( [ 'import' => 'wc' ] ) );
		$this->assertSame( 70.0, $this->prior( $id ) );
	}

	public function test_a_log_that_is_short_damaged_or_behind_claims_nothing() {
		$ids = array_map( fn() => $this->inherited( 2 ), range( 0, 4 ) );
		$this->log_in_wc_price_history( $ids[0], [ 20 ], [ 100 ] );
		$this->log_in_wc_price_history( $ids[1], [ 90 ], [ 150 ] );
		$this->log_in_wc_price_history( $ids[2], [ 90, 20, 10 ], [ 100, [ 'text' ], 100 ] );
		update_post_meta( $ids[3], '_wc_price_history', 'text' );
		add_post_meta( $ids[3], '_iwo_price_lowest', [ 'timestamp' => [] ] );
		add_post_meta( $ids[4], '_iwo_price_lowest', [ 'currency' => 'EUR' ] + self::omnibus_entry( 90, '100' ) );
		array_map( fn( $log ) => $this->submit( [ 'import' => $log ] ), [ 'wc', 'omnibus' ] );

		foreach ( $ids as $index => $id ) {
			change_product( $id, [ 'sale_price' => '60' ] );
			$this->assertNull( $this->prior( $id ), "Log $index" );
		}
	}

	public function test_two_sales_are_steps_of_one_only_in_a_log_that_has_the_end_of_a_sale() {
		[ $in_meta, $in_posts ] = array_map( fn() => $this->inherited( 2, [ 'sale_price' => '60' ] ), [ 0, 1 ] );
		foreach ( [ [ 90, '100' ], [ 20, '100', '80' ], [ 10, '100', '60' ] ] as $entry ) {
			add_post_meta( $in_meta, '_iwo_price_lowest', self::omnibus_entry( ...$entry ) );
			wp_insert_post(
				[
					'post_type'   => 'iw_omnibus_price_log',
					'post_title'  => 'Entry',
					'post_status' => 'publish',
					'post_parent' => $in_posts,
					'meta_input'  => self::omnibus_entry( ...$entry ),
				]
			);
		}
		$this->submit( [ 'import' => 'omnibus' ] );

		$this->assertSame( [ 100.0, 80.0 ], [ $this->prior( $in_meta ), $this->prior( $in_posts ) ] );
	}

	public function test_a_large_shop_is_done_in_steps_that_go_on_where_they_stopped() {
		$id       = $this->inherited( 2 );
		$backfill = new PriceBackfill( $this->history, [ 'attested' => new Attestation( false ) ], 0 );
		$backfill->start( 'attested' );
		$this->assertTrue( as_has_scheduled_action( 'vitrin_price_history_backfill' ) );
		$this->assertSame( PricePeriod::RECORDED, $this->timeline( $id )->first()->origin );

		array_map( fn() => $backfill->work(), range( 1, 40 ) );
		$this->assertTrue( $backfill->runs()['attested']['is_done'] );
		$this->assertSame( PricePeriod::ATTESTED, $this->timeline( $id )->first()->origin );
	}
}
