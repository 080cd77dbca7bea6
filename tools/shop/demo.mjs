import { buildForBrowsers, buildForPhp } from '../setup/build.mjs';
import {
	installNodePackages,
	installSqlitePlugin,
} from '../setup/packages.mjs';
import {
	PHP_WITH_MYSQL,
	PHP_WITH_SQLITE,
	advice,
	insistOn,
	provide,
} from '../setup/programs.mjs';
import { Failure, note, together } from '../setup/report.mjs';
import { parseDatabaseUrl } from './database.mjs';
import { LOOPBACK, freePort } from './ports.mjs';
import { startServer } from './server.mjs';
import { prepareSite, sitePath } from './site.mjs';
import { locateSources } from './sources.mjs';

/**
 * @param {boolean} isMysql
 * @return {Promise< 'native' | 'playground' >} The fastest PHP that can run the shop.
 */
async function chooseRuntime( isMysql ) {
	if ( isMysql ) {
		await insistOn( PHP_WITH_MYSQL );
		return 'native';
	}
	// Installing the system's PHP would not help the one that was asked for.
	const missing = process.env.VITRIN_PHP
		? PHP_WITH_SQLITE.filter( ( program ) => ! program.isPresent() )
		: await provide( PHP_WITH_SQLITE );
	if ( missing.length ) {
		note(
			`No usable PHP, so the shop runs on WordPress Playground, about ten times slower.\n${ advice( missing ) }`
		);
	}
	return missing.length ? 'playground' : 'native';
}

function demoPort() {
	const port = Number( process.env.PORT || 8888 );
	if ( ! Number.isInteger( port ) || port < 1 || port > 65535 ) {
		throw new Failure(
			`PORT must be a number from 1 to 65535, not "${ process.env.PORT }".`
		);
	}
	return port;
}

/**
 * Builds the plugin and fills the shop side by side, since filling it needs no scripts or styles.
 *
 * @param {{ reset?: boolean }} options
 * @return {Promise< import('./site.mjs').Site >} The demo shop that the environment asks for, ready to serve.
 */
export async function prepareDemo( options = {} ) {
	const url = `http://${ LOOPBACK }:${ demoPort() }`;
	const database = process.env.VITRIN_DB
		? parseDatabaseUrl( process.env.VITRIN_DB )
		: null;
	const runtime = await chooseRuntime( !! database );
	if ( runtime === 'playground' ) {
		await installNodePackages();
	}

	const fill = async () => {
		await together( buildForPhp(), installSqlitePlugin() );
		const sources = await locateSources();
		const path = sitePath(
			'demo',
			`${ database?.host }/${ database?.name }/${ !! sources.woocommerce }`
		);
		const site = { path, url, sources, database, runtime, isTest: false };
		await prepareSite( site, options );
		return site;
	};
	const filled = fill();
	await together( buildForBrowsers(), filled );
	return filled;
}

/**
 * Serves the demo shop until it is stopped.
 *
 * @param {() => void} [afterBuild]
 */
export async function serveDemo( afterBuild ) {
	await freePort( demoPort() );
	const site = await prepareDemo();
	afterBuild?.();
	const server = await startServer( site );
	const { wordpress, woocommerce } = site.sources;
	console.log(
		[
			'',
			`Shop    ${ site.url }`,
			`Admin   ${ site.url }/wp-admin/  (admin / password)`,
			`Runs    WordPress ${ wordpress.version }, ${ woocommerce ? `WooCommerce ${ woocommerce.version }` : 'no WooCommerce' }, ${ site.database ? 'MySQL' : 'SQLite' }`,
			`Files   ${ site.path }`,
			'Stop with Ctrl-C.',
		].join( '\n' )
	);
	await server.ended;
	throw new Failure( `The server stopped. See ${ site.path }/.server.log` );
}
