import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, php, verdict } from './measure.mjs';

// With `?without`, the request runs as if Vitrin were deactivated. `?save=ID` is turned into WooCommerce's own
// REST update of that product, by a shop manager, with a price that differs each time.
writeFileSync(
	join( process.env.VITRIN_SITE, 'wp-content/database/plugin-save.php' ),
	`<?php
if ( isset( $_GET['without'] ) ) {
	add_filter( 'option_active_plugins', fn( $plugins ) => array_values( preg_grep( '#^vitrin/#', $plugins, PREG_GREP_INVERT ) ) );
}
add_action( 'rest_api_init', fn() => register_rest_route( 'bench', '/save', [
	'permission_callback' => '__return_true',
	'callback' => function ( $asked ) {
		wp_set_current_user( 1 );
		$has = [ 'hasVitrin' => defined( 'Vitrin\\\\FILE' ) ];
		if ( ! $asked['path'] ) {
			return $has;
		}
		$request = new WP_REST_Request( 'PUT', "/wc/v3/products/$asked[path]" );
		$request->set_body_params( [ 'regular_price' => (string) wp_rand( 2000, 900000 ) ] );
		return $has + [ 'status' => rest_do_request( $request )->get_status() ];
	},
] ) );`
);

// Two of each, so that what is saved without Vitrin leaves its index right for the other.
const paths = php(
	`$two = fn( $type ) => wc_get_products( [ 'type' => $type, 'limit' => 2, 'orderby' => 'ID', 'order' => 'DESC' ] );
	return [
		'a simple product' => array_map( fn( $product ) => $product->get_id(), $two( 'simple' ) ),
		'a variation' => array_map( fn( $product ) => "{$product->get_id()}/variations/{$product->get_children()[0]}", $two( 'variable' ) ),
	];`
);

const rows = {};
for ( const [ name, [ one, other ] ] of Object.entries( paths ) ) {
	const { ours, theirs, idle, bare } = await interleave(
		{
			ours: `/wp-json/bench/save?path=${ one }`,
			theirs: `/wp-json/bench/save?path=${ other }&without`,
			idle: '/wp-json/bench/save',
			bare: '/wp-json/bench/save?without',
		},
		{ rounds: 31 }
	);
	assert.match( ours.html, /"hasVitrin":true,"status":200/ );
	assert.match( theirs.html, /"hasVitrin":false,"status":200/ );

	const ratio = ours.ms / theirs.ms;
	rows[ name ] = {
		'with ms': Math.round( ours.ms ),
		'without ms': Math.round( theirs.ms ),
		ratio: Number( ratio.toFixed( 2 ) ),
		target: verdict( ratio <= 1.15 ),
		'less start-up': Number(
			( ( ours.ms - idle.ms ) / ( theirs.ms - bare.ms ) ).toFixed( 2 )
		),
		'more queries': ours.queries - theirs.queries,
	};
}
console.log(
	'\nA request that saves a new price, with Vitrin and without (target: at most 1.15)'
);
console.table( rows );

console.log( '\nBuilding the index anew, with a memory limit of 256 MB' );
console.table( [
	php( `global $wpdb;
	ini_set( 'memory_limit', '256M' );
	$indexing = Vitrin\\Plugin::subject( Vitrin\\Indexing\\IndexingSubject::class );
	$before   = memory_get_usage();
	$start    = microtime( true );
	$indexing->indexer->begin_build();
	$indexing->indexer->work( INF );
	$built = microtime( true );
	$indexing->state->change( [ 'pack' => 0 ] );
	$indexing->indexer->work( INF );
	$packed = microtime( true );
	$bytes  = 0;
	foreach ( $indexing->tables as $table ) {
		$wpdb->query( "OPTIMIZE TABLE {$table->name()}" );
		$status = $wpdb->get_row( "SHOW TABLE STATUS LIKE '{$table->name()}'" );
		$bytes += $status->Data_length + $status->Index_length;
	}
	return [
		'seconds' => round( $built - $start, 1 ),
		'of which the pack' => round( $packed - $built, 1 ),
		'tables MB' => round( $bytes / 2 ** 20, 1 ),
		'peak MB' => round( memory_get_peak_usage() / 2 ** 20 ),
		'of which WordPress' => round( $before / 2 ** 20 ),
	];` ),
] );
