<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Error;
use Vitrin\Setup\OfferedParts;
use Vitrin\Setup\SetupJournal;
use Vitrin\Setup\StorefrontSetup;
use Vitrin\Storage\Faults;

final class SetupFaultsTest extends SetupTestCase {
	/**
	 * Plays a request that is killed after so many writes: nothing more reaches the database. Then the next request
	 * comes.
	 *
	 * @return bool False if the work was done by then.
	 */
	private function kill_after( $writes, $work ) {
		$hooks = $GLOBALS['wp_current_filter'];
		$kill  = function ( $sql ) use ( &$writes ) {
			return preg_match( '/^\s*(INSERT|UPDATE|DELETE|REPLACE)/i', $sql ) && --$writes < 0
				? throw new Error( 'Killed' )
				: $sql;
		};
		add_filter( 'query', $kill );
		try {
			$work();
		} catch ( Error $error ) {
			$this->assertSame( 'Killed', $error->getMessage() );
		}
		remove_filter( 'query', $kill );
		$GLOBALS['wp_current_filter'] = $hooks; // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		wp_cache_flush();

		wp_set_current_user( 0 );
		( new StorefrontSetup() )->settle_if_due();
		wp_set_current_user( 1 );
		return $writes < 0;
	}

	private function is_applied( $name ) {
		return ! in_array( false, ( new StorefrontSetup() )->in_use( $name ), true );
	}

	public function test_applying_that_is_killed_at_any_write_is_finished_or_undone() {
		$before = $this->everything();

		// Between them: a page, the front page, a template, one of the owner's, and settings.
		foreach ( array_intersect_key(
			OfferedParts::all(),
			array_flip( [ 'header', 'home', 'checkout' ] )
		) as $name => $part ) {
			$writes = 0;
			do {
				$was_killed = $this->kill_after( ++$writes, fn() => ( new StorefrontSetup() )->apply( $part ) );
				if ( $this->is_applied( $name ) ) {
					( new StorefrontSetup() )->restore( $name );
				}
				$this->assertFalse( ( new StorefrontSetup() )->can_restore( $name ), "$name after $writes writes" );
				$this->assertSame( $before, $this->everything(), "$name after $writes writes" );
			} while ( $was_killed );
			$this->assertGreaterThan( 8, $writes );
		}
		$this->assertArrayHasKey( 'apply_undone', get_option( Faults::OPTION ) );
	}

	public function test_restoring_or_deactivating_that_is_killed_leaves_one_whole_header() {
		$before = $this->everything();
		$header = OfferedParts::all()['header'];

		$writes = 0;
		do {
			( new StorefrontSetup() )->apply( $header );
			$was_killed = $this->kill_after( ++$writes, fn() => ( new StorefrontSetup() )->restore( 'header' ) );
			$this->assertTrue(
				$this->is_applied( 'header' ) || $before === $this->everything(),
				"Restoring, after $writes writes"
			);
		} while ( $was_killed );

		( new StorefrontSetup() )->apply( $header );
		$applied = $this->everything();
		$writes  = 0;
		do {
			$was_killed = $this->kill_after( ++$writes, fn() => ( new StorefrontSetup() )->pause() );
			( new StorefrontSetup() )->resume();
			$this->assertSame( $applied, $this->everything(), "Deactivating, after $writes writes" );
		} while ( $was_killed );
	}

	public function test_a_damaged_or_lost_record_is_pieced_together_so_that_restoring_still_works() {
		$names  = [ 'header', 'home', 'product' ];
		$before = $this->everything();

		foreach ( [ 'text', [ 'header' => [ 'slots' => 5 ] ], (object) [], null ] as $value ) {
			delete_option( Faults::OPTION );
			$this->change( 'apply', $names );
			null === $value ? delete_option( SetupJournal::OPTION ) : update_option( SetupJournal::OPTION, $value );

			$parts = $this->rest( 'GET', '/vitrin/v1/setup' )->get_data()['parts'];
			$this->assertSame( $names, array_keys( array_filter( array_column( $parts, 'isApplied', 'name' ) ) ) );
			$this->assertArrayHasKey( 'setup_record', get_option( Faults::OPTION ) );

			$this->change( 'restore', $names );
			$this->assertSame( $before, $this->everything() );
		}
	}

	public function test_a_record_from_the_first_release_is_no_fault() {
		$before = $this->everything();
		$this->change( 'apply', [ 'header', 'home' ] );
		$records = array_map(
			fn( $record ) => array_diff_key( $record, array_flip( [ 'blog', 'pending' ] ) ),
			get_option( SetupJournal::OPTION )
		);
		unset( $records['home']['options']['page_for_posts'] );
		update_option( SetupJournal::OPTION, $records );

		$this->assertTrue( $this->state( 'home' ) );
		$this->change( 'restore' );
		$this->assertSame( [ $before, false ], [ $this->everything(), get_option( Faults::OPTION ) ] );
	}
}
