import {
	cpSync,
	readFileSync,
	readdirSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { build } from '../setup/build.mjs';
import { installComposerPackages } from '../setup/packages.mjs';
import { ROOT, bin } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import {
	CHROMIUM,
	COMPOSER,
	PHP,
	findChromium,
	insistOn,
} from '../setup/programs.mjs';
import { Failure, reason } from '../setup/report.mjs';
import { startMailpit, withoutMailpit } from '../shop/mailpit.mjs';
import { LOOPBACK, freePort } from '../shop/ports.mjs';
import { startServer } from '../shop/server.mjs';
import { prepareSite, sitePath } from '../shop/site.mjs';
import { CLASSIC_THEME, locate, locateSources } from '../shop/sources.mjs';

/** @typedef {import('../shop/site.mjs').Site} Site */

/**
 * @typedef {Object} SiteOptions
 * @property {Site['database']}              [database]    SQLite without it.
 * @property {boolean}                       [woocommerce] Off leaves WooCommerce out.
 * @property {boolean}                       [reset]       Off keeps what an earlier run stored.
 * @property {Site['sources']['neighbours']} [neighbours]  Plugins to install, and leave inactive.
 * @property {boolean}                       [isEmpty]     See `Site`.
 * @property {Partial< Site['sources'] >}    [versions]    Another WordPress or WooCommerce than the usual.
 */

/** @type {ReturnType< typeof locateSources > | undefined} */
let located;
const sources = () =>
	( located ??= locateSources().then( async ( found ) => ( {
		...found,
		classicTheme: await locate( CLASSIC_THEME ),
	} ) ) );

export const withoutWooCommerce = async () =>
	( await sources() ).woocommerce ? null : 'WooCommerce is not available';

/** @param {( why: string ) => void} skipPart Told if a browser suite must leave out its tests that read e-mail. */
export async function reportMailTests( skipPart ) {
	const why = await withoutMailpit();
	if ( why ) {
		skipPart( `the tests that read e-mail: ${ why }` );
	}
}

/**
 * @param {string}      name
 * @param {SiteOptions} options
 * @return {Promise< Site >} A site for tests, apart from the developer's demo shop.
 */
export async function testSite(
	name,
	{
		database = null,
		woocommerce = true,
		reset = true,
		neighbours = [],
		isEmpty = false,
		versions = {},
	} = {}
) {
	await build();
	/** @type {Site} */
	const site = {
		path: sitePath( name ),
		url: `http://${ LOOPBACK }:${ await freePort() }`,
		sources: {
			...( await sources() ),
			...versions,
			neighbours,
			...( ! woocommerce && { woocommerce: null } ),
		},
		database,
		runtime: 'native',
		isTest: true,
		isEmpty,
	};
	await prepareSite( site, { reset } );
	return site;
}

/**
 * @param {string}                   file Relative to the checkout. It may use Composer's packages.
 * @param {string[]}                 args
 * @param {Record< string, string >} env  Its `VITRIN_PHP` chooses another PHP.
 */
async function runPhpFile( file, args, env ) {
	await insistOn( [ COMPOSER ] );
	await installComposerPackages();
	await run(
		env.VITRIN_PHP ?? PHP,
		[
			'-d',
			'memory_limit=3G',
			'-d',
			'opcache.enable_cli=1',
			join( ROOT, file ),
			...args,
		],
		{ env }
	);
}

/**
 * @param {string}   name A program of `vendor/bin`.
 * @param {string[]} args
 */
export const runPhpTool = ( name, args ) =>
	runPhpFile( `vendor/bin/${ name }`, args, {} );

/**
 * @param {Site}                     site
 * @param {string[]}                 args
 * @param {Record< string, string >} env
 */
export function runPhpUnit( site, args, env = {} ) {
	return runPhpFile( 'tools/test/phpunit.php', args, {
		...env,
		VITRIN_SITE: site.path,
	} );
}

/**
 * Sets aside the SQLite database for each test to copy. The site's own changes under a request that names no test.
 *
 * @param {Site} site
 */
function keepTemplate( site ) {
	const folder = join( site.path, 'wp-content/database' );
	rmSync( join( folder, 'template' ), { recursive: true, force: true } );
	for ( const file of readdirSync( folder ) ) {
		if ( /^\.ht\.sqlite(-wal)?$/.test( file ) ) {
			cpSync( join( folder, file ), join( folder, 'template', file ) );
		}
	}
}

/**
 * @param {Site}                                                                    site
 * @param {string[]}                                                                args
 * @param {{ projects?: string[], front?: string, workers?: number, php?: string }} options `front` is the address of a page cache.
 */
export async function runPlaywright(
	site,
	args,
	{ projects = [ 'shop' ], front = site.url, workers, php = PHP } = {}
) {
	await insistOn( [ CHROMIUM ] );
	// WooCommerce's activation logs a notice of its own, which no test should be blamed for.
	rmSync( join( site.path, 'wp-content/debug.log' ), { force: true } );
	const failed = join( site.path, '.failed-tests' );
	writeFileSync( failed, '' );
	if ( ! site.database ) {
		keepTemplate( site );
	}
	const server = await startServer( site, workers, php );
	const mail = ( await withoutMailpit() ) ? null : await startMailpit( site );
	try {
		await run(
			bin( 'playwright' ),
			[
				'test',
				...args,
				...projects.map( ( name ) => `--project=${ name }` ),
			],
			{
				env: {
					VITRIN_CHROMIUM: findChromium() ?? '',
					VITRIN_FAILED_TESTS: failed,
					VITRIN_ISOLATE: site.database ? '' : '1',
					VITRIN_MAIL: JSON.stringify( mail ),
					VITRIN_NEIGHBOURS: JSON.stringify(
						site.sources.neighbours
					),
					VITRIN_PHP: php,
					VITRIN_SITE: site.path,
					VITRIN_ORIGIN: site.url,
					WP_BASE_URL: front,
				},
			}
		);
	} catch ( error ) {
		throw new Failure(
			`${ reason( error ) }\n${ readFileSync( failed, 'utf8' ) }`
		);
	} finally {
		await mail?.stop();
		await server.stop();
	}
}
