/** WP-CLI's framework, installed into the cache. It has `help` and plugins' commands, but none of the bundled ones. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { COMPOSER, insistOn } from '../setup/programs.mjs';
import { reason, step } from '../setup/report.mjs';
import { install } from './sources.mjs';

const VERSION = '2.11.0';
const FOLDER = join( CACHE, `wp-cli-${ VERSION }` );

/** The PHP file that is the program `wp`. */
export const WP_CLI = join( FOLDER, 'vendor/wp-cli/wp-cli/php/boot-fs.php' );

/** An argument that `wp` needs in a site with WooCommerce. */
export const FOR_WOOCOMMERCE = `--require=${ join( ROOT, 'tools/shop/wp-cli-plugin-command.php' ) }`;

const RELEASE = {
	name: 'WP-CLI',
	minimum: VERSION,
	versionFile: 'vendor/wp-cli/wp-cli/VERSION',
	versionPattern: /^([\d.]+)/,
	proof: 'vendor/autoload.php',
};

/** @param {string} folder */
const fill = ( folder ) =>
	run(
		'composer',
		[
			'require',
			`wp-cli/wp-cli:${ VERSION }`,
			// Mustache prints the help. Its third version keeps the names of the second, which WP-CLI asks for.
			'mustache/mustache:3.2.0 as 2.14.2',
			// Only WP-CLI's downloads need it.
			'--ignore-platform-req=ext-curl',
			'--no-plugins',
			'--no-scripts',
			'--no-interaction',
		],
		{
			cwd: folder,
			env: { COMPOSER_ALLOW_SUPERUSER: '1' },
			quiet: true,
			timeout: 120000,
		}
	);

/** @return {Promise< string | null >} Why WP-CLI cannot be had, or null once it is at `WP_CLI`. */
export async function withoutWpCli() {
	try {
		if ( ! existsSync( WP_CLI ) ) {
			await insistOn( [ COMPOSER ] );
			await step( 'Fetching WP-CLI', () =>
				install( RELEASE, FOLDER, fill )
			);
		}
		return null;
	} catch ( error ) {
		// Another process may have installed it meanwhile.
		return existsSync( WP_CLI )
			? null
			: `WP-CLI ${ VERSION } is not available (${ reason( error ).split( '\n' )[ 0 ] })`;
	}
}
