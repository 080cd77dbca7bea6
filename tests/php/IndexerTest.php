<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use ReflectionProperty;
use RuntimeException;
use Vitrin\Catalog\Selection;
use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\DocumentWriter;
use Vitrin\Indexing\Indexer;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexJobs;
use Vitrin\Indexing\IndexState;
use Vitrin\OpenSearch\ClusterFeed;
use Vitrin\Packs\PackTable;
use Vitrin\Search\SearchOutput;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names are interpolated.

final class IndexerTest extends CatalogTestCase {
	private const WRITES = '/^\s*(INSERT|REPLACE|UPDATE|DELETE)\b.{0,40}vitrin_catalog/s';

	protected function setUp(): void {
		parent::setUp();
		$this->indexing()->changes->flush();
	}

	/** One that takes 50 products a step. */
	private function indexer() {
		$own  = $this->indexing();
		$text = new SearchOutput();

		return new Indexer(
			$own->table,
			new DocumentWriter( $own->table, $text, $own->sale_times, $own->maker ),
			$own->state,
			$own->sale_times,
			$text,
			new PackTable(),
			new ClusterFeed(),
			50
		);
	}

	private function priced( $price ) {
		return $this->ids( $this->open( "/shop/?min_price=$price&max_price=$price" ) );
	}

	public function test_saves_deletions_and_term_renames_show_at_once() {
		$id = id_of( 'hard-sweater' );

		foreach ( [ 'Gansey', 'Anorak', 'Gansey' ] as $name ) {
			change_product( $id, compact( 'name' ) );
			$this->assertSame(
				[ $name ],
				[ ...$this->found( 'gansey' ), ...$this->found( 'anorak' ), ...$this->found( 'sweater' ) ]
			);
		}

		wp_update_term( term_id( 'Music', 'product_cat' ), 'product_cat', [ 'name' => 'Skivor' ] );
		$this->assertEqualsCanonicalizing( [ 'Album', 'Single' ], $this->found( 'skivor' ) );

		$total = $this->catalog()->answer( new Selection() )->total;
		wp_delete_term( term_id( 'Skivor', 'product_cat' ), 'product_cat' );
		wp_delete_post( $id, true );
		$this->assertSame( [], [ ...$this->found( 'skivor' ), ...$this->found( 'gansey' ) ] );
		$this->assertSame( $total - 1, $this->catalog()->answer( new Selection() )->total );
	}

	public function test_an_order_moves_a_product_up_the_best_sellers() {
		\WC_Data_Store::load( 'product' )->update_product_sales( id_of( 'woo-belt' ), 99999, 'increase' );

		$this->assertSame( id_of( 'woo-belt' ), $this->listed( [ 'kind' => 'best-selling' ] )[0] );
	}

	public function test_a_csv_import_is_indexed() {
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		$file = get_temp_dir() . uniqid() . '.csv';
		// phpcs:ignore WordPress.WP.AlternativeFunctions
		file_put_contents( $file, "name,sku,regular_price\nImported Poncho,IMP-1,10\n" );

		( new \WC_Product_CSV_Importer( $file, [ 'parse' => true ] ) )->import();
		unlink( $file );
		$this->assertSame( [ 'Imported Poncho' ], $this->found( 'poncho' ) );
	}

	public function test_a_change_writes_only_the_parts_that_it_changes() {
		$id     = id_of( 'hard-last-three' );
		$writes = function ( $change ) {
			$sent = $this->queries(
				fn() => [ $change(), $this->indexing()->changes->flush(), $this->indexing()->indexer->work( INF ) ]
			);
			$sent = implode( ' ', preg_grep( self::WRITES, $sent ) );

			return [
				str_contains( $sent, 'vitrin_catalog_words' ),
				str_contains( $sent, 'facts =' ),
				str_contains( $sent, 'vitrin_catalog_packs' ),
			];
		};

		$this->assertSame( [ false, false, false ], $writes( fn() => wc_update_product_stock( $id, 2 ) ) );
		$this->assertSame( [ false, true, false ], $writes( fn() => wc_update_product_stock( $id, 0 ) ) );
		$this->assertSame( [ true, false, false ], $writes( fn() => change_product( $id, [ 'name' => 'Renamed' ] ) ) );
	}

