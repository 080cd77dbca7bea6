/** The suites that run on a network in subdirectories: shops at `/` and `/second/`, and `/news/` without WooCommerce. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { PHP } from '../setup/programs.mjs';
import { step } from '../setup/report.mjs';
import { startOpenSearch, withoutOpenSearch } from '../shop/opensearch.mjs';
import { LOOPBACK, freePort } from '../shop/ports.mjs';
import { layOut } from '../shop/site-files.mjs';
import { installWordPress, sitePath } from '../shop/site.mjs';
import { locateSources } from '../shop/sources.mjs';
import { runPlaywright, withoutWooCommerce } from './test-site.mjs';

/** A network stores its address, port and all, so it is installed anew for each run. */
async function installNetwork() {
	const host = `${ LOOPBACK }:${ await freePort() }`;
	/** @type {import('../shop/site.mjs').Site} */
	const site = {
		path: sitePath( 'test-network' ),
		url: `http://${ host }`,
		sources: await locateSources(),
		database: null,
		runtime: 'native',
		isTest: true,
	};
	/**
	 * @param {string} path  Of the site that takes the step.
	 * @param {string} stage See `tests/network/install.php`.
	 */
	const take = ( path, stage ) =>
		run(
			PHP,
			[
				'-d',
				'memory_limit=1G',
				'tools/shop/eval.php',
				join( ROOT, 'tests/network/install.php' ),
				stage,
			],
			{
				env: {
					VITRIN_SITE: site.path,
					HTTP_HOST: host,
					REQUEST_URI: path,
				},
			}
		);

	rmSync( join( site.path, 'wp-content/database' ), {
		recursive: true,
		force: true,
	} );
	// Without the plugins at first, so that the network is where they are activated.
	layOut( {
		...site,
		isBare: true,
		sources: { ...site.sources, woocommerce: null },
	} );
	await installWordPress( site );
	await step( 'Making a network of it', async () => {
		await take( '/', 'network' );
		layOut( site, {
			MULTISITE: true,
			SUBDOMAIN_INSTALL: false,
			DOMAIN_CURRENT_SITE: host,
			PATH_CURRENT_SITE: '/',
		} );
		await take( '/', 'sites' );
		for ( const path of [ '/', '/second/' ] ) {
			await take( path, 'woocommerce' );
			await take( path, 'shop' );
			await take( path, 'index' );
		}
	} );
	return site;
}

/** @type {ReturnType< typeof installNetwork > | undefined} */
let installed;

/**
 * @param {string[]}                 args
 * @param {Record< string, string >} more Variables for the tests.
 */
async function runOnNetwork( args, more = {} ) {
	const site = await ( installed ??= installNetwork() );
	// The server and the tests inherit these, and the suites that follow must not.
	const env = { VITRIN_NETWORK: '1', ...more };
	Object.assign( process.env, env );
	try {
		await runPlaywright( site, args, { projects: [ 'network' ] } );
	} finally {
		Object.keys( env ).forEach( ( name ) => delete process.env[ name ] );
	}
}

/** @type {import('./suites.mjs').Suite[]} */
export const MULTISITE_SUITES = [
	{
		name: 'multisite',
		group: 'platforms',
		skip: withoutWooCommerce,
		run: ( args ) =>
			runOnNetwork( [ '--grep-invert=@opensearch', ...args ] ),
	},
	{
		name: 'multisite-opensearch',
		group: 'platforms',
		skip: async () => ( await withoutWooCommerce() ) ?? withoutOpenSearch(),
		async run( args ) {
			const { nodes, stop } = await startOpenSearch();
			try {
				await runOnNetwork( [ '--grep=@opensearch', ...args ], {
					VITRIN_TEST_OPENSEARCH: nodes[ 0 ]?.url ?? '',
				} );
			} finally {
				await stop();
			}
		},
	},
];
