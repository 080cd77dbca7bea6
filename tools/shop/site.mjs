/** A demo site on disk: created, filled, reset, and entered with PHP. */
import {
	cpSync,
	existsSync,
	mkdirSync,
	mkdtempSync,
	renameSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../setup/fingerprint.mjs';
import { CACHE, ROOT } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { PHP } from '../setup/programs.mjs';
import { step } from '../setup/report.mjs';
import { layOut } from './site-files.mjs';

/**
 * @typedef {Object} Site
 * @property {string}                                   path      The WordPress folder.
 * @property {string}                                   url       Its address.
 * @property {import('./sources.mjs').Sources}          sources   What it runs.
 * @property {import('./database.mjs').Database | null} database  Null for SQLite.
 * @property {'native' | 'playground'}                  runtime   The PHP that runs it.
 * @property {boolean}                                  isTest    Lets each test have its own database, and stops cron.
 * @property {boolean}                                  [isBare]  Without Vitrin, which is left to be uploaded.
 * @property {boolean}                                  [isEmpty] Without the demo's products and pages. It needs a `database`.
 */

export const PLAYGROUND = join( ROOT, 'tools/shop/playground.mjs' );
const INSTALLED = 'wp-content/.installed';
const SNAPSHOT = [ 'wp-content/database', 'wp-content/uploads', INSTALLED ];

/**
 * Sites live in the cache: inside the checkout, their link back to it would be a loop.
 *
 * @param {string} name
 * @param {string} variant What sets it apart from others of that name.
 * @return {string} The site's folder.
 */
export function sitePath( name, variant = '' ) {
	return join(
		CACHE,
		'sites',
		`${ name }-${ fingerprint( [], ROOT + variant ) }`
	);
}

/**
 * Runs a PHP file, which loads WordPress from `VITRIN_SITE`.
 *
 * @param {Site}     site
 * @param {string}   script Relative to the checkout.
 * @param {string[]} args
 * @param {boolean}  quiet
 * @return {Promise< string >} Its output, when quiet.
 */
function runPhp( site, script, args = [], quiet = false ) {
	const options = { env: { VITRIN_SITE: site.path }, quiet };
	const command = [ join( ROOT, script ), ...args ];
	return site.runtime === 'native'
		? run( PHP, [ '-d', 'memory_limit=1G', ...command ], options )
		: run( process.execPath, [ PLAYGROUND, 'run', ...command ], options );
}

/**
 * Runs a PHP file inside the site, with WordPress loaded.
 *
 * @param {Site}     site
 * @param {string}   file
 * @param {string[]} args  The file reads them as `$args`.
 * @param {boolean}  quiet
 * @return {Promise< string >} Its output, when quiet.
 */
export function evaluate( site, file, args = [], quiet = false ) {
	return runPhp( site, 'tools/shop/eval.php', [ file, ...args ], quiet );
}

/**
 * @param {Site}   site
 * @param {number} count How many products to add.
 */
export async function seed( site, count ) {
	await step( `Generating ${ count } products`, () =>
		evaluate( site, join( ROOT, 'tools/demo/seed.php' ), [
			String( count ),
		] )
	);
}

/**
 * @param {string} from
 * @param {string} to
 */
function copySnapshot( from, to ) {
	for ( const part of SNAPSHOT ) {
		cpSync( join( from, part ), join( to, part ), { recursive: true } );
	}
}

/** @param {Site} site */
export const installWordPress = ( site ) =>
	step( 'Installing WordPress', () =>
		runPhp( site, 'tools/shop/install-wordpress.php' )
	);

/** @param {Site} site */
async function install( site ) {
	await installWordPress( site );
	await step( 'Filling the demo shop', () =>
		evaluate(
			site,
			join(
				ROOT,
				`tools/demo/install${ site.isEmpty ? '-empty' : '' }.php`
			)
		)
	);
	writeFileSync( join( site.path, INSTALLED ), '' );
}

/**
 * Makes the site ready to serve. An SQLite site is a set of files, so its
 * first installation is kept, and later ones are copies.
 *
 * @param {Site}                site
 * @param {{ reset?: boolean }} options
 */
export async function prepareSite( site, { reset = false } = {} ) {
	if ( reset || ! existsSync( join( site.path, INSTALLED ) ) ) {
		for ( const part of [
			...SNAPSHOT,
			'wp-content/mu-plugins',
			'wp-content/debug.log',
		] ) {
			rmSync( join( site.path, part ), { recursive: true, force: true } );
		}
	}
	layOut( site );
	if ( site.database ) {
		const isInstalled = existsSync( join( site.path, INSTALLED ) );
		const state = await runPhp(
			site,
			'tools/shop/prepare-mysql.php',
			[ JSON.stringify( site.database ), reset ? 'reset' : 'keep' ],
			true
		);
		if ( state === 'empty' || ! isInstalled ) {
			await install( site );
		}
		return;
	}
	if ( existsSync( join( site.path, INSTALLED ) ) ) {
		return;
	}
	const { wordpress, woocommerce } = site.sources;
	const id = fingerprint(
		[
			'tools/demo',
			'tools/shop/install-wordpress.php',
			'includes/platform/Storage',
			'includes/shop/Indexing/IndexState.php',
			'includes/site/Install',
			'includes/site/Patterns',
			'includes/site/Setup',
			'includes/storefront/Wishlist/Wishlists.php',
			'templates/patterns',
		],
		`${ wordpress.version } ${ woocommerce?.version }`
	);
	const snapshot = join( CACHE, 'snapshots', id );
	if ( existsSync( snapshot ) ) {
		copySnapshot( snapshot, site.path );
		return;
	}
	await install( site );
	mkdirSync( join( CACHE, 'snapshots' ), { recursive: true } );
	const scratch = mkdtempSync( `${ snapshot }-` );
	copySnapshot( site.path, scratch );
	rmSync( snapshot, { recursive: true, force: true } );
	renameSync( scratch, snapshot );
}
