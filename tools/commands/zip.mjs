import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { build } from '../setup/build.mjs';
import { filesIn } from '../setup/fingerprint.mjs';
import { ROOT } from '../setup/paths.mjs';
import { COMPOSER, insistOn } from '../setup/programs.mjs';

const PLUGIN = [
	'plugin.php',
	'autoload.php',
	'early-search.php',
	'uninstall.php',
	'readme.txt',
	'CHANGELOG.md',
	'LICENSE',
	'wpml-config.xml',
	'blocks',
	'build',
	'includes',
	'languages',
	'templates',
];

/** What `npm run build` needs besides. The plugin directory asks for the source of all that is built. */
const SOURCE = [
	'src',
	'composer.json',
	'package.json',
	'package-lock.json',
	'tsconfig.json',
	'webpack.config.mjs',
	'tools/cli.mjs',
	'tools/commands/build.mjs',
	'tools/i18n',
	'tools/setup',
];
const LEFT_OUT = /\.map$|\/\./;

/**
 * When a zip is uploaded over 0.1.0, that release is still running as WordPress tidies up, and then loads this class
 * from the new files. It takes that release's hooks away, as they would ask for more classes that are gone, and end the
 * update on an error page. Later releases have `Wiring\ClassPreload`.
 */
const FOR_FIRST_RELEASE = `<?php
// Only version 0.1.0 loads this, at the end of the request that replaces it.
namespace Vitrin\\Catalog;

final class Records {
	public const META = [];

	public static function unhook(): void {
		foreach ( $GLOBALS['wp_filter'] as $name => $hook ) {
			foreach ( $hook->callbacks as $priority => $entries ) {
				foreach ( array_column( $entries, 'function' ) as $callback ) {
					$owner = $callback instanceof \\Closure
						? ( new \\ReflectionFunction( $callback ) )->getClosureScopeClass()?->name
						: ( is_array( $callback ) ? $callback[0] : $callback );
					if ( str_starts_with( is_object( $owner ) ? $owner::class : (string) $owner, 'Vitrin' ) ) {
						remove_filter( $name, $callback, $priority );
					}
				}
			}
		}
	}
}

Records::unhook();
`;

/**
 * Opcache and rsync take a file with the same time for the same file, so a changed one needs another. Taking it from
 * the content also lets one commit always give the same zip. A zip keeps local time, and no clocks change in January.
 *
 * @param {Buffer} content
 */
function timeOf( content ) {
	const hash = createHash( 'sha256' ).update( content ).digest();
	return new Date( 2026, 0, 1, 0, 0, hash.readUInt32BE() % ( 28 * 86400 ) );
}

/**
 * A class's file does nothing when it is asked for by its address, but PHP may answer with an error that shows the
 * server's paths. The line that stops it shares the namespace's, so that errors give the source's line numbers.
 *
 * @param {Buffer} code
 */
const guarded = ( code ) =>
	Buffer.from(
		String( code ).replace(
			/^namespace [\w\\]+;/m,
			`$& defined( 'ABSPATH' ) || exit;`
		)
	);

/** @param {string[]} args Where to write it, instead of `vitrin.zip`. */
export default async function zip( [ target = join( ROOT, 'vitrin.zip' ) ] ) {
	await insistOn( [ COMPOSER ] );
	await build();
	const archive = new AdmZip();
	const read = ( /** @type {string} */ file ) =>
		readFileSync( join( ROOT, file ) );
	const add = ( /** @type {string} */ name, /** @type {Buffer} */ given ) => {
		const isClass = /^(includes|build\/vendor_prefixed)\/.*\.php$/.test(
			name
		);
		const content = isClass ? guarded( given ) : given;
		archive.addFile( `vitrin/${ name }`, content ).header.time =
			timeOf( content );
	};
	for ( const file of [ ...PLUGIN, ...SOURCE ].flatMap( filesIn ) ) {
		if ( ! LEFT_OUT.test( file ) ) {
			add( file, read( file ) );
		}
	}
	add( 'includes/Catalog/Records.php', Buffer.from( FOR_FIRST_RELEASE ) );
	// The build strips their notices, and their licence asks that those go along.
	for ( const library of [ 'photoswipe', 'swiper' ] ) {
		add(
			`licences/${ library }.txt`,
			read( `node_modules/${ library }/LICENSE` )
		);
	}
	archive.writeZip( target );
	console.log( `${ target }: ${ archive.getEntryCount() } files` );
}
