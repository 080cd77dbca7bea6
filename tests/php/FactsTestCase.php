<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use ReflectionMethod;
use WC_Product_CSV_Exporter;
use WC_Product_CSV_Importer;
use WC_Product_CSV_Importer_Controller;

/** For the fields of products: their meta, and WooCommerce's importer and exporter. */
abstract class FactsTestCase extends ShopTestCase {
	protected function with_meta( $id, $meta ) {
		foreach ( $meta as $key => $value ) {
			update_post_meta( $id, $key, wp_slash( $value ) );
		}
		return $id;
	}

	protected function as_admin() {
		wp_set_current_user( get_user_by( 'login', 'admin' )->ID );
	}

	/** Imports with the columns that WooCommerce maps by itself, and gives the report's reasons for failure. */
	protected function import( $csv, $is_update = true ) {
		require_once ABSPATH . 'wp-admin/includes/admin.php';
		require_once WC_ABSPATH . 'includes/admin/importers/class-wc-product-csv-importer-controller.php';
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		$this->as_admin();

		$file = wp_upload_bits( 'facts.csv', null, $csv )['file'];
		try {
			$headings = ( new WC_Product_CSV_Importer( $file, [ 'lines' => 1 ] ) )->get_raw_keys();
			$mapping  = ( new ReflectionMethod( WC_Product_CSV_Importer_Controller::class, 'auto_map_columns' ) )
				->invoke( new WC_Product_CSV_Importer_Controller(), $headings, false );
			$params   = [
				'mapping'          => $mapping,
				'parse'            => true,
				'update_existing'  => $is_update,
				'prevent_timeouts' => false,
			];
			$report   = ( new WC_Product_CSV_Importer( $file, $params ) )->import();
		} finally {
			wp_delete_file( $file );
		}
		return array_map(
			fn( $error ) => html_entity_decode( $error->get_error_message() ),
			[ ...$report['failed'], ...$report['skipped'] ]
		);
	}

	protected function export( $ids, $columns = [] ) {
		require_once WC_ABSPATH . 'includes/export/class-wc-product-csv-exporter.php';

		$exporter = new WC_Product_CSV_Exporter();
		$exporter->set_product_ids_to_export( $ids );
		$exporter->set_columns_to_export( $columns );
		$exporter->enable_meta_export( ! $columns );
		$exporter->prepare_data_to_export();

		return ( fn() => $this->export_column_headers() . $this->get_csv_data() )->call( $exporter );
	}

	protected function duplicate( $id ) {
		require_once WC_ABSPATH . 'includes/admin/class-wc-admin-duplicate-product.php';

		$copy = ( new \WC_Admin_Duplicate_Product() )->product_duplicate( wc_get_product( $id ) )->get_id();
		change_product( $copy, [ 'status' => 'publish' ] );
		return $copy;
	}

	/** Whether the work has all cached pages purged. */
	protected function purges( $work ) {
		$purge  = \Vitrin\Plugin::subject( \Vitrin\PageCaches\PageCachesSubject::class )->purge;
		$purged = false;
		$purge->send();
		add_action(
			'vitrin_purge_pages',
			function ( $ids ) use ( &$purged ) {
				$purged = null === $ids;
			}
		);
		$work();
		$purge->send();
		return $purged;
	}
}