	public function test_a_stock_sync_of_the_whole_shop_makes_a_new_pack_and_leaves_search_alone() {
		global $wpdb;

		$before = $this->indexing()->state->get();
		$sent   = $this->queries(
			function () use ( $wpdb ) {
				$ids = $wpdb->get_col( "SELECT ID FROM $wpdb->posts WHERE post_type IN ( 'product', 'product_variation' ) AND post_title NOT LIKE '% - %,%,%'" );
				$wpdb->query( "UPDATE $wpdb->postmeta SET meta_value = 'outofstock' WHERE meta_key = '_stock_status'" );
				array_map( 'clean_post_cache', array_slice( $ids, 0, 1500 ) );
				$this->indexing()->changes->flush();
				do_action( IndexJobs::WORK );
			}
		);
		$after  = $this->indexing()->state->get();

		$this->assertSame( [], preg_grep( '/^\s*(INSERT|REPLACE).{0,40}vitrin_catalog_words\b/s', $sent ) );
		$this->assertSame( [ $before['text'], true ], [ $after['text'], $after['pack'] > $before['pack'] ] );
	}

	public function test_a_sweep_finds_what_was_written_by_sql_and_writes_nothing_else() {
		global $wpdb;

		$sweep = fn() => preg_grep(
			self::WRITES,
			$this->queries( fn() => [ $this->indexer()->begin_sweep(), $this->indexer()->work( INF ) ] )
		);
		$this->assertSame( [], $sweep() );

		$total = $this->catalog()->answer( new Selection() )->total;
		$wpdb->update( $wpdb->posts, [ 'post_title' => 'Islandströja' ], [ 'ID' => id_of( 'hard-ulltroja' ) ] );
		$wpdb->query( "UPDATE $wpdb->postmeta SET meta_value = '80000' WHERE meta_key = '_price' AND post_id = " . id_of( 'hard-ulltroja' ) );
		$wpdb->update( $wpdb->posts, [ 'post_status' => 'private' ], [ 'ID' => id_of( 'woo-cap' ) ] );
		$wpdb->delete( $wpdb->posts, [ 'ID' => id_of( 'woo-belt' ) ] );
		wp_cache_flush();
		$this->assertNotContains( 'Cap', $this->found( 'cap' ) );

		$sweep();
		$this->assertSame(
			[ [ 'Islandströja' ], [ id_of( 'hard-ulltroja' ) ] ],
			[ $this->found( 'islands' ), $this->priced( 100000 ) ]
		);
		$this->assertSame( $total - 2, $this->catalog()->answer( new Selection() )->total );
	}

	public function test_a_save_during_a_sweep_wins() {
		global $wpdb;

		$id = id_of( 'hard-ulltroja' );
		$wpdb->update( $wpdb->posts, [ 'post_title' => 'Stale' ], [ 'ID' => $id ] );
		$wpdb->query( "UPDATE $wpdb->postmeta SET meta_value = '40000' WHERE meta_key = '_price' AND post_id = $id" );
		wp_cache_flush();

		// The sweep has read the product, and is about to write.
		$save = function () use ( $id, &$save ) {
			remove_action( DocumentWriter::SHOWN_CHANGED, $save );
			change_product(
				$id,
				[
					'name'          => 'Newest',
					'regular_price' => 80000,
					'sale_price'    => '',
				]
			);
			$this->indexing()->changes->flush();
		};
		add_action( DocumentWriter::SHOWN_CHANGED, $save );
		$this->indexer()->begin_sweep();
		$this->indexer()->work( INF );

		$this->assertSame( [ [ $id ], [] ], [ $this->priced( 100000 ), $this->priced( 50000 ) ] );
		$this->assertSame( [ [ 'Newest' ], [] ], [ $this->found( 'newest' ), $this->found( 'stale' ) ] );
	}

	public function test_nothing_is_stale_once_the_queue_of_a_killed_bulk_edit_has_run() {
		as_unschedule_all_actions( IndexJobs::WORK );
		$ids = array_map( 'id_of', [ 'woo-belt', 'woo-cap', 'woo-polo' ] );
		array_map( fn( $id ) => update_post_meta( $id, '_price', 80000 ), $ids );
		( new ReflectionProperty( ChangeFeed::class, 'changed' ) )->setValue( $this->indexing()->changes, [] );

		$this->assertSame( [], $this->priced( 100000 ) );
		$this->assertTrue( as_has_scheduled_action( IndexJobs::WORK ) );
		do_action( IndexJobs::WORK );
		$this->assertEqualsCanonicalizing( $ids, $this->priced( 100000 ) );
	}

	public function test_a_failed_read_never_counts_as_no_products() {
		$right = [
			$this->catalog()->answer( new Selection() )->total,
			$this->found( 'sweter' ),
			$this->names( '/shop/?filter_color=red&min_price=1' ),
		];
		foreach ( [
			'ID > 0 AND',
			'post_password, post_title',
			'tr.object_id IN',
			"post_type = 'product_variation'",
			'CONCAT( meta_key',
			'product_id > 0 ORDER',
		] as $part ) {
			// WordPress refuses an empty query, and the SQLite drop-in keeps the test's transaction.
			$refuse = fn( $sql ) => str_contains( $sql, $part ) ? '' : $sql;
			add_filter( 'query', $refuse );
			try {
				$this->indexer()->begin_build();
				$this->indexer()->work( INF );
				$this->fail( "It went on without: $part" );
			} catch ( IndexFailure ) {
				remove_filter( 'query', $refuse );
			}
			$this->assertSame(
				$right,
				[
					$this->catalog()->answer( new Selection() )->total,
					$this->found( 'sweter' ),
					$this->names( '/shop/?filter_color=red&min_price=1' ),
				],
				$part
			);
		}
	}

