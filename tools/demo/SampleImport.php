<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use RuntimeException;
use WC_Product_CSV_Importer;
use WC_Product_CSV_Importer_Controller;

/** WooCommerce's `sample_products.csv`, through WooCommerce's importer. */
final class SampleImport {
	/** The file is priced in dollars. This makes them round amounts of kronor with VAT. */
	private const PRICE_FACTOR = 16;

	public function __construct( private readonly Photos $photos ) {}

	public function run(): void {
		$folder = WC()->plugin_path();
		require_once "$folder/includes/import/class-wc-product-csv-importer.php";
		require_once "$folder/includes/admin/importers/class-wc-product-csv-importer-controller.php";

		// The file gives weights and sizes in imperial units, and its headings only map in a shop that uses them.
		$file    = "$folder/sample-data/sample_products.csv";
		$headers = ( new WC_Product_CSV_Importer( $file, [ 'lines' => 1 ] ) )->get_raw_keys();
		$mapper  = new class() extends WC_Product_CSV_Importer_Controller {
			/**
			 * @param array<string> $headers
			 * @return array<string>
			 */
			public function map( array $headers ): array {
				return $this->auto_map_columns( $headers, false );
			}
		};

		add_filter( 'woocommerce_product_importer_parsed_data', [ $this, 'localise' ] );
		$importer = new WC_Product_CSV_Importer(
			$file,
			[
				'mapping'          => $mapper->map( $headers ),
				'parse'            => true,
				'prevent_timeouts' => false,
			]
		);
		foreach ( $importer->import()['failed'] as $error ) {
			throw new RuntimeException( $error->get_error_message() );
		}
	}

	/**
	 * @param array<string, mixed> $row
	 * @return array<string, mixed>
	 */
	public function localise( array $row ): array {
		foreach ( [ 'regular_price', 'sale_price' ] as $price ) {
			if ( ! empty( $row[ $price ] ) ) {
				$row[ $price ] = (string) ( (float) $row[ $price ] * self::PRICE_FACTOR );
			}
		}

		// The file's photos and downloads are on the web, where the demo does not go.
		$images = array_map(
			$this->stand_in( ... ),
			array_filter( [ $row['raw_image_id'] ?? '', ...$row['raw_gallery_image_ids'] ?? [] ] )
		);
		unset( $row['raw_image_id'], $row['raw_gallery_image_ids'], $row['downloads'] );

		return $row + [
			'image_id'          => $images[0] ?? '',
			'gallery_image_ids' => array_slice( $images, 1 ),
			'date_created'      => time() - 90 * DAY_IN_SECONDS,
		];
	}

	private function stand_in( string $url ): int {
		$name  = strtolower( (string) preg_replace( '/(-\d)?\.jpg$/', '', basename( $url ) ) );
		$color = preg_match( '/-(blue|green)$/', $name, $match ) ? ucfirst( $match[1] ) : 'Red';

		return match ( true ) {
			(bool) preg_match( '/^vnec[kh]-tee/', $name ) => $this->photos->drawing( 'long-sleeve-tee', $color ),
			(bool) preg_match( '/^hoodie(-blue|-green)?$/', $name ) =>
				$this->photos->drawing( 'hoodie-with-zipper', $color ),
			default => match ( $name ) {
				'album' => $this->photos->photo( 'music-needle', [ 0.62, 0.5, 1.0 ] ),
				'single' => $this->photos->photo( 'man-person-music' ),
				'belt' => $this->photos->photo( 'girls-in-the-hills', [ 0.6, 0.75, 1.6 ] ),
				'sunglasses' => $this->photos->photo( 'girls-in-the-hills', [ 0.62, 0.45, 1.5 ] ),
				'logo' => $this->photos->drawing( 'collection' ),
				'beanie-with-logo' => $this->photos->drawing( 'beanie' ),
				't-shirt-with-logo' => $this->photos->drawing( 'tshirt' ),
				default => $this->photos->drawing( $name ),
			},
		};
	}
}
