import {
	cpSync,
	existsSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { filesIn, fingerprint } from '../setup/fingerprint.mjs';
import { inScratch } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import {
	CHROMIUM,
	MARIADB,
	PHP_WITH_MYSQL,
	VARNISH,
	findChromium,
	insistOn,
} from '../setup/programs.mjs';
import { Failure } from '../setup/report.mjs';
import { startVarnish } from '../shop/caches.mjs';
import { WORD_LISTS, missingCatalogues } from '../shop/catalogues.mjs';
import { startMariaDb } from '../shop/mariadb.mjs';
import { SEARCH_PEERS, locateNeighbours } from '../shop/neighbours.mjs';
import { startServer } from '../shop/server.mjs';
import { seed, sitePath } from '../shop/site.mjs';
import { testSite, withoutWooCommerce } from '../test/test-site.mjs';

const PRODUCTS = Number( process.env.VITRIN_PRODUCTS ) || 10000;

/** @typedef {import('../shop/site.mjs').Site} Site */

/**
 * @param {Site}   site
 * @param {string} file
 */
async function runOn( site, file ) {
	// The benchmarks add code to the shop as files in this folder.
	rmSync( join( site.path, 'wp-content/database' ), {
		recursive: true,
		force: true,
	} );
	const server = await startServer( site );
	const varnish = await startVarnish( site );
	console.log(
		`\n${ basename( file, '.bench.mjs' ) }: WordPress ${ site.sources.wordpress.version }, WooCommerce ${ site.sources.woocommerce?.version }, MariaDB, ${ PRODUCTS } products, ${ cpus().length } × ${ cpus()[ 0 ]?.model }`
	);
	try {
		await run( process.execPath, [ file ], {
			env: {
				VITRIN_CHROMIUM: findChromium() ?? '',
				VITRIN_PAGE_CACHE: varnish.url,
				VITRIN_SITE: site.path,
				WP_BASE_URL: site.url,
			},
		} );
	} finally {
		await varnish.stop();
		await server.stop();
	}
}

/**
 * @param {string}                            folder Of MariaDB's data.
 * @param {boolean}                           reset
 * @param {( site: Site ) => Promise< void >} work
 */
async function withDemoShop( folder, reset, work ) {
	const { database, stop } = await startMariaDb( folder, { reset } );
	try {
		await work(
			await testSite( `bench-${ PRODUCTS }`, { database, reset } )
		);
	} finally {
		await stop();
	}
}

/**
 * The generated catalogue is kept between runs, until the demo's content changes. Each benchmark gets a copy, since
 * what one stores would change the pages that the next measures.
 *
 * @param {string[]} files
 */
async function onDemoShop( files ) {
	const seeded = sitePath( `bench-seeded-${ PRODUCTS }` );
	const stamp = join( seeded, 'content' );
	const content = fingerprint(
		[ 'tools/demo', 'templates/patterns' ],
		String( PRODUCTS )
	);
	if ( ! existsSync( stamp ) || readFileSync( stamp, 'utf8' ) !== content ) {
		await withDemoShop( seeded, true, ( site ) => seed( site, PRODUCTS ) );
		writeFileSync( stamp, content );
	}

	for ( const file of files ) {
		await inScratch( async ( copy ) => {
			cpSync( seeded, copy, { recursive: true } );
			await withDemoShop( copy, false, ( site ) => runOn( site, file ) );
		} );
	}
}

/**
 * The search benchmarks fill a shop themselves, from public catalogues.
 *
 * @param {string[]} files
 */
async function onEmptyShop( files ) {
	const { found, missing } = await locateNeighbours( SEARCH_PEERS );
	const obstacles = [ ...missing, ...missingCatalogues() ];
	if ( obstacles.length ) {
		console.log(
			`\nskipped ${ files.join( ', ' ) }: ${ obstacles.join( '; ' ) }`
		);
		return;
	}
	await insistOn( WORD_LISTS );

	const { database, stop } = await startMariaDb(
		sitePath( 'bench-data-search' ),
		{ reset: true }
	);
	try {
		const site = await testSite( 'bench-search', {
			database,
			neighbours: found,
			isEmpty: true,
		} );
		for ( const file of files ) {
			await runOn( site, file );
		}
	} finally {
		await stop();
	}
}

/** @param {string[]} names The files of `tests/bench` to run, without their ending. All by default. */
export default async function bench( names ) {
	const files = filesIn( 'tests/bench' ).filter(
		( file ) =>
			file.endsWith( '.bench.mjs' ) &&
			( ! names.length ||
				names.some( ( name ) =>
					file.endsWith( `/${ name }.bench.mjs` )
				) )
	);
	const obstacle = files.length
		? await withoutWooCommerce()
		: `there is none named ${ names.join( ', ' ) }`;
	if ( obstacle ) {
		throw new Failure( `The benchmarks cannot run: ${ obstacle }.` );
	}
	await insistOn( [ ...PHP_WITH_MYSQL, MARIADB, CHROMIUM, VARNISH ] );

	const ofSearch = files.filter( ( file ) => file.includes( '/search' ) );
	const others = files.filter( ( file ) => ! ofSearch.includes( file ) );
	if ( others.length ) {
		await onDemoShop( others );
	}
	if ( ofSearch.length ) {
		await onEmptyShop( ofSearch );
	}
}
