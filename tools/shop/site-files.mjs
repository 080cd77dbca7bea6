/** Lays out a WordPress folder around the checkout. */
import { randomBytes } from 'node:crypto';
import {
	cpSync,
	existsSync,
	mkdirSync,
	readFileSync,
	renameSync,
	rmSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import AdmZip from 'adm-zip';
import { ROOT } from '../setup/paths.mjs';
import { kindOf } from './neighbours.mjs';

/** @typedef {import('./site.mjs').Site} Site */

/**
 * WordPress is copied rather than linked: it finds wp-config.php through its real path.
 *
 * @param {Site} site
 */
function copyWordPress( { path, sources: { wordpress } } ) {
	const version = 'wp-includes/version.php';
	const read = ( /** @type {string} */ folder ) =>
		readFileSync( join( folder, version ), 'utf8' );
	if (
		existsSync( join( path, 'wp-config.php' ) ) &&
		read( path ) === read( wordpress.path )
	) {
		return;
	}
	cpSync( wordpress.path, path, {
		recursive: true,
		dereference: true,
		// Of wp-content only the themes and Swedish: the source may be someone's site.
		filter: ( file ) =>
			! /^wp-config\.php|^wp-content\/(?!themes|languages($|\/.*sv_SE))/.test(
				relative( wordpress.path, file )
			),
	} );
}

/**
 * @param {string | undefined} target Nothing removes the link.
 * @param {string}             path
 */
function link( target, path ) {
	rmSync( path, { force: true } );
	if ( target ) {
		symlinkSync( target, path );
	}
}

/** @param {string} content The wp-content folder. */
function addSqlite( content ) {
	if ( existsSync( join( content, 'db.php' ) ) ) {
		return;
	}
	const zip = new AdmZip(
		join(
			ROOT,
			'node_modules/@wp-playground/cli/sqlite-database-integration.zip'
		)
	);
	const plugin = join( content, 'plugins/sqlite-database-integration' );
	zip.extractAllTo( content, true );
	rmSync( plugin, { recursive: true, force: true } );
	renameSync( join( content, 'plugin-sqlite-database-integration' ), plugin );
	cpSync( join( plugin, 'db.copy' ), join( content, 'db.php' ) );
}

/**
 * @param {Site}                               site
 * @param {Record< string, string | boolean >} more Further constants.
 */
function writeConfig( { path, database, isTest, isBare, url }, more ) {
	const file = join( path, 'wp-config.php' );
	// The salt outlives a restart, so that nobody is logged out by it.
	const salt =
		( existsSync( file ) &&
			/'AUTH_SALT', '(\w+)'/.exec(
				readFileSync( file, 'utf8' )
			)?.[ 1 ] ) ||
		randomBytes( 32 ).toString( 'hex' );
	const constants = {
		DB_NAME: database?.name ?? 'wordpress',
		DB_USER: database?.user ?? '',
		DB_PASSWORD: database?.password ?? '',
		DB_HOST: database?.host ?? '',
		DB_CHARSET: 'utf8mb4',
		AUTH_KEY: [ ...salt ].reverse().join( '' ),
		AUTH_SALT: salt,
		AUTOMATIC_UPDATER_DISABLED: true,
		DISABLE_WP_CRON: isTest,
		// The plugin folders are links into the checkout and the cache.
		DISALLOW_FILE_MODS: ! isBare,
		WP_DEBUG: true,
		WP_DEBUG_DISPLAY: false,
		WP_DEBUG_LOG: true,
		WP_ENVIRONMENT_TYPE: 'local',
		WP_HTTP_BLOCK_EXTERNAL: true,
		...more,
	};
	const literal = ( /** @type {string | boolean} */ value ) =>
		typeof value === 'string'
			? `'${ value.replace( /[\\']/g, '\\$&' ) }'`
			: value;
	const lines = [
		'<?php',
		...( isTest
			? [
					`require ${ literal( join( ROOT, 'tests/support/isolate.php' ) ) };`,
				]
			: [] ),
		...Object.entries( constants ).map(
			( [ name, value ] ) =>
				`defined( '${ name }' ) || define( '${ name }', ${ literal( value ) } );`
		),
		// Any loopback name and port reaches the same site.
		`$host = $_SERVER['HTTP_HOST'] ?? '';`,
		`defined( 'WP_HOME' ) || define( 'WP_HOME', preg_match( '/^(localhost|127\\.0\\.0\\.1):\\d+$/', $host ) ? "http://$host" : ${ literal( url ) } );`,
		`defined( 'WP_SITEURL' ) || define( 'WP_SITEURL', WP_HOME );`,
		// Its own prefix lets a reset drop the demo's tables and no others.
		`$table_prefix = 'vitrin_demo_';`,
		`defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );`,
		`require_once ABSPATH . 'wp-settings.php';`,
	];
	writeFileSync( file, lines.join( '\n' ) + '\n', { mode: 0o600 } );
}

/**
 * @param {Site}                               site
 * @param {Record< string, string | boolean >} constants For its wp-config.php, beside the usual ones.
 */
export function layOut( site, constants = {} ) {
	const content = join( site.path, 'wp-content' );
	copyWordPress( site );
	for ( const folder of [ 'plugins', 'mu-plugins', 'uploads' ] ) {
		mkdirSync( join( content, folder ), { recursive: true } );
	}
	link( site.isBare ? undefined : ROOT, join( content, 'plugins/vitrin' ) );
	if ( site.sources.classicTheme ) {
		cpSync(
			site.sources.classicTheme.path,
			join( content, 'themes/twentytwentyone' ),
			{ recursive: true, force: false }
		);
	}
	link(
		site.sources.woocommerce?.path,
		join( content, 'plugins/woocommerce' )
	);
	for ( const { slug, file, path } of site.sources.neighbours ?? [] ) {
		link( path, join( content, `${ kindOf( file ) }s`, slug ) );
	}
	cpSync(
		join( ROOT, 'tools/demo/mu-plugins' ),
		join( content, 'mu-plugins' ),
		{ recursive: true }
	);
	if ( ! site.database ) {
		addSqlite( content );
	}
	writeConfig( site, constants );
}
