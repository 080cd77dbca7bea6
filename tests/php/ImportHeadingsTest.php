<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Markup\Html;
use WC_Product_CSV_Importer_Controller;

require_once __DIR__ . '/FactsTestCase.php';

// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.Security -- It plays the web server.

final class ImportHeadingsTest extends FactsTestCase {
	protected function tearDown(): void {
		$_REQUEST = [];
		parent::tearDown();
	}

	/** The warnings on the mapping step of WooCommerce's importer. */
	private function warnings( $csv, $delimiter = ',' ) {
		require_once ABSPATH . 'wp-admin/includes/admin.php';
		require_once WC_ABSPATH . 'includes/admin/importers/class-wc-product-csv-importer-controller.php';
		require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
		$this->as_admin();

		$file     = wp_upload_bits( 'headings.csv', null, $csv )['file'];
		$_REQUEST = compact( 'file', 'delimiter' ) + [
			'step'     => 'mapping',
			'_wpnonce' => wp_create_nonce( 'woocommerce-csv-importer' ),
		];
		do_action( 'load-product_page_product_importer' ); // phpcs:ignore WordPress.NamingConventions -- WordPress's own.
		try {
			$html = Html::capture( ( new WC_Product_CSV_Importer_Controller() )->dispatch( ... ) );
		} finally {
			wp_delete_file( $file );
		}
		$this->assertSame( [], $this->texts( $html, '.error' ) );
		return implode( ' | ', $this->texts( $html, '.notice-warning' ) );
	}

	public function test_names_what_keeps_the_headings_from_being_read() {
		$rows = "SKU,Regular price,Content amount\nwoo-cap,10,1 kg\n";
		foreach ( [
			"sep=,\n$rows"                          => 'starts with a “sep=” line',
			"\u{FEFF}sep=;\r\nSKU;Name\r\na;b\r\n"  => 'starts with a “sep=” line',
			"\u{FEFF}\"SEP=;\"\nSKU;Name\na;b\n"    => 'starts with a “sep=” line',
			"Price list\n$rows"                     => 'If a title or an empty row',
			"SKU list, spring 2027,\n$rows"         => 'If a title or an empty row',
			",,\n$rows"                             => 'If a title or an empty row',
			"SKU\tName\na\tb\n"                     => 'save the file with commas',
			"SKU;Regular price\nwoo-cap;10,50\n"    => 'columns were read as one',
			"\"Name\";\"SKU\"\n\"Cap\";\"woo-cap\"" => 'columns were read as one',
		] as $csv => $cause ) {
			$this->assertStringContainsString( $cause, $this->warnings( $csv ), $csv );
		}
		$this->assertStringContainsString( 'columns were read as one', $this->warnings( $rows, ';' ) );
	}

	public function test_says_nothing_of_a_file_with_a_known_heading() {
		$this->assertSame( '', $this->warnings( "\u{FEFF}sku,Our own column\nwoo-cap,1\n" ) );
		$this->assertSame( '', $this->warnings( "Artikel,CONTENT AMOUNT\nwoo-cap,1 kg\n" ) );
		$this->assertSame( '', $this->warnings( "SKU;Regular price\nwoo-cap;10\n", ';' ) );
	}
}
