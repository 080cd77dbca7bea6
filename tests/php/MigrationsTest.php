<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use RuntimeException;
use Vitrin\Plugin;
use Vitrin\Storage\Lock;
use Vitrin\Storage\Migrations;
use Vitrin\Storage\Steps;
use Vitrin\Wishlist\Wishlists;

final class MigrationsTest extends ShopTestCase {
	private $ran = [];

	private function migrate( $failing = 0 ) {
		$step = fn( $version ) => fn() => $version === $failing ? throw new RuntimeException( 'Disk <full>' ) : $this->ran[] = $version;
		$runner = new Migrations( array_map( $step, array_combine( [ 1, 2, 3 ], [ 1, 2, 3 ] ) ) );
		$runner->run();
		return $runner;
	}

	public function test_runs_the_steps_that_are_due_in_order_and_once() {
		update_option( Migrations::OPTION, 1 );
		$this->migrate();
		$this->migrate();

		$this->assertSame( [ [ 2, 3 ], 3 ], [ $this->ran, Migrations::version() ] );
	}

	public function test_stops_at_a_failure_tells_the_administrator_and_goes_on_later() {
		delete_option( Migrations::OPTION );
		$this->migrate( 2 );
		$runner = $this->migrate();
		$this->assertSame( [ [ 1 ], 1 ], [ $this->ran, Migrations::version() ] );

		wp_set_current_user( 1 );
		$this->expectOutputRegex( '/could not update its data.*Disk &lt;full&gt;/' );
		$runner->explain_failure();

		delete_transient( 'vitrin_migration_failure' );
		$this->migrate();
		$this->assertSame( [ 1, 2, 3 ], $this->ran );
	}

	public function test_leaves_newer_data_and_another_requests_work_alone() {
		update_option( Migrations::OPTION, 4 );
		$this->migrate();
		$this->assertSame( 4, Migrations::version() );

		delete_option( Migrations::OPTION );
		$this->assertTrue( Lock::run( 'vitrin_migrations', fn() => $this->migrate() ) );
		$this->assertSame( [], $this->ran );
	}

	/** Each file is what a release stored, and is never edited. */
	public function test_what_each_release_stored_opens_whole() {
		global $wpdb;

		$files = glob( dirname( __DIR__ ) . '/fixtures/data/*.json' );
		$this->assertNotEmpty( $files );
		foreach ( $files as $file ) {
			$product = make_product(
				[
					'regular_price' => '120',
					'sale_price'    => '60',
				]
			);
			$stored  = json_decode( preg_replace_callback( '/"\{\{(\w+)\}\}"/', fn( $mark ) => 'product' === $mark[1] ? $product : time() - (int) $mark[1] * DAY_IN_SECONDS, implode( '', file( $file ) ) ), true );
			delete_option( Migrations::OPTION );
			array_map( 'update_option', array_keys( $stored['options'] ), $stored['options'] );
			foreach ( $stored['tables'] as $table => $rows ) {
				$wpdb->query( $wpdb->prepare( 'DELETE FROM %i', $wpdb->prefix . $table ) ); // phpcs:ignore WordPress.DB.PreparedSQLPlaceholders
				array_map( fn( $row ) => $wpdb->insert( $wpdb->prefix . $table, $row ), $rows );
			}

			( new Migrations( Steps::all() ) )->run();

			$settings = $stored['options']['vitrin_settings'];
			$this->assertSame( array_key_last( Steps::all() ), Migrations::version() );
			$this->assertSame( $settings, array_intersect_key( Plugin::instance()->settings->all(), $settings ) );
			$this->assertSame( [ $product ], array_keys( ( new Wishlists() )->of( 1 ) ) );
			// 80 was the lowest, and the demo adds 25% VAT.
			$this->assertStringContainsString( '100,00', $this->block( 'lowest-price', [ 'productId' => $product ] ) );
		}
	}
}
