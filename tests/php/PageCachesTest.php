<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\PageCaches\PageCachesSubject;
use Vitrin\Plugin;
use Vitrin\Storage\Migrations;

/** What is purged, and when. The suites `neighbours` and `caches` have the real caches. */
final class PageCachesTest extends CatalogTestCase {
	/** The purges of a request that does this work: null for all pages, or the products whose own pages they are. */
	private function purges( $work ) {
		$end = fn() => [
			\WC_Post_Data::do_deferred_product_sync(),
			$this->indexing()->changes->flush(),
			Plugin::subject( PageCachesSubject::class )->purge->send(),
		];
		$end();

		$sent = [];
		$note = function ( $ids ) use ( &$sent ) {
			$sent[] = $ids;
		};
		add_action( 'vitrin_purge_pages', $note );
		$work();
		$end();
		remove_action( 'vitrin_purge_pages', $note );

		return $sent;
	}

	public function test_an_update_of_vitrin_purges_every_page_and_one_of_another_plugin_none() {
		$install = fn( $name ) => fn() => apply_filters(
			'upgrader_post_install',
			true,
			[],
			[ 'destination_name' => $name ]
		);
		$migrate = fn() => ( new Migrations( [ Migrations::version() + 1 => '__return_null' ] ) )->run();

		$this->assertSame( [ null ], $this->purges( $install( 'vitrin' ) ) );
		$this->assertSame( [], $this->purges( $install( 'akismet' ) ) );
		$this->assertSame( [ null ], $this->purges( $migrate ) );
	}

	public function test_what_a_list_shows_purges_every_page_once() {
		$id        = make_product(
			[
				'manage_stock'   => true,
				'stock_quantity' => 50,
			]
		);
		$variation = wc_get_product( make_variable( [ [], [] ] ) )->get_children()[0];
		$changes   = [
			'price'             => fn() => change_product( $id, [ 'regular_price' => 187 ] ),
			'a sale'            => fn() => change_product( $id, [ 'sale_price' => 99 ] ),
			'meta alone'        => fn() => update_post_meta( $id, '_price', 98 ),
			'a variation'       => fn() => change_product( $variation, [ 'regular_price' => 187 ] ),
			'name'              => fn() => change_product( $id, [ 'name' => 'Another' ] ),
			'sold out'          => fn() => wc_update_product_stock( $id, 0 ),
			'hidden'            => fn() => change_product( $id, [ 'catalog_visibility' => 'hidden' ] ),
			'deleted'           => fn() => wp_delete_post( $id, true ),
			'many'              => fn() => array_map( fn() => make_product(), range( 1, 5 ) ),
			'a setting'         => fn() => update_option( 'vitrin_settings', [ 'new_badge_days' => 3 ] ),
			'WooCommerce’s'     => fn() => update_option( 'woocommerce_hide_out_of_stock_items', 'yes' ),
			'a tax rate'        => $this->add_reduced_rate( ... ),
			'a category’s name' => fn() =>
				wp_update_term( term_id( 'Music', 'product_cat' ), 'product_cat', [ 'name' => 'Records' ] ),
		];
		foreach ( $changes as $name => $change ) {
			$this->assertSame( [ null ], $this->purges( $change ), $name );
		}
	}

	public function test_a_low_stock_purges_every_page_once_cards_show_it() {
		$id = id_of( 'hard-last-three' );
		$this->assertSame( [ [ $id ] ], $this->purges( fn() => wc_update_product_stock( $id, 2 ) ) );

		wp_insert_post( [ 'post_content' => '<!-- wp:vitrin/card-stock /-->' ] );
		$this->assertSame( [ null ], $this->purges( fn() => wc_update_product_stock( $id, 1 ) ) );
	}

	public function test_what_no_page_shows_purges_nothing_and_a_stated_stock_only_its_own_page() {
		update_option( 'woocommerce_stock_format', 'low_amount' );
		$id      = make_product(
			[
				'manage_stock'   => true,
				'stock_quantity' => 50,
			]
		);
		$draft   = make_product( [ 'status' => 'draft' ] );
		$changes = [
			'a save'          => fn() => wc_get_product( $id )->save(),
			'plenty left'     => fn() => wc_update_product_stock( $id, 49 ),
			'sales'           => fn() => \WC_Data_Store::load( 'product' )->update_product_sales( $id, 1, 'increase' ),
			'a note'          => fn() => change_product( $id, [ 'purchase_note' => 'Thanks' ] ),
			'a draft'         => fn() => change_product( $draft, [ 'regular_price' => 187 ] ),
			'another setting' => fn() => update_option( 'woocommerce_email_from_name', 'Shop' ),
		];
		foreach ( $changes as $name => $change ) {
			$this->assertSame( [], $this->purges( $change ), $name );
		}

		$this->assertSame( [ [ $id ] ], $this->purges( fn() => wc_update_product_stock( $id, 2 ) ) );
		$this->assertSame( [ [ $id ] ], $this->purges( fn() => change_product( $id, [ 'description' => 'Longer' ] ) ) );
	}

	public function test_a_job_purges_when_a_variations_sale_starts() {
		$id    = wc_get_product( make_variable( [ [ 'sale_price' => 40 ] ] ) )->get_children()[0];
		$start = 0;
		$wait  = function () use ( &$start ) {
			$this->assertNotFalse( as_next_scheduled_action( 'vitrin_catalog_sale' ) );
			$this->assertLessThanOrEqual( $start, as_next_scheduled_action( 'vitrin_catalog_sale' ) );
			while ( time() < $start ) {
				usleep( 20000 );
			}
		};
		$this->purges( fn() => null );
		unset( $GLOBALS['wc_deferred_product_sync'] );

		// On a busy machine the start may pass before the request has ended.
		$lead = 1;
		while ( time() >= $start ) {
			$lead *= 2;
			$start = time() + $lead;
			$this->purges( fn() => update_post_meta( $id, '_sale_price_dates_from', $start ) );
		}

		$this->assertSame( [ null ], $this->purges( fn() => [ $wait(), do_action( 'vitrin_catalog_sale' ) ] ) );
		$this->assertSame( [], $this->purges( fn() => do_action( 'vitrin_catalog_sale' ) ) );
	}

	public function test_an_import_of_several_requests_purges_at_its_last() {
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		add_filter( 'wp_doing_ajax', '__return_true' );
		$file = get_temp_dir() . uniqid() . '.csv';
		// phpcs:ignore WordPress.WP.AlternativeFunctions
		file_put_contents( $file, "name,regular_price\nOne,10\nTwo,10\nThree,10\n" );

		$position = 0;
		$request  = function () use ( $file, &$position ) {
			$importer = new \WC_Product_CSV_Importer(
				$file,
				[
					'parse'     => true,
					'lines'     => 1,
					'start_pos' => $position,
				]
			);
			$importer->import();
			$position = $importer->get_file_position();
		};
		$purges   = array_map(
			fn() => [ $this->purges( $request ), as_has_scheduled_action( 'vitrin_purge_after_import' ) ],
			range( 1, 3 )
		);
		unlink( $file );

		$this->assertSame( [ [ [], true ], [ [], true ], [ [ null ], false ] ], $purges );
	}
}
