import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const BASE = process.env.WP_BASE_URL;
const FOLDER = join( process.env.VITRIN_SITE, 'wp-content/database' );

// tests/support/isolate.php loads it. It stamps each page with what it cost, and empties the price and variation caches on request.
mkdirSync( FOLDER, { recursive: true } );
writeFileSync(
	join( FOLDER, 'plugin-bench.php' ),
	`<?php
	if ( isset( $_GET['chill'] ) ) {
		$GLOBALS['wpdb']->query( "DELETE FROM {$GLOBALS['wpdb']->options} WHERE option_name REGEXP '^_transient_(timeout_)?(vitrin_|wc_(var_prices|product_children|related|child_has))'" );
		exit;
	}
	if ( isset( $_SERVER['HTTP_X_BENCH'] ) ) {
		$cpu = function () {
			$used = getrusage();
			return 1000 * ( $used['ru_utime.tv_sec'] + $used['ru_stime.tv_sec'] ) + ( $used['ru_utime.tv_usec'] + $used['ru_stime.tv_usec'] ) / 1000;
		};
		$before = $cpu();
		add_action( 'shutdown', fn() => printf( '<!--cost %f %d %f-->', 1000 * ( microtime( true ) - $_SERVER['REQUEST_TIME_FLOAT'] ), get_num_queries(), $cpu() - $before ), PHP_INT_MAX );
	}`
);

/** Runs PHP in the site and gives what it returns. */
export function php( code, input = null ) {
	const file = join( FOLDER, 'run.php' );
	writeFileSync(
		file,
		`<?php require '${ resolve( 'tests/support/shop.php' ) }'; kses_remove_filters(); echo json_encode( ( function ( $input ) { ${ code } } )( json_decode( file_get_contents( 'php://stdin' ), true ) ) );`
	);
	return JSON.parse(
		execFileSync(
			process.env.VITRIN_PHP || 'php',
			[
				'-d',
				'memory_limit=2G',
				'-d',
				'opcache.enable_cli=1',
				'tools/shop/eval.php',
				file,
			],
			{ input: JSON.stringify( input ), maxBuffer: Infinity }
		)
	);
}

/** Publishes pages whose template holds nothing but their content, and gives their paths. */
export function barePages( contents ) {
	return php(
		`$save = fn( $type, $name, $content, $meta = [] ) => wp_insert_post( wp_slash( [
			'ID' => get_page_by_path( $name, OBJECT, $type )->ID ?? 0, 'post_type' => $type, 'post_name' => $name, 'post_title' => $name,
			'post_status' => 'publish', 'post_content' => $content, 'meta_input' => $meta,
		] ) );
		wp_set_object_terms( $save( 'wp_template', 'bare', '<!-- wp:post-content /-->' ), get_stylesheet(), 'wp_theme' );
		return array_map( fn( $content ) => wp_make_link_relative( get_permalink( $save( 'page', 'bench-' . md5( $content ), $content, [ '_wp_page_template' => 'bare' ] ) ) ), $input );`,
		contents
	);
}

export const median = ( values ) =>
	values.toSorted( ( a, b ) => a - b )[ Math.floor( values.length / 2 ) ];

/**
 * Requests the pages in turn, round after round, and gives each one's median server time and queries. `cpu` is PHP's
 * processor time from when plugins start to load, which a busy machine disturbs less. A page is its path, or an
 * object with `path` and options for `fetch()`.
 */
export async function interleave(
	paths,
	{ rounds = 21, warmUp = 3, cold = false } = {}
) {
	const entries = Object.entries( paths );
	const samples = Object.fromEntries(
		entries.map( ( [ name ] ) => [ name, [] ] )
	);

	for ( let round = -warmUp; round < rounds; round++ ) {
		for ( const [ name, page ] of round % 2
			? entries
			: entries.toReversed() ) {
			if ( cold ) {
				await ( await fetch( `${ BASE }/?chill` ) ).text();
			}
			const { path = page, headers, ...options } = page.path ? page : {};
			const html = await (
				await fetch( BASE + path, {
					...options,
					headers: { ...headers, 'X-Bench': '1' },
				} )
			).text();
			const [ , ms, queries, cpu ] = /<!--cost ([\d.]+) (\d+) ([\d.]+)-->/
				.exec( html )
				.map( Number );
			if ( round >= 0 ) {
				samples[ name ].push( { ms, cpu, queries, html } );
			}
		}
	}
	return Object.fromEntries(
		Object.entries( samples ).map( ( [ name, all ] ) => [
			name,
			{
				ms: median( all.map( ( { ms } ) => ms ) ),
				cpu: median( all.map( ( { cpu } ) => cpu ) ),
				queries: median( all.map( ( { queries } ) => queries ) ),
				html: all[ 0 ].html,
			},
		] )
	);
}

export const verdict = ( holds ) => ( holds ? 'holds' : 'MISSED' );

// Straight after a bulk insert the database still plans its queries for an empty shop.
php(
	'global $wpdb; $wpdb->query( "ANALYZE TABLE $wpdb->posts, $wpdb->postmeta, $wpdb->term_relationships, $wpdb->term_taxonomy, $wpdb->wc_product_meta_lookup" );'
);
