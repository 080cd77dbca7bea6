<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use RuntimeException;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Plugin;
use Vitrin\Search\Builder;
use Vitrin\Search\SearchSubject;
use Vitrin\Search\State;

final class SearchIndexTest extends ArchiveTestCase {
	private function found( $query ) {
		return array_column( $this->rest( 'GET', '/vitrin/v1/search', null, compact( 'query' ) )->get_data()['suggestions'], 'value' );
	}

	private function builder() {
		return new Builder( Plugin::subject( SearchSubject::class )->index, new State(), 50 );
	}

	private function rows() {
		Plugin::subject( CatalogSubject::class )->changes->flush();
		return (int) $GLOBALS['wpdb']->get_var( 'SELECT COUNT(*) FROM ' . Plugin::subject( SearchSubject::class )->index->table->name() );
	}

	public function test_saves_deletions_and_term_renames_show_at_once() {
		$id = id_of( 'hard-sweater' );

		foreach ( [ 'Gansey', 'Anorak', 'Gansey' ] as $name ) {
			change_product( $id, compact( 'name' ) );
			$this->assertSame( [ $name ], [ ...$this->found( 'gansey' ), ...$this->found( 'anorak' ), ...$this->found( 'sweater' ) ] );
		}

		wp_update_term( term_id( 'Music', 'product_cat' ), 'product_cat', [ 'name' => 'Skivor' ] );
		$this->assertEqualsCanonicalizing( [ 'Album', 'Single' ], $this->found( 'skivor' ) );

		wp_delete_term( term_id( 'Skivor', 'product_cat' ), 'product_cat' );
		wp_delete_post( $id, true );
		$this->assertSame( [], [ ...$this->found( 'skivor' ), ...$this->found( 'gansey' ) ] );
	}

	public function test_every_word_of_a_long_search_counts() {
		$words = implode( ' ', array_map( fn( $letter ) => "z{$letter}q", range( 'a', 't' ) ) );
		array_map( fn( $last ) => make_product( [ 'name' => "$words $last" ] ), [ 'cape', 'poncho' ] );

		$this->assertSame( [ "$words poncho" ], $this->found( "$words ponch" ) );
	}

	public function test_a_csv_import_is_indexed() {
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		$file = get_temp_dir() . uniqid() . '.csv';
		file_put_contents( $file, "name,sku,regular_price\nImported Poncho,IMP-1,10\n" ); // phpcs:ignore WordPress.WP.AlternativeFunctions

		( new \WC_Product_CSV_Importer( $file, [ 'parse' => true ] ) )->import();
		unlink( $file );
		$this->assertSame( [ 'Imported Poncho' ], $this->found( 'poncho' ) );
	}

	public function test_a_save_that_changes_no_word_adds_no_row() {
		wc_update_product_stock( id_of( 'hard-last-three' ), 2 );
		$rows = $this->rows();
		wc_update_product_stock( id_of( 'hard-last-three' ), 1 );

		$this->assertSame( $rows, $this->rows() );
	}

	public function test_woocommerces_search_serves_before_the_first_index() {
		delete_option( State::OPTION );

		$this->assertSame( [], $this->found( 'sweter' ) );
		$this->assertCount( 6, $this->found( 'wool' ) );
		$this->assertSame( $this->found( 'wool' ), array_slice( $this->names( '/?post_type=product&s=wool' ), 0, 6 ) );
	}

	public function test_the_old_index_serves_during_a_rebuild_that_survives_a_crash_and_a_save() {
		global $wpdb;

		$rows = $this->rows();
		$wpdb->update( $wpdb->posts, [ 'post_title' => 'Islandströja' ], [ 'ID' => id_of( 'hard-ulltroja' ) ] );
		$this->builder()->begin();
		$this->builder()->step();
		change_product( id_of( 'woo-belt' ), [ 'name' => 'Livrem' ] );

		// It dies with its rows written, before it has noted that.
		$crash = fn() => throw new RuntimeException( 'Crash' );
		add_filter( 'pre_update_option_' . State::OPTION, $crash );
		try {
			$this->builder()->step();
			$this->fail( 'It did not crash.' );
		} catch ( RuntimeException $error ) {
			$this->assertSame( 'Crash', $error->getMessage() );
		}
		remove_filter( 'pre_update_option_' . State::OPTION, $crash );

		$this->assertSame( 50, ( new State() )->get()['building']['done'] );
		$this->assertSame( [ [], [ 'Livrem' ], [ 'Red Wool Sweater' ] ], array_map( $this->found( ... ), [ 'islands', 'livrem', 'sweter' ] ) );

		as_unschedule_all_actions( 'vitrin_search_build' );
		do_action( 'vitrin_search_watch' );
		$this->assertTrue( as_has_scheduled_action( 'vitrin_search_build' ) );
		do_action( 'vitrin_search_build' );
		$before_tidying = $this->rows();
		do_action( 'vitrin_search_watch' );

		$this->assertNull( ( new State() )->get()['building'] );
		$this->assertSame( [ 1, 1, 1 ], array_map( 'count', array_map( $this->found( ... ), [ 'islands', 'livrem', 'sweter' ] ) ) );
		$this->assertLessThanOrEqual( $before_tidying - $rows, $this->rows() );
	}

	public function test_only_managers_may_see_or_rebuild_it() {
		$status = fn( $method ) => $this->rest( $method, '/vitrin/v1/search-index', 'POST' === $method ? [ 'restart' => true ] : null )->get_status();

		wp_set_current_user( make_user( 'editor' ) );
		$this->assertSame( [ 403, 403 ], array_map( $status, [ 'GET', 'POST' ] ) );
		wp_set_current_user( make_user( 'shop_manager' ) );
		$this->assertSame( [ 200, 200 ], array_map( $status, [ 'GET', 'POST' ] ) );
	}
}
