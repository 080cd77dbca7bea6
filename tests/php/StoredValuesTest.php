<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Install\MigrationSteps;
use Vitrin\Plugin;
use Vitrin\Search\SearchSubject;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Lock;
use Vitrin\Storage\Migrations;

/** An import or a search and replace may leave anything in what we store. A notice from PHP fails these tests. */
final class StoredValuesTest extends ArchiveTestCase {
	private static function wrong_shapes() {
		$fields = [ 'format', 'text', 'pack', 'sweep', 'version', 'paused_at', 'gap_from', 'after', 'home', 'header' ];
		return [
			'text',
			-1,
			[ [ 'a' ], 5 ],
			(object) [ 'a' => 1 ],
			array_fill_keys( $fields, 'text' ),
			array_fill_keys( $fields, [ [] ] ),
		];
	}

	/** Runs our own callbacks of a hook that WordPress has fired already. */
	private function replay( $hook, $methods ) {
		foreach ( array_merge( ...$GLOBALS['wp_filter'][ $hook ]->callbacks ) as [ 'function' => $callback ] ) {
			if (
				is_array( $callback )
				&& is_object( $callback[0] )
				&& preg_match( $methods, $callback[0]::class . "::$callback[1]" )
			) {
				$callback();
			}
		}
	}

	/** What a guest and then the owner get, from the start of a request. */
	private function tour() {
		( new Migrations( MigrationSteps::all() ) )->run();
		$this->replay( 'init', '/^Vitrin.(Indexing|Pricing).*::start$/' );
		do_action( 'vitrin_catalog_work' );
		$this->replay( 'wp_loaded', '/^Vitrin.Setup/' );
		$seen = [
			$this->names( '/shop/?filter_color=red&filter_size=medium&categories=hard-cases' ),
			in_array(
				id_of( 'hard-sweater' ),
				array_column(
					$this->rest(
						'GET',
						'/vitrin/v1/search',
						null,
						[ 'query' => 'red wool sweater' ]
					)->get_data()['suggestions'],
					'id'
				),
				true
			),
			$this->rest( 'GET', '/vitrin/v1/products/' . id_of( 'woo-hoodie' ) . '/quick-view' )->get_status(),
			str_contains(
				do_blocks( get_block_template( 'twentytwentyfive//header', 'wp_template_part' )->content ),
				'vitrin-mini-cart'
			),
		];

		wp_set_current_user( 1 );
		foreach ( [ 'setup', 'settings', 'search-index' ] as $route ) {
			$seen[] = $this->rest( 'GET', "/vitrin/v1/$route" )->get_status();
		}
		ob_start();
		$this->replay( 'admin_notices', '/^Vitrin.Storage/' );
		ob_end_clean();
		wp_set_current_user( 0 );
		return $seen;
	}

	public function test_no_option_transient_or_meta_of_the_wrong_shape_changes_what_a_visitor_gets() {
		global $wpdb;

		// Those that are stored, and those that are only asked for.
		$names = $wpdb->get_col( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE '%vitrin%'" );
		add_filter(
			'pre_option',
			function ( $value, $name ) use ( &$names ) {
				$names[] = $name;
				return $value;
			},
			10,
			2
		);
		$right = $this->tour();
		$ours  = array_unique(
			[
				...preg_grep( '/^(_transient_)?vitrin_(?!demo_)/', $names ),
				Faults::OPTION,
				'vitrin_setup_unsettled',
				'vitrin_setup.lock',
				'_transient_vitrin_migration_failure',
			]
		);
		$this->assertSame( [ true, 200, true, 200, 200, 200 ], array_slice( $right, 1 ) );
		$this->assertGreaterThan( 12, count( $ours ) );

		foreach ( self::wrong_shapes() as $value ) {
			array_map( fn( $name ) => update_option( $name, $value, true ), $ours );
			update_post_meta( id_of( 'woo-hoodie' ), '_vitrin_video_url', $value );
			$wpdb->query(
				$wpdb->prepare(
					"UPDATE $wpdb->postmeta SET meta_value = %s WHERE meta_key LIKE %s",
					maybe_serialize( $value ),
					'_vitrin_setup%'
				)
			);
			wp_cache_flush();

			$this->assertSame( $right, $this->tour(), wp_json_encode( $value ) );
		}
	}

	public function test_a_damaged_record_of_the_index_is_reported_and_the_index_rebuilt() {
		update_option( 'vitrin_catalog', [ 'serving' => [ 1 ] ] );
		$this->replay( 'init', '/^Vitrin.Indexing.*::start$/' );
		$this->assertArrayHasKey( 'vitrin_catalog', get_option( Faults::OPTION ) );

		do_action( 'vitrin_catalog_work' );
		$this->assertSame(
			id_of( 'hard-sweater' ),
			Plugin::subject( SearchSubject::class )->searches->search(
				new \Vitrin\Search\Query( 'red wool sweter', null )
			)->best( 1 )[0]
		);
	}

	public function test_a_damaged_lock_is_taken_over_and_a_sound_one_is_not() {
		foreach ( [
			[ '', true ],
			[ 'text', true ],
			[ time() + YEAR_IN_SECONDS, true ],
			[ time(), false ],
		] as [ $value, $is_free ] ) {
			update_option( 'vitrin_test.lock', $value, false );
			$this->assertSame( $is_free, Lock::run( 'vitrin_test', fn() => null ), "Lock: $value" );
		}
	}
}
