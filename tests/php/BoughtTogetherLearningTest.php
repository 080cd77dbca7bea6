<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Automattic\WooCommerce\Internal\DataStores\Orders\DataSynchronizer;
use Automattic\WooCommerce\Utilities\OrderUtil;
use RuntimeException;
use Vitrin\BoughtTogether\Baskets;
use Vitrin\BoughtTogether\CompanionLists;
use Vitrin\BoughtTogether\Learner;
use Vitrin\BoughtTogether\LearningJobs;
use Vitrin\BoughtTogether\PaidOrders;
use Vitrin\Storage\Lock;
use WC_Admin_Duplicate_Product;

require_once dirname( __DIR__ ) . '/support/orders.php';

final class BoughtTogetherLearningTest extends ShopTestCase {
	public static function setUpBeforeClass(): void {
		// Outside the transaction, which MariaDB would commit.
		wc_get_container()->get( DataSynchronizer::class )->create_database_tables();
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions -- dbDelta() asks about tables that it then makes.
		$GLOBALS['EZSQL_ERROR'] = [];
	}

	public static function storages() {
		return [
			'posts' => [ 'no' ],
			'HPOS'  => [ 'yes' ],
		];
	}

	/** Gives that many new products. */
	private function shop( $is_hpos, $products = 3 ) {
		add_filter( 'pre_option_woocommerce_custom_orders_table_enabled', fn() => $is_hpos );
		add_filter( 'woocommerce_mail_callback', fn() => '__return_true' );
		$this->assertSame( 'yes' === $is_hpos, OrderUtil::custom_orders_table_usage_is_enabled() );

		return array_map( fn() => make_product(), range( 1, $products ) );
	}

	private function learnt( $id ) {
		return CompanionLists::own( $id, CompanionLists::LEARNT );
	}

	private function relearn() {
		do_action( LearningJobs::DAILY );
		run_learning_jobs();
	}

	/** @dataProvider storages */
	public function test_it_takes_three_paid_orders_and_ranks_by_their_number( $is_hpos ) {
		[ $a, $b, $c, $d ] = $this->shop( $is_hpos, 4 );
		make_orders( 3, [ $a, $b ], 'processing' );
		make_orders( 4, [ $c, $a ] );
		// Neither more lines nor more orders that were not paid make up for a third order.
		make_orders( 2, [ $a, $d, $d, $a ] );
		foreach ( [ 'pending', 'on-hold', 'failed', 'cancelled', 'refunded', 'checkout-draft' ] as $status ) {
			make_orders( 1, [ $a, $d ], $status );
		}
		make_orders( 1, [ $a, $d ] )[0]->delete();

		$this->relearn();

		$this->assertSame( [ [ $c, $b ], [ $a ], [ $a ], [] ], array_map( $this->learnt( ... ), [ $a, $b, $c, $d ] ) );
	}

	/** @dataProvider storages */
	public function test_variations_count_for_their_product_and_parts_of_a_bundle_do_not_count( $is_hpos ) {
		[ $a, $part ] = $this->shop( $is_hpos, 2 );
		$shirt        = make_variable( [ [], [], [] ] );
		foreach ( wc_get_product( $shirt )->get_children() as $size ) {
			$lines = make_orders( 1, [ $a, $size, $part ] )[0]->get_items();
			wc_add_order_item_meta( array_key_last( $lines ), '_woosb_parent_id', $a );
		}

		$this->relearn();

		$this->assertSame( [ [ $shirt ], [ $a ] ], [ $this->learnt( $a ), $this->learnt( $shirt ) ] );
	}

	/** @dataProvider storages */
	public function test_each_change_to_an_order_counts_without_a_new_pass( $is_hpos ) {
		[ $a, $b ] = $this->shop( $is_hpos );
		$this->relearn();
		$told = [];
		add_action(
			CompanionLists::CHANGED,
			function ( $ids ) use ( &$told ) {
				$told[] = $ids;
			}
		);
		$expect = function ( $list, $step ) use ( $a ) {
			run_learning_jobs();
			$this->assertSame( $list, $this->learnt( $a ), $step );
		};

		$order = make_orders( 3, [ $a, $b ], 'completed', 2 )[0];
		$expect( [ $b ], 'paid' );
		$this->assertSame( [ [ $a, $b ] ], $told );

		$line   = array_key_last( $order->get_items() );
		$refund = fn( $quantity, $amount ) => wc_create_refund(
			[
				'order_id'   => $order->get_id(),
				'amount'     => $amount,
				'line_items' => [
					$line => [
						'qty'          => $quantity,
						'refund_total' => $amount,
					],
				],
			]
		);
		$refund( 1, 10 );
		$expect( [ $b ], 'one of two is refunded' );
		$second = $refund( 1, 10 );
		$expect( [], 'both are refunded' );

		$second_id = $second->get_id();
		$second->delete( true );
		do_action( 'woocommerce_refund_deleted', $second_id, $order->get_id() );
		$expect( [ $b ], 'that refund is deleted' );
		$refund( 0, 150 );
		$expect( [], 'the line’s whole amount is refunded' );

		foreach ( [
			'refunded'  => fn( $each ) => $each->update_status( 'refunded' ),
			'cancelled' => fn( $each ) => $each->update_status( 'cancelled' ),
			'trashed'   => fn( $each ) => 'yes' === $is_hpos ? $each->delete() : wp_trash_post( $each->get_id() ),
			'deleted'   => fn( $each ) => $each->delete( true ),
		] as $step => $undo ) {
			$third = make_orders( 1, [ $a, $b ] )[0];
			$expect( [ $b ], "before it is $step" );
			$undo( $third );
			$expect( [], $step );
		}
	}

