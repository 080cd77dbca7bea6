/** WordPress's Plugin Check, with all of its checks, on the zip in a site of its own. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import zip from '../commands/zip.mjs';
import { run } from '../setup/process.mjs';
import { PHP } from '../setup/programs.mjs';
import { Failure } from '../setup/report.mjs';
import { locateNeighbours } from '../shop/neighbours.mjs';
import { LOOPBACK, freePort } from '../shop/ports.mjs';
import { layOut } from '../shop/site-files.mjs';
import { evaluate, installWordPress } from '../shop/site.mjs';
import { WORDPRESS, locate, locateSources } from '../shop/sources.mjs';
import { WP_CLI, withoutWpCli } from '../shop/wp-cli.mjs';

/** @typedef {{ file: string, line: number, type: string, code: string, message: string }} Finding */

/**
 * Warnings that are counted rather than listed, each kind with why it stands.
 *
 * @type {[ code: RegExp, file: RegExp, why: string ][]}
 */
const EXPECTED = [
	[
		/NonPrefixedVariableFound/,
		/^(blocks|templates)\//,
		'variables of views, which are included inside a function and so are not global',
	],
	[
		/NonPrefixedHooknameFound/,
		/^templates\//,
		'WooCommerce’s own hooks, which the views fire for other plugins',
	],
	[
		/DirectDatabaseQuery/,
		/^includes\//,
		'direct queries, of Vitrin’s own tables and of many products at once',
	],
	[
		/UnescapedDBParameter/,
		/^includes\//,
		'SQL with a table’s name, or with a list that the class Sql has escaped',
	],
	[
		/SlowDBQuery|PostNotIn/,
		/^(includes|templates)\//,
		'ordinary queries of WordPress’s, by term, by meta or with an exclusion',
	],
];

/**
 * The checks that run the plugin need Plugin Check to load before WordPress. Its libraries then clash with those of
 * WordPress 7, so these run on the last version that it is tested with.
 */
const RUNTIME_WORDPRESS = '6.9';
const RUNTIME_CHECKS = [
	'enqueued_scripts_scope',
	'enqueued_scripts_size',
	'enqueued_styles_scope',
	'enqueued_styles_size',
	'non_blocking_scripts',
];

const locateChecker = () =>
	locateNeighbours( { 'plugin-check': [ '1.8.0', 'plugin.php' ] } );

export const withoutPluginCheck = async () =>
	( await locateChecker() ).missing[ 0 ] ?? ( await withoutWpCli() );

/**
 * @param {string}                               path      Where to make the site.
 * @param {string}                               packed    The zip.
 * @param {import('../shop/sources.mjs').Source} wordpress
 * @param {string[]}                             args      For `wp plugin check`, which runs in the site's folder.
 * @return {Promise< Finding[] >} Its errors and warnings.
 */
async function check( path, packed, wordpress, args = [] ) {
	/** @type {import('../shop/site.mjs').Site} */
	const site = {
		path,
		url: `http://${ LOOPBACK }:${ await freePort() }`,
		sources: {
			wordpress,
			woocommerce: null,
			neighbours: ( await locateChecker() ).found,
		},
		database: null,
		runtime: 'native',
		isTest: true,
		isBare: true,
	};
	const activate = join( path, 'activate.php' );

	layOut( site );
	new AdmZip( packed ).extractAllTo( join( path, 'wp-content/plugins' ) );
	await installWordPress( site );
	writeFileSync(
		activate,
		`<?php activate_plugin( 'plugin-check/plugin.php' );`
	);
	await evaluate( site, activate );

	const output = await run(
		PHP,
		[
			...[ '-d', 'memory_limit=2G', '-d', 'opcache.enable_cli=1' ],
			...[ WP_CLI, 'plugin', 'check', 'vitrin' ],
			'--format=strict-json',
			'--fields=file,line,type,code,message',
			...args,
		],
		{ cwd: path, env: { WP_CLI_ALLOW_ROOT: '1' }, quiet: true }
	);
	// It ends with status 0 whatever it has found.
	const list = /^\[\{.*\}\]/m.exec( output )?.[ 0 ];
	if ( ! list && ! output.includes( 'No errors found' ) ) {
		throw new Failure( `Plugin Check gave no result:\n${ output }` );
	}
	return JSON.parse( list ?? '[]' );
}

/**
 * @param {string}                  folder   An empty one to work in.
 * @param {( why: string ) => void} skipPart
 */
async function checkAll( folder, skipPart ) {
	const packed = join( folder, 'vitrin.zip' );
	await zip( [ packed ] );
	const { wordpress } = await locateSources();
	const findings = await check( join( folder, 'usual' ), packed, wordpress );

	const older = await locate( {
		...WORDPRESS,
		slug: `versions/wordpress-${ RUNTIME_WORDPRESS }`,
		variable: '',
		origins: [],
	} );
	if ( ! older ) {
		skipPart(
			`the checks that run the plugin: WordPress ${ RUNTIME_WORDPRESS } is not available`
		);
		return findings;
	}
	return findings.concat(
		await check( join( folder, 'older' ), packed, older, [
			`--checks=${ RUNTIME_CHECKS }`,
			'--require=wp-content/plugins/plugin-check/cli.php',
		] )
	);
}

/**
 * @param {string[]}                args
 * @param {( why: string ) => void} skipPart
 */
export async function runPluginCheck( args, skipPart ) {
	const folder = mkdtempSync( join( tmpdir(), 'vitrin-check-' ) );
	const findings = await checkAll( folder, skipPart ).finally( () =>
		rmSync( folder, { recursive: true } )
	);

	/** @type {Map< string, number >} */
	const counts = new Map();
	for ( const { file, line, type, code, message } of findings ) {
		const why = EXPECTED.find(
			( [ codes, files ] ) => codes.test( code ) && files.test( file )
		)?.[ 2 ];
		if ( why && type === 'WARNING' ) {
			counts.set( why, ( counts.get( why ) ?? 0 ) + 1 );
		} else {
			console.log(
				`${ type } ${ file }:${ line } ${ code }\n  ${ message }`
			);
		}
	}
	counts.forEach( ( count, why ) =>
		console.log( `${ count } warnings of ${ why }` )
	);

	const errors = findings.filter( ( { type } ) => type !== 'WARNING' );
	if ( errors.length ) {
		throw new Failure( `Plugin Check found ${ errors.length } errors.` );
	}
}
