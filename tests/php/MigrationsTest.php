<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use RuntimeException;
use Vitrin\Install\MigrationSteps;
use Vitrin\Plugin;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Storage\Migrations;
use Vitrin\Wishlist\Wishlists;

final class MigrationsTest extends ShopTestCase {
	private $ran = [];

	private function migrate( $failing = 0 ) {
		$step = fn( $version ) => fn() => $version === $failing
			? throw new RuntimeException( 'Disk <full>' )
			: $this->ran[] = $version;
		$runner            = new Migrations( array_map( $step, array_combine( [ 1, 2, 3 ], [ 1, 2, 3 ] ) ) );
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
		update_option( 'vitrin_migrations.lock', time() - MINUTE_IN_SECONDS, false );
		$this->migrate();
		$this->assertSame( [], $this->ran );
	}

	public function test_a_request_waits_for_the_one_that_migrates_and_then_sees_its_work() {
		global $wpdb;

		update_option( Migrations::OPTION, 1, true );
		update_option( 'vitrin_migrations.lock', time(), false );
		// The other request finishes when this one has looked at the lock a few times.
		$looks = 0;
		add_filter(
			'query',
			function ( $sql ) use ( &$looks, $wpdb ) {
				if ( preg_match( '/^SELECT option_value .*vitrin_migrations\.lock/', $sql ) && 4 === ++$looks ) {
					$wpdb->update( $wpdb->options, [ 'option_value' => 3 ], [ 'option_name' => Migrations::OPTION ] );
					$wpdb->delete( $wpdb->options, [ 'option_name' => 'vitrin_migrations.lock' ] );
				}
				return $sql;
			}
		);
		$this->migrate();

		$this->assertSame( [ [], 3 ], [ $this->ran, Migrations::version() ] );
	}

	public function test_a_table_that_another_request_has_just_created_is_no_error() {
		global $wpdb;

		// This request is told that the table is missing, as it was a moment ago.
		add_filter(
			'query',
			fn( $sql ) => preg_match( '/^(SHOW TABLES|DESCRIBE)/', $sql ) ? "SHOW TABLES LIKE 'none'" : $sql
		);
		$seen = [];
		add_filter(
			'query',
			function ( $sql ) use ( &$seen ) {
				$seen[] = strtok( $sql, ' ' );
				return $sql;
			}
		);
		( new Wishlists() )->table->create();

		$this->assertSame( [ 'CREATE', '' ], [ end( $seen ), $wpdb->last_error ] );
	}

	public function test_only_a_new_install_or_one_that_chose_so_tracks_without_tax() {
		$with_tax = function ( $version, $settings ) {
			update_option( Migrations::OPTION, $version );
			null === $settings ? delete_option( Settings::OPTION ) : update_option( Settings::OPTION, $settings );
			( new Migrations( MigrationSteps::all() ) )->run();
			return Plugin::subject( SettingsSubject::class )->values->is_on( 'tracking_with_tax' );
		};

		$this->assertSame(
			[ false, true, false ],
			[ $with_tax( 0, null ), $with_tax( 1, [] ), $with_tax( 1, [ 'tracking_with_tax' => false ] ) ]
		);
	}

	/** MariaDB cannot roll back a change to a table, so this one has a prefix of its own and writes nothing else. */
	public function test_the_wishlist_table_of_version_1_keeps_its_rows_and_takes_choices() {
		global $wpdb;

		// phpcs:ignore WordPress.WP.GlobalVariablesOverride
		[ $prefix, $wpdb->prefix ] = [ $wpdb->prefix, "{$wpdb->prefix}old_" ];
		$lists                     = new Wishlists();
		$old                       = $lists->table;
		try {
			// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name is interpolated.
			$wpdb->query(
				"CREATE TABLE {$old->name()} (
					user_id bigint(20) unsigned NOT NULL,
					item_id bigint(20) unsigned NOT NULL,
					added_at bigint(20) NOT NULL,
					PRIMARY KEY (user_id,item_id),
					KEY item_id (item_id)
				)"
			);
			// phpcs:enable
			$old->insert(
				array_map(
					fn( $row ) => array_combine( [ 'user_id', 'item_id', 'added_at' ], $row ),
					[ [ 1, 7, 100 ], [ 1, 8, 200 ], [ 2, 7, 300 ] ]
				)
			);
			MigrationSteps::all()[2]();
			MigrationSteps::all()[2]();

			$choices = [
				'7:attribute_size=L' => 500,
				'7:attribute_size=S' => 400,
			];
			$lists->add( 1, $choices + [ 7 => 999 ] );
			$this->assertSame( $choices + array_combine( [ 8, 7 ], [ 200, 100 ] ), $lists->of( 1 ) );
			$this->assertSame( [ 7 => 300 ], $lists->of( 2 ) );
		} finally {
			$old->drop();
			$wpdb->prefix = $prefix;
		}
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
			$stored  = json_decode(
				preg_replace_callback(
					'/"\{\{(\w+)\}\}"/',
					fn( $mark ) => 'product' === $mark[1] ? $product : time() - (int) $mark[1] * DAY_IN_SECONDS,
					implode( '', file( $file ) )
				),
				true
			);
			delete_option( Migrations::OPTION );
			array_map( 'update_option', array_keys( $stored['options'] ), $stored['options'] );
			foreach ( $stored['tables'] as $table => $rows ) {
				// phpcs:ignore WordPress.DB.PreparedSQLPlaceholders
				$wpdb->query( $wpdb->prepare( 'DELETE FROM %i', $wpdb->prefix . $table ) );
				array_map( fn( $row ) => $wpdb->insert( $wpdb->prefix . $table, $row ), $rows );
			}

			( new Migrations( MigrationSteps::all() ) )->run();

			$settings = $stored['options']['vitrin_settings'];
			$this->assertSame( array_key_last( MigrationSteps::all() ), Migrations::version() );
			$this->assertSame(
				$settings,
				array_intersect_key( Plugin::subject( SettingsSubject::class )->values->all(), $settings )
			);
			$this->assertTrue( Plugin::subject( SettingsSubject::class )->values->is_on( 'tracking_with_tax' ) );
			$this->assertSame( [ $product ], array_keys( ( new Wishlists() )->of( 1 ) ) );
			// 80 was the lowest, and the demo adds 25% VAT.
			$this->assertStringContainsString( '100,00', $this->block( 'lowest-price', [ 'productId' => $product ] ) );
		}
	}
}
