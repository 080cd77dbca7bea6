<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Admin\FaultNotice;
use Vitrin\Health\HealthSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Indexing\IndexState;
use Vitrin\Plugin;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Migrations;
use Vitrin\Storage\Table;
use Vitrin\Wishlist\Wishlists;

// phpcs:disable WordPress.DB.PreparedSQL, WordPress.WP.GlobalVariablesOverride -- Only table names are interpolated.

/**
 * MariaDB cannot roll back the making of a table. So the demo's tables are never dropped: a test
 * sends every query for one of them to another name, and clears up by hand what was committed.
 */
final class RepairsTest extends ArchiveTestCase {
	private const RED = '/shop/?filter_color=red';

	private $options;
	private $last_action;

	protected function setUp(): void {
		global $wpdb;

		parent::setUp();
		Plugin::subject( IndexingSubject::class )->changes->flush();
		$this->options     = $wpdb->get_results(
			"SELECT * FROM $wpdb->options WHERE option_name LIKE '%vitrin%'",
			ARRAY_A
		);
		$this->last_action = $wpdb->get_var( "SELECT MAX( action_id ) FROM $wpdb->actionscheduler_actions" );
	}

	protected function tearDown(): void {
		global $wpdb;

		$GLOBALS['EZSQL_ERROR'] = [];
		Plugin::subject( PricingSubject::class )->history->prune( [], 0 );
		parent::tearDown();
		foreach ( Plugin::subject( HealthSubject::class )->repairs->tables as $table ) {
			$wpdb->query( "DROP TABLE IF EXISTS {$table->name()}_lost" );
		}
		$index = get_option( IndexState::OPTION );
		$wpdb->query( "DELETE FROM $wpdb->actionscheduler_actions WHERE action_id > $this->last_action" );
		$wpdb->query( "DELETE FROM $wpdb->options WHERE option_name LIKE '%vitrin%'" );
		array_map( fn( $row ) => $wpdb->insert( $wpdb->options, $row ), $this->options );
		wp_cache_flush();

		// A build that was committed has dropped the generations that the restored option names.
		if ( get_option( IndexState::OPTION ) !== $index ) {
			Plugin::subject( IndexingSubject::class )->indexer->begin_build();
			Plugin::subject( IndexingSubject::class )->indexer->work( INF );
		}
	}

	private function lose( $table ) {
		add_filter(
			'query',
			fn( $sql ) => str_contains( $sql, $GLOBALS['wpdb']->options )
				? $sql
				: preg_replace( "/\\b{$table->name()}\\b/", '$0_lost', $sql )
		);
		$this->assertFalse( $table->exists() );
		return $table;
	}

	private function notice( $user = 1 ) {
		wp_set_current_user( $user );
		ob_start();
		( new FaultNotice() )->explain();
		wp_set_current_user( 0 );
		return ob_get_clean();
	}

	private function found( $query ) {
		return array_column(
			$this->rest( 'GET', '/vitrin/v1/search', null, compact( 'query' ) )->get_data()['suggestions'],
			'value'
		);
	}

	public function test_without_the_table_of_documents_the_list_is_plain_at_once_and_then_right() {
		$right = $this->names( self::RED );
		$table = $this->lose( Plugin::subject( IndexingSubject::class )->tables[0] );

		$this->assertNotEmpty( $right );
		$this->assertSame( $right, $this->names( self::RED ) );
		$this->assertSame( [], $table->missing_columns() );
		$this->assertStringContainsString( 'product index', $this->notice() );
		$this->assertSame( '', $this->notice( 0 ) );
	}

	public function test_a_table_that_cannot_be_made_is_reported_until_it_can() {
		$right  = $this->names( self::RED );
		$table  = $this->lose( Plugin::subject( IndexingSubject::class )->tables[0] );
		$refuse = fn( $sql ) => str_starts_with( $sql, 'CREATE TABLE' ) ? '' : $sql;
		add_filter( 'query', $refuse );

		$was_quiet = $GLOBALS['wpdb']->suppress_errors();
		$names     = $this->names( self::RED );
		$GLOBALS['wpdb']->suppress_errors( $was_quiet );
		$this->assertSame( $right, $names );
		$this->assertStringContainsString( 'could not be made again', $this->notice() );

		remove_filter( 'query', $refuse );
		delete_transient( 'vitrin_repair_pause_vitrin_catalog' );
		do_action( 'vitrin_tables_daily' );
		$this->assertTrue( $table->exists() );
		$this->assertStringNotContainsString( 'could not be made again', $this->notice() );
	}

	public function test_without_the_search_table_woocommerce_serves_until_it_is_rebuilt() {
		$this->lose( Plugin::subject( IndexingSubject::class )->tables[2] );

		$this->assertContains( 'Red Wool Sweater', $this->found( 'sweater' ) );
		$this->assertStringContainsString( 'product index', $this->notice() );
		$this->assertNotNull( Plugin::subject( IndexingSubject::class )->state->get()['sweep'] );

		do_action( 'vitrin_catalog_work' );
		$this->assertContains( 'Red Wool Sweater', $this->found( 'sweter' ) );
	}

