/** The system programs we need: how to find each, and how to get it. */
import { existsSync } from 'node:fs';
import { ask, run, which } from './process.mjs';
import { Failure, note, reason, step } from './report.mjs';

/** @typedef {{ name: string, isPresent: () => boolean, apt: string, brew: string }} Program */

export const PHP = process.env.VITRIN_PHP || 'php';

const MAC_CHROME =
	'/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findChromium() {
	return (
		process.env.VITRIN_CHROMIUM ||
		// The headless shell is the same engine without the browser's own interface, and so is lighter.
		which(
			'chromium-headless-shell',
			'chromium',
			'chromium-browser',
			'google-chrome'
		) ||
		( existsSync( MAC_CHROME ) ? MAC_CHROME : undefined )
	);
}

/**
 * @param {string} expression
 * @return {boolean} Whether PHP runs, and finds it true.
 */
const phpSays = ( expression ) =>
	ask( PHP, [ '-r', `exit( ${ expression } ? 0 : 1 );` ] ) !== null;

/**
 * @param {string} name
 * @param {string} apt
 * @return {Program} A PHP extension.
 */
const extension = ( name, apt ) => ( {
	name: `PHP's ${ name } extension`,
	isPresent: () => phpSays( `extension_loaded( "${ name }" )` ),
	apt,
	brew: 'php',
} );

/** @type {Program[]} */
const PHP_CORE = [
	{
		name: 'PHP 8.1 or newer',
		isPresent: () => phpSays( 'PHP_VERSION_ID >= 80100' ),
		apt: 'php-cli',
		brew: 'php',
	},
	extension( 'mbstring', 'php-mbstring' ),
	extension( 'dom', 'php-xml' ),
	extension( 'gd', 'php-gd' ),
];

export const PHP_WITH_SQLITE = [
	...PHP_CORE,
	extension( 'pdo_sqlite', 'php-sqlite3' ),
];
export const PHP_WITH_MYSQL = [
	...PHP_CORE,
	extension( 'mysqli', 'php-mysql' ),
];

/** @type {Program} */
export const COMPOSER = {
	name: 'Composer',
	isPresent: () => !! which( 'composer' ) && !! which( 'unzip' ),
	apt: 'composer unzip',
	brew: 'composer',
};

/** @type {Program} */
export const CHROMIUM = {
	name: 'Chromium',
	isPresent: () => !! findChromium(),
	apt: 'chromium-headless-shell',
	brew: 'google-chrome',
};

/** @type {Program} */
export const GETTEXT = {
	name: 'GNU gettext',
	isPresent: () => !! which( 'xgettext' ),
	apt: 'gettext',
	brew: 'gettext',
};

/** @type {Program} */
export const MARIADB = {
	name: 'MariaDB',
	isPresent: () => !! which( 'mariadbd' ),
	apt: 'mariadb-server',
	brew: 'mariadb',
};

/** @type {Program} */
export const VARNISH = {
	name: 'Varnish',
	isPresent: () => !! which( 'varnishd' ),
	apt: 'varnish',
	brew: 'varnish',
};

/** @type {Program[]} */
export const REDIS = [
	{
		name: 'Redis',
		isPresent: () => !! which( 'redis-server' ),
		apt: 'redis-server',
		brew: 'redis',
	},
	extension( 'redis', 'php-redis' ),
];

/**
 * @param {Program[]}      programs
 * @param {'apt' | 'brew'} manager
 * @return {string[]} Their package names.
 */
const packagesOf = ( programs, manager ) => [
	...new Set(
		programs.flatMap( ( program ) => program[ manager ].split( ' ' ) )
	),
];

/**
 * @param {Program[]} missing
 * @param {string}    platform
 * @return {string} What is missing, and the command that installs it.
 */
export function advice( missing, platform = process.platform ) {
	const command =
		platform === 'darwin'
			? `brew install ${ packagesOf( missing, 'brew' ).join( ' ' ) }`
			: `sudo apt-get install ${ packagesOf( missing, 'apt' ).join( ' ' ) }`;
	return `Missing: ${ missing.map( ( { name } ) => name ).join( ', ' ) }. Install with:\n  ${ command }`;
}

/**
 * Installs what is missing when we are root on Debian.
 *
 * @param {Program[]} programs
 * @return {Promise< Program[] >} Those still missing.
 */
export async function provide( programs ) {
	const absent = () =>
		programs.filter( ( program ) => ! program.isPresent() );
	const missing = absent();
	const canInstall =
		process.getuid?.() === 0 && existsSync( '/etc/debian_version' );
	if ( ! missing.length || ! canInstall ) {
		return missing;
	}
	const packages = packagesOf( missing, 'apt' );
	const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
	await step( `Installing ${ packages.join( ', ' ) }`, async () => {
		// One dead repository fails the update, but the others may still serve.
		const tell = ( /** @type {unknown} */ error ) =>
			note( reason( error ) );
		await run( 'apt-get', [ 'update', '-qq' ], options ).catch( tell );
		await run(
			'apt-get',
			[ 'install', '-qq', '-y', '--no-install-recommends', ...packages ],
			options
		).catch( tell );
	} );
	return absent();
}

/**
 * Installs a program that Debian lacks.
 *
 * @param {string} name
 * @param {string} wanted Its package and version on conda-forge, such as `mailpit=1.30.1`.
 * @param {string} prefix The folder to install it in.
 * @return {Promise< string | null >} Why it could not be installed.
 */
export async function installFromConda( name, wanted, prefix ) {
	const conda = which( 'micromamba', 'mamba', 'conda' );
	if ( ! conda ) {
		return `${ name } comes from conda-forge, which needs micromamba, mamba or conda`;
	}
	const channel = [ '--override-channels', '-c', 'conda-forge' ];
	await step( `Installing ${ name }`, () =>
		run( conda, [ 'create', '-y', '-p', prefix, ...channel, wanted ], {
			quiet: true,
		} )
	);
	return null;
}

/** @param {Program[]} programs */
export async function insistOn( programs ) {
	const missing = await provide( programs );
	if ( missing.length ) {
		throw new Failure( advice( missing ) );
	}
}
