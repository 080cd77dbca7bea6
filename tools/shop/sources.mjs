/** Finds WordPress and WooCommerce, fetching them into the cache if need be. */
import {
	existsSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	readdirSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import AdmZip from 'adm-zip';
import { fingerprint } from '../setup/fingerprint.mjs';
import { CACHE } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { Failure, note, reason, step } from '../setup/report.mjs';
import {
	unpackDebianTheme,
	unpackDebianWordPress,
} from './debian-wordpress.mjs';

/**
 * @typedef {{ path: string, version: string }} Source
 * @typedef {[ name: string, fill: ( folder: string ) => Promise< unknown > ]} Origin
 * @typedef {{ name: string, minimum: string, versionFile: string, versionPattern: RegExp, proof: string }} Release
 * @typedef {Release & { slug: string, variable: string, origins: Origin[] }} Software
 */

const CONNECT_TIMEOUT = 5000;

/**
 * @param {string} url
 * @return {Origin} A zip on the web.
 */
export const download = ( url ) => [
	new URL( url ).hostname,
	async ( folder ) => {
		// Only the wait for an answer is limited: the body may take its time.
		const controller = new AbortController();
		const timer = setTimeout( () => controller.abort(), CONNECT_TIMEOUT );
		const response = await fetch( url, {
			signal: controller.signal,
		} ).finally( () => clearTimeout( timer ) );
		if ( ! response.ok ) {
			throw new Failure( `it answered ${ response.status }` );
		}
		new AdmZip( Buffer.from( await response.arrayBuffer() ) ).extractAllTo(
			folder
		);
	},
];

/**
 * @param {string} name With `:VERSION`, unless the latest is wanted.
 * @return {Origin} A Composer package.
 */
export const composer = ( name ) => [
	'Composer',
	( folder ) =>
		run(
			'composer',
			[
				'create-project',
				name,
				folder,
				'--no-install',
				'--no-plugins',
				'--no-scripts',
				'--no-interaction',
			],
			{
				cwd: CACHE,
				env: { COMPOSER_ALLOW_SUPERUSER: '1' },
				quiet: true,
				timeout: 60000,
			}
		),
];

/** @type {Software} */
export const WORDPRESS = {
	name: 'WordPress',
	slug: 'wordpress',
	variable: 'VITRIN_WORDPRESS',
	minimum: '6.9',
	versionFile: 'wp-includes/version.php',
	versionPattern: /^\$wp_version = '([\d.]+)/m,
	proof: 'wp-content/themes/twentytwentyfive/style.css',
	origins: [
		download( 'https://wordpress.org/latest.zip' ),
		composer( 'johnpbloch/wordpress-core' ),
		[ 'Debian', unpackDebianWordPress ],
	],
};

/** @type {Software} */
export const WOOCOMMERCE = {
	name: 'WooCommerce',
	slug: 'woocommerce',
	variable: 'VITRIN_WOOCOMMERCE',
	minimum: '10.1',
	versionFile: 'woocommerce.php',
	versionPattern: /^ \* Version: ([\d.]+)/m,
	// A source checkout has no autoloader, and does not run.
	proof: 'vendor/autoload.php',
	origins: [
		download(
			'https://downloads.wordpress.org/plugin/woocommerce.latest-stable.zip'
		),
		composer( 'woocommerce/woocommerce' ),
	],
};

/** @type {Software} */
export const CLASSIC_THEME = {
	name: 'Twenty Twenty-One',
	slug: 'twentytwentyone',
	variable: 'VITRIN_CLASSIC_THEME',
	minimum: '1.0',
	versionFile: 'style.css',
	versionPattern: /^Version: ([\d.]+)/m,
	proof: 'functions.php',
	origins: [
		download( 'https://downloads.wordpress.org/theme/twentytwentyone.zip' ),
		[
			'Debian',
			( folder ) => unpackDebianTheme( 'twentytwentyone', folder ),
		],
	],
};

/**
 * @param {Release} software
 * @param {string}  folder   The software, or a folder that holds it.
 * @return {Source} It, if it is complete and recent enough.
 */
export function inspect( software, folder ) {
	const { name, minimum, proof, versionFile, versionPattern } = software;
	const path = [
		folder,
		...readdirSync( folder ).map( ( child ) => join( folder, child ) ),
	].find( ( candidate ) => existsSync( join( candidate, versionFile ) ) );
	if ( ! path ) {
		throw new Failure( `it does not hold ${ name } (no ${ versionFile })` );
	}
	const version =
		versionPattern.exec(
			readFileSync( join( path, versionFile ), 'utf8' )
		)?.[ 1 ] ?? '0';
	if ( version.localeCompare( minimum, 'en', { numeric: true } ) < 0 ) {
		throw new Failure(
			`it is ${ name } ${ version }, and Vitrin needs ${ minimum } or newer`
		);
	}
	if ( ! existsSync( join( path, proof ) ) ) {
		throw new Failure( `it is not a complete release (no ${ proof })` );
	}
	// Playground mounts the real folder, and cannot follow a link to it.
	return { path: realpathSync( path ), version };
}

/**
 * Fills a scratch folder first, so that a broken download never lands in the cache.
 *
 * @param {Release}     software
 * @param {string}      target
 * @param {Origin[ 1 ]} fill
 * @return {Promise< Source >} The installed copy.
 */
export async function install( software, target, fill ) {
	mkdirSync( dirname( target ), { recursive: true } );
	const scratch = mkdtempSync( join( CACHE, 'incoming-' ) );
	try {
		await fill( scratch );
		const { path, version } = inspect( software, scratch );
		renameSync( path, target );
		return { path: target, version };
	} finally {
		rmSync( scratch, { recursive: true, force: true } );
	}
}

/**
 * @param {Software} software
 * @param {string}   path     A folder or zip that the user supplied.
 * @param {string}   label    How they supplied it.
 * @return {Promise< Source >} The software in it.
 */
async function supplied( software, path, label ) {
	try {
		if ( ! existsSync( path ) ) {
			throw new Failure( 'nothing is there' );
		}
		const stat = statSync( path );
		if ( stat.isDirectory() ) {
			return inspect( software, path );
		}
		const id = fingerprint(
			[],
			`${ path } ${ stat.size } ${ stat.mtimeMs }`
		);
		const target = join( CACHE, `${ software.slug }-${ id }` );
		return existsSync( target )
			? inspect( software, target )
			: await install( software, target, async ( folder ) =>
					new AdmZip( path ).extractAllTo( folder )
				);
	} catch ( error ) {
		throw new Failure(
			`${ label } (${ path }) cannot be used: ${ reason( error ) }.`
		);
	}
}

/**
 * @param {Software} software
 * @return {Promise< Source | null >} The first copy to be had.
 */
export async function locate( software ) {
	const given = process.env[ software.variable ];
	if ( given ) {
		return supplied(
			software,
			resolve( process.env.INIT_CWD ?? '', given ),
			software.variable
		);
	}
	return fromCache( software );
}

/**
 * @param {Software} software
 * @return {Promise< Source | null >} The cached copy, which is fetched if need be.
 */
export async function fromCache( software ) {
	const cached = join( CACHE, software.slug );
	if ( existsSync( cached ) ) {
		return supplied( software, cached, `The cached ${ software.name }` );
	}
	for ( const [ origin, fill ] of software.origins ) {
		try {
			return await step(
				`Fetching ${ software.name } from ${ origin }`,
				() => install( software, cached, fill )
			);
		} catch ( error ) {
			note( `  not available: ${ reason( error ).split( '\n' )[ 0 ] }` );
		}
	}
	return null;
}

/**
 * @param {Software} software
 * @return {string} What to do when it cannot be fetched.
 */
export function howToSupply( { name, minimum, slug, variable } ) {
	return `${ name } could not be fetched. Set ${ variable } to a folder or zip of ${ name } ${ minimum } or newer, or unpack it to ${ join( CACHE, slug ) }.`;
}

/** @typedef {{ wordpress: Source, woocommerce: Source | null, classicTheme?: Source | null, neighbours?: import('./neighbours.mjs').Neighbour[] }} Sources */

/** @return {Promise< Sources >} WordPress, and WooCommerce if it can be had. */
export async function locateSources() {
	const wordpress = await locate( WORDPRESS );
	if ( ! wordpress ) {
		throw new Failure( howToSupply( WORDPRESS ) );
	}
	const woocommerce = await locate( WOOCOMMERCE );
	if ( ! woocommerce ) {
		note(
			`${ howToSupply( WOOCOMMERCE ) }\nGoing on without the shop blocks.`
		);
	}
	return { wordpress, woocommerce };
}