	/** @dataProvider storages */
	public function test_a_huge_order_is_passed_over( $is_hpos ) {
		[ $a, $b, $c ] = $this->shop( $is_hpos );
		write_orders( array_fill( 0, 3, [ $a, ...array_fill( 0, PaidOrders::MOST_LINES - 1, $b ) ] ) );
		write_orders( array_fill( 0, 3, [ $a, ...array_fill( 0, PaidOrders::MOST_LINES, $c ) ] ) );

		$this->relearn();

		$this->assertSame( [ $b ], $this->learnt( $a ) );
	}

	/** @dataProvider storages */
	public function test_a_pass_that_dies_goes_on_and_shoppers_keep_the_last_result( $is_hpos ) {
		[ $a, $b, $c ] = $this->shop( $is_hpos );
		write_orders( array_fill( 0, 3, [ $a, $b ] ) );
		$this->relearn();
		write_orders( array_fill( 0, 600, [ $a, $c ] ) );

		$inserts = 0;
		$kill    = function ( $sql ) use ( &$inserts ) {
			return preg_match( '/^INSERT IGNORE INTO \w+_baskets/', $sql ) && 2 === ++$inserts
				? throw new RuntimeException( 'Killed' )
				: $sql;
		};
		add_filter( 'query', $kill );
		do_action( LearningJobs::DAILY );
		try {
			run_learning_jobs();
			$this->fail( 'It was not killed.' );
		} catch ( RuntimeException $error ) {
			$this->assertSame( 'Killed', $error->getMessage() );
		}
		$this->assertSame( [ $b ], $this->learnt( $a ) );
		$this->assertGreaterThan( 0, get_option( Learner::OPTION )['after'] );

		run_learning_jobs( time() + HOUR_IN_SECONDS );

		$this->assertSame( [ $c, $b ], $this->learnt( $a ) );
		$table = ( new Baskets() )->table;
		$this->assertCount( 2 * 603, $table->rows( "SELECT * FROM {$table->name()}" ) );
		$this->assertFalse( as_has_scheduled_action( LearningJobs::STEP ) );
	}

	public function test_an_order_waits_for_another_job_and_is_not_forgotten() {
		[ $a, $b ] = $this->shop( 'yes' );
		$this->relearn();
		make_orders( 3, [ $a, $b ] );

		Lock::run( 'vitrin_together', 'run_learning_jobs' );
		$this->assertSame( [], $this->learnt( $a ) );
		run_learning_jobs( time() + HOUR_IN_SECONDS );
		$this->assertSame( [ $b ], $this->learnt( $a ) );
	}

	public function test_the_daily_pass_forgets_what_no_hook_told_of_and_a_copy_inherits_nothing() {
		global $wpdb;
		[ $a, $b, $c ] = $this->shop( 'no' );
		$orders        = write_orders( [ ...array_fill( 0, 3, [ $a, $b ] ), ...array_fill( 0, 3, [ $a, $c ] ) ] );
		$this->relearn();
		$copy = ( new WC_Admin_Duplicate_Product() )->product_duplicate( wc_get_product( $a ) );
		$this->assertSame( [ [ $c, $b ], [] ], [ $this->learnt( $a ), $this->learnt( $copy->get_id() ) ] );

		$wpdb->update( $wpdb->posts, [ 'post_status' => 'wc-refunded' ], [ 'ID' => $orders[0] ] );
		wp_trash_post( $c );
		$this->relearn();

		$this->assertSame( [], $this->learnt( $a ) );
	}

	public function test_nothing_is_learnt_while_it_is_switched_off() {
		[ $a, $b ] = $this->shop( 'yes' );
		update_option( 'vitrin_settings', [ 'together_from_orders' => false ] );
		make_orders( 3, [ $a, $b ] );

		$this->assertFalse( as_has_scheduled_action( LearningJobs::ORDER ) );
		$this->relearn();
		$this->assertSame( [], $this->learnt( $a ) );
	}
}