	public function test_without_the_price_table_no_prior_price_is_claimed_and_recording_starts_again() {
		$history = Plugin::subject( PricingSubject::class )->history;
		$stated  = fn( $id ) => ''
			!== Plugin::subject( PricingSubject::class )->prices->lowest_html( wc_get_product( $id ) );
		$id      = current( array_filter( wc_get_product_ids_on_sale(), $stated ) );
		$this->assertIsInt( $id );
		$history->prune( [], 0 );
		$this->lose( $history->table );

		$this->assertFalse( $stated( $id ) );
		$this->assertStringContainsString( 'The price history was lost', $this->notice() );
		$this->assertTrue( as_has_scheduled_action( 'vitrin_price_history_sweep' ) );

		$history->record( [ id_of( 'hard-sweater' ), $id ] );
		$this->assertCount( 1, $history->of( id_of( 'hard-sweater' ) ) );
		$this->assertFalse( $stated( $id ) );
	}

	public function test_a_pause_in_recording_prices_is_not_forgotten_with_its_job_or_its_time() {
		$history = Plugin::subject( PricingSubject::class )->history;
		$upkeep  = new PriceHistorySweep( $history );
		$states  = [
			'an unfinished sweep' => [ 'gap_from' => time() - 60 ],
			'a damaged time'      => [ 'paused_at' => [ 'text' ] ],
		];
		foreach ( $states as $name => $state ) {
			$id = make_product();
			$history->record( [ $id ] );
			change_product( $id, [ 'name' => 'Saved during the pause' ] );
			update_option( PriceHistorySweep::OPTION, $state + [ 'version' => 1 ] );

			$upkeep->start();

			$this->assertContains(
				PricePeriod::UNKNOWN,
				array_column( $history->of( $id )[ $id ]->periods, 'state' ),
				$name
			);
			$this->assertSame( [ 'version' => 2 ], get_option( PriceHistorySweep::OPTION ) );
		}
	}

	public function test_without_the_wishlist_table_a_product_is_still_saved() {
		$lists = new Wishlists();
		$this->lose( $lists->table );

		$this->assertTrue( $lists->add( 1, [ 7 => 100 ] ) );
		$this->assertSame( [ 7 => 100 ], $lists->of( 1 ) );
		$this->assertStringContainsString( 'wishlists of logged-in customers were lost', $this->notice() );
	}

	public function test_a_table_from_an_older_backup_gets_the_columns_it_lacks_and_keeps_its_rows() {
		$lists = new Wishlists();
		$older = new Table( 'vitrin_wishlist', "user_id bigint(20) unsigned NOT NULL,\nitem_id bigint(20) unsigned NOT NULL,\nadded_at bigint(20) NOT NULL,\nPRIMARY KEY  (user_id,item_id)" );
		$this->lose( $older )->create();
		$older->query( "INSERT INTO {$older->name()} VALUES ( 1, 7, 100 )" );
		// The SQLite drop-in answers a failed query by rolling back.
		$GLOBALS['wpdb']->query( 'COMMIT' );

		$this->assertSame( [ 7 => 100 ], $lists->of( 1 ) );
		$lists->add( 1, [ '7:attribute_size=S' => 200 ] );
		$this->assertCount( 2, $lists->of( 1 ) );
		$this->assertStringContainsString( 'wishlists are kept', $this->notice() );
	}

	public function test_whole_tables_and_those_of_a_newer_release_are_left_alone() {
		do_action( 'vitrin_tables_daily' );
		update_option( Migrations::OPTION, 999 );
		$table = $this->lose( ( new Wishlists() )->table );
		do_action( 'vitrin_tables_daily' );

		$this->assertSame( [ false, '' ], [ $table->exists(), $this->notice() ] );
	}

	public function test_damaged_and_emptied_indexes_give_right_answers_and_are_rebuilt() {
		global $wpdb;

		$right       = $this->names( self::RED );
		$has_filters = fn() => (bool) $this->texts( $this->open( self::RED ), '//input[@type="checkbox"]' );
		$damages     = [
			"UPDATE {$wpdb->prefix}vitrin_catalog SET facts = '7'",
			"UPDATE {$wpdb->prefix}vitrin_catalog SET facts = '[[],[],0,\"\",[[1]]]'",
			"DELETE FROM {$wpdb->prefix}vitrin_catalog",
			"UPDATE {$wpdb->prefix}vitrin_catalog_packs SET data = SUBSTR( data, 5 )",
			"DELETE FROM {$wpdb->prefix}vitrin_catalog_packs",
		];
		foreach ( $damages as $damage ) {
			// A new pack, of which this process has read nothing.
			Plugin::subject( IndexingSubject::class )->state->change( [ 'pack' => 0 ] );
			do_action( 'vitrin_catalog_work' );
			delete_option( Faults::OPTION );
			$wpdb->query( $damage );

			$this->assertSame( $right, $this->names( self::RED ), $damage );
			$this->assertStringContainsString( 'product index', $this->notice(), $damage );
			do_action( 'vitrin_catalog_work' );
			$this->assertSame( [ $right, true ], [ $this->names( self::RED ), $has_filters() ], $damage );
		}

		foreach ( [
			"UPDATE {$wpdb->prefix}vitrin_catalog_words SET data = '?'",
			"DELETE FROM {$wpdb->prefix}vitrin_catalog_words",
		] as $damage ) {
			$wpdb->query( $damage );
			$this->assertContains( 'Red Wool Sweater', $this->found( 'sweater' ), $damage );
			do_action( 'vitrin_catalog_work' );
			$this->assertContains( 'Red Wool Sweater', $this->found( 'sweter' ), $damage );
		}
	}
}
