import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
	startOpenSearch,
	withoutOpenSearch,
} from '../../tools/shop/opensearch.mjs';
import { interleave, php } from './measure.mjs';

const obstacle = await withoutOpenSearch();
if ( obstacle ) {
	console.log( `\nskipped opensearch: ${ obstacle }` );
	process.exit();
}
const { nodes, stop } = await startOpenSearch( {
	java: [ '-Xms2g', '-Xmx2g' ],
} );
const PLUGIN = join(
	process.env.VITRIN_SITE,
	'wp-content/database/plugin-opensearch.php'
);

// It waits however long the cluster takes, and notes the time, so that no figure of the cluster's is the database's.
writeFileSync(
	PLUGIN,
	`<?php if ( ! isset( $_GET['database'] ) ) { define( 'VITRIN_OPENSEARCH_URL', '${ nodes[ 0 ].url }' ); }
	add_filter( 'vitrin_opensearch_patience', fn() => 60 );
	add_action( 'http_api_debug', function ( $reply ) { $GLOBALS['took'] = ( $GLOBALS['took'] ?? 0 ) + ( json_decode( $reply['body'], true )['took'] ?? 0 ); } );
	isset( $_SERVER['HTTP_X_BENCH'] ) && add_action( 'shutdown', fn() => isset( $GLOBALS['took'] ) && print( "<!--took {$GLOBALS['took']}-->" ) );`
);

try {
	const started = Date.now();
	const megabytes = php(
		`Vitrin\\OpenSearch\\ClusterPause::Writes->end(); Vitrin\\Plugin::subject( Vitrin\\Indexing\\IndexingSubject::class )->indexer->work( INF );
		return round( memory_get_peak_usage() / MB_IN_BYTES );`
	);
	console.log(
		`\nSending the products to OpenSearch took ${ Math.round( ( Date.now() - started ) / 1000 ) } s and ${ megabytes } MB`
	);
	await fetch( `${ nodes[ 0 ].url }/vitrin-*/_settings`, {
		method: 'PUT',
		headers: { 'Content-Type': 'application/json' },
		body: '{ "index.requests.cache.enable": false }',
	} );

	const click = ( query ) => `/shop/?${ query }&vitrin-part=browse`;
	const suggest = ( query ) => `/wp-json/vitrin/v1/search?query=${ query }`;
	const table = {};
	for ( const [ name, path ] of Object.entries( {
		'click: no filter': click( 'orderby=date' ),
		'click: red': click( 'filter_color=red&query_type_color=or' ),
		'click: red, in stock, 300 to 700': click(
			'filter_color=red&query_type_color=or&filter_stock_status=instock&min_price=300&max_price=700'
		),
		'suggestion: a common word': suggest( 'soft' ),
		'suggestion: three words': suggest( 'visby+wool+polo' ),
		'suggestion: a typo': suggest( 'merion+cap' ),
	} ) ) {
		const { database, cluster } = await interleave(
			{ database: `${ path }&database`, cluster: path },
			{ rounds: 9, warmUp: 8 }
		);
		const ids = ( { html } ) =>
			html.match( /data-product-id="\d+"|"id":\d+/g );
		assert.ok( ids( database ).length >= 6, name );
		assert.deepEqual( ids( cluster ), ids( database ), name );

		table[ name ] = {
			'database ms': Math.round( database.ms ),
			'OpenSearch ms': Math.round( cluster.ms ),
			'of it on the cluster': Number(
				/<!--took (\d+)/.exec( cluster.html )[ 1 ]
			),
			ratio: Number( ( cluster.ms / database.ms ).toFixed( 2 ) ),
		};
	}
	console.log(
		'\nWhole requests on both engines. The cluster shares the machine with PHP and MariaDB.'
	);
	console.table( table );
} finally {
	await stop();
}
