<?php
/**
 * Reads the public catalogues from the cache folder, and fills the shop with one. docs/benchmarks.md credits them.
 */

declare(strict_types=1);

use Vitrin\Demo\Draft;
use Vitrin\Demo\Indexes;
use Vitrin\Demo\ProductWriter;

// phpcs:disable WordPress.WP.AlternativeFunctions, WordPress.DB.PreparedSQL

require_once __DIR__ . '/../../../tools/demo/autoload.php';

/** Clothes and gear, in English. Each product is its name, description, categories and attributes. */
function magento_products( $folder ) {
	$fixtures = "$folder/magento2-sample-data/app/code/Magento/%sSampleData/fixtures";
	$files    = glob( sprintf( $fixtures, 'Catalog' ) . '/SimpleProduct/products_*.csv' );

	foreach ( [ sprintf( $fixtures, 'Configurable' ) . '/products.csv', ...$files ] as $file ) {
		$csv   = fopen( $file, 'r' );
		$names = fgetcsv( $csv, escape: '' );
		while ( $cells = fgetcsv( $csv, escape: '' ) ) { // phpcs:ignore WordPress.CodeAnalysis
			$row = array_combine( $names, array_pad( $cells, count( $names ), '' ) );
			if ( 'configurable' === ( $row['product_type'] ?? 'configurable' ) && '' !== (string) $row['name'] ) {
				$paths = explode( "\n", strtr( $row['categories'] ?? $row['category'], ',', "\n" ) );
				preg_match_all( '/color=(\w+)/', $row['configurable_variations'] ?? '', $colors );
				yield [
					trim( html_entity_decode( $row['name'] ) ),
					$row['description'],
					array_values(
						array_diff( array_unique( array_map( 'basename', $paths ) ), [ 'Default Category', '' ] )
					),
					array_filter( [ 'pa_color' => array_values( array_unique( $colors[1] ) ) ] ),
				];
			}
		}
	}
}

/** Foods, with their ingredients as the description. `$barcodes` is a pattern, since a barcode tells the country. */
function food_products( $folder, $barcodes ) {
	$text = "'((?:[^'\\\\]++|\\\\.)*+)'";
	foreach ( glob( "$folder/Lifyzer-Database/MySQL/*.sql" ) as $file ) {
		preg_match_all(
			"/^VALUES \\('(?:$barcodes)', $text, $text/m",
			file_get_contents( $file ),
			$rows,
			PREG_SET_ORDER
		);
		foreach ( $rows as [ , $name, $ingredients ] ) {
			yield [ trim( stripslashes( $name ) ), strtr( stripslashes( $ingredients ), [ '_' => '' ] ), [], [] ];
		}
	}
}

/** Replaces the shop's products with the first so many, and gives each one's ID, name and description. */
function fill_shop( $products, $most = PHP_INT_MAX ) {
	global $wpdb;

	$wpdb->query( "DELETE FROM $wpdb->posts WHERE post_type = 'product'" );
	$wpdb->query( "DELETE m FROM $wpdb->postmeta m LEFT JOIN $wpdb->posts p ON p.ID = m.post_id WHERE p.ID IS NULL" );
	$wpdb->query( "DELETE r FROM $wpdb->term_relationships r LEFT JOIN $wpdb->posts p ON p.ID = r.object_id WHERE p.ID IS NULL" );
	$wpdb->query( "TRUNCATE {$wpdb->prefix}wc_product_meta_lookup" );
	$wpdb->query( "TRUNCATE {$wpdb->prefix}wc_product_attributes_lookup" );

	$drafts = [];
	foreach ( $products as [ $name, $description, $categories, $attributes ] ) {
		$number   = count( $drafts );
		$drafts[] = new Draft(
			name: $name,
			sku: sprintf( 'P-%06d', $number ),
			price: 10 + crc32( $name ) % 400,
			terms: [ 'product_cat' => $categories ],
			attributes: $attributes,
			sales: crc32( "sales $number" ) % 400,
			description: $description,
		);
		if ( count( $drafts ) >= $most ) {
			break;
		}
	}

	$writer = new ProductWriter();
	$ids    = array_merge( ...array_map( $writer->write( ... ), array_chunk( $drafts, 1000 ) ) );
	$writer->finish();
	$wpdb->query( "ANALYZE TABLE $wpdb->posts, $wpdb->postmeta, $wpdb->term_relationships" );

	return array_map(
		fn( $id, $draft ) => [
			'id'          => $id,
			'name'        => $draft->name,
			'description' => html_entity_decode( wp_strip_all_tags( str_replace( '<', ' <', $draft->description ) ) ),
		],
		array_slice( $ids, 0, 10000 ),
		array_slice( $drafts, 0, 10000 )
	);
}

/** Gives the seconds and megabytes that it took. */
function build_index() {
	ini_set( 'memory_limit', '256M' ); // phpcs:ignore WordPress.PHP.IniSet
	$started = microtime( true );
	Indexes::build();

	return [ round( microtime( true ) - $started ), round( memory_get_peak_usage( true ) / MB_IN_BYTES ) ];
}
