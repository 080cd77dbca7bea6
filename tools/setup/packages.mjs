/**
 * Installs packages. In package.json, `dependencies` is what it takes to build the plugin and serve the demo, and
 * `devDependencies` the tools for everything else, which are five times as many.
 */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { whenChanged } from './fingerprint.mjs';
import { ROOT, inScratch } from './paths.mjs';
import { run } from './process.mjs';
import { Failure, step } from './report.mjs';

/** @typedef {{ version: string, integrity?: string } & Partial< Record< 'dev' | 'devOptional' | 'optional' | 'peer', boolean > >} Package */

export const COMMANDS_WITHOUT_TOOLS = [ 'build', 'shop', 'start', 'zip' ];

const PLAYGROUND = '@wp-playground/cli';
const SQLITE_ZIP = `node_modules/${ PLAYGROUND }/sqlite-database-integration.zip`;

/**
 * @param {string} file A lock file of npm's.
 * @return {Record< string, Package >} Its packages, by their folders.
 */
const packagesIn = ( file ) =>
	existsSync( file )
		? JSON.parse( readFileSync( file, 'utf8' ) ).packages
		: {};

/**
 * Reads the list that npm writes when it has finished, so that the user's own `npm ci` counts too.
 *
 * @param {string}  root      A checkout.
 * @param {boolean} withTools
 * @return {boolean} Whether it has the packages that its lock file names.
 */
export function hasNodePackages( root, withTools ) {
	const installed = packagesIn(
		join( root, 'node_modules/.package-lock.json' )
	);
	return Object.entries( packagesIn( join( root, 'package-lock.json' ) ) )
		.filter(
			// npm may leave these out, by platform or by the user's settings.
			( [ folder, { optional, devOptional, peer } ] ) =>
				folder && ! optional && ! devOptional && ! peer
		)
		.filter( ( [ , { dev } ] ) => withTools || ! dev )
		.every(
			( [ folder, { version } ] ) =>
				installed[ folder ]?.version === version
		);
}

/** @param {string} command Of `tools/cli.mjs`. Without one, everything is installed. */
export async function installNodePackages( command = '' ) {
	const withTools = ! COMMANDS_WITHOUT_TOOLS.includes( command );
	if ( hasNodePackages( ROOT, withTools ) ) {
		return;
	}
	await step(
		withTools
			? 'Installing all npm packages (a few minutes, once)'
			: 'Installing npm packages for the build',
		() =>
			run( 'npm', [
				'ci',
				withTools ? '--include=dev' : '--omit=dev',
				'--no-audit',
				'--no-fund',
				'--loglevel=error',
			] )
	);
}

/** WordPress's SQLite plugin comes in Playground's package. This takes that one file, without the 500 MB that Playground runs on. */
export async function installSqlitePlugin() {
	const target = join( ROOT, SQLITE_ZIP );
	if ( existsSync( target ) ) {
		return;
	}
	const locked = packagesIn( join( ROOT, 'package-lock.json' ) )[
		`node_modules/${ PLAYGROUND }`
	];
	await inScratch( async ( folder ) => {
		const name = await run(
			'npm',
			[
				'pack',
				`${ PLAYGROUND }@${ locked?.version }`,
				`--pack-destination=${ folder }`,
			],
			{ quiet: true }
		);
		const archive = join( folder, name.trim() );
		const hash = createHash( 'sha512' ).update( readFileSync( archive ) );
		if ( `sha512-${ hash.digest( 'base64' ) }` !== locked?.integrity ) {
			throw new Failure(
				`The registry's ${ PLAYGROUND } is not the one in package-lock.json.`
			);
		}
		mkdirSync( dirname( target ), { recursive: true } );
		await run(
			'tar',
			[
				'-xzf',
				archive,
				'--strip-components=1',
				`package/${ basename( target ) }`,
			],
			{ cwd: dirname( target ) }
		);
	} );
}

/** @param {string} cwd The folder of a composer.json. */
const runComposer = ( cwd ) =>
	run( 'composer', [ 'update', '--no-interaction', '--no-progress' ], {
		cwd,
		env: { COMPOSER_ALLOW_SUPERUSER: '1' },
		quiet: true,
	} );

export function installComposerPackages() {
	return whenChanged( 'vendor', [ 'composer.json' ], () =>
		step( 'Installing PHP tools', () => runComposer( ROOT ) )
	);
}

/**
 * Installs the libraries that the plugin ships, without the tools. In the checkout that would remove the tools.
 *
 * @param {( vendor: string ) => void} use Gets their folder, which is removed afterwards.
 */
export const withPhpLibraries = ( use ) =>
	step( 'Fetching PHP libraries', () =>
		inScratch( async ( folder ) => {
			const project = JSON.parse(
				readFileSync( join( ROOT, 'composer.json' ), 'utf8' )
			);
			delete project[ 'require-dev' ];
			writeFileSync(
				join( folder, 'composer.json' ),
				JSON.stringify( project )
			);
			await runComposer( folder );
			use( join( folder, 'vendor' ) );
		} )
	);