	public function test_before_the_first_index_a_shopper_gets_the_plain_answer_and_builds_nothing() {
		$addresses = [
			'/shop/?orderby=date',
			'/product-category/clothing/page/2/',
			'/shop/?categories=music&orderby=price-desc',
			'/shop/?filter_color=red&orderby=popularity',
		];
		$right     = array_map( $this->names( ... ), $addresses );
		$this->indexing()->jobs->start_over();
		as_unschedule_all_actions( IndexJobs::WORK );

		$sent = $this->queries( fn() => $this->assertSame( $right, array_map( $this->names( ... ), $addresses ) ) );
		$this->assertSame( [], preg_grep( self::WRITES, $sent ) );
		$this->assertSame( [], $this->found( 'sweter' ) );
		$this->assertCount( 6, $this->found( 'wool' ) );
		$this->assertSame( $this->found( 'wool' ), array_slice( $this->names( '/?post_type=product&s=wool' ), 0, 6 ) );
		$this->assertTrue( as_has_scheduled_action( IndexJobs::WORK ) );

		do_action( IndexJobs::WORK );
		$this->assertSame( [ 'Red Wool Sweater' ], $this->found( 'sweter' ) );
		$this->assertSame(
			[ true, null ],
			[ $this->indexing()->status->get()['isReady'], $this->indexing()->status->get()['progress'] ]
		);
	}

	public function test_the_old_index_serves_during_a_rebuild_that_survives_a_crash_and_a_save() {
		global $wpdb;

		$builds = fn() => (int) $wpdb->get_var( "SELECT COUNT( DISTINCT generation ) FROM {$wpdb->prefix}vitrin_catalog_words WHERE generation > 0" );
		$this->indexer()->begin_build();
		$this->indexer()->work( 0 );
		change_product( id_of( 'woo-belt' ), [ 'name' => 'Livrem' ] );
		$this->indexing()->changes->flush();

		// It dies with its rows written, before it has noted that.
		$crash = fn() => throw new RuntimeException( 'Crash' );
		add_filter( 'pre_update_option_' . IndexState::OPTION, $crash );
		try {
			do_action( IndexJobs::WORK );
			$this->fail( 'It did not crash.' );
		} catch ( RuntimeException $error ) {
			$this->assertSame( 'Crash', $error->getMessage() );
		}
		remove_filter( 'pre_update_option_' . IndexState::OPTION, $crash );

		$this->assertSame( [ 50, 2 ], [ $this->indexing()->status->get()['progress']['done'], $builds() ] );
		$this->assertSame(
			[ [ 'Livrem' ], [ 'Red Wool Sweater' ] ],
			array_map( $this->found( ... ), [ 'livrem', 'sweter' ] )
		);

		$this->assertTrue( as_has_scheduled_action( 'vitrin_catalog_later' ) );
		do_action( 'vitrin_catalog_later' );
		$this->assertSame( [ null, 1 ], [ $this->indexing()->status->get()['progress'], $builds() ] );
		$this->assertSame(
			[ [ 'Livrem' ], [ 'Red Wool Sweater' ] ],
			array_map( $this->found( ... ), [ 'livrem', 'sweter' ] )
		);
	}

	public function test_every_word_of_a_long_search_counts() {
		$words = implode( ' ', array_map( fn( $letter ) => "z{$letter}q", range( 'a', 't' ) ) );
		array_map( fn( $last ) => make_product( [ 'name' => "$words $last" ] ), [ 'cape', 'poncho' ] );

		$this->assertSame( [ "$words poncho" ], $this->found( "$words ponch" ) );
	}

	public function test_only_managers_may_see_or_rebuild_it() {
		$status = fn( $method ) => $this->rest(
			$method,
			'/vitrin/v1/search-index',
			'POST' === $method ? [ 'restart' => true ] : null
		)->get_status();

		wp_set_current_user( make_user( 'editor' ) );
		$this->assertSame( [ 403, 403 ], array_map( $status, [ 'GET', 'POST' ] ) );
		wp_set_current_user( make_user( 'shop_manager' ) );
		$this->assertSame( [ 200, 200 ], array_map( $status, [ 'GET', 'POST' ] ) );
	}
}
