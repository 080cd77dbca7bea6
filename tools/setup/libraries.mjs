/** Copies the PHP libraries that the plugin ships, under its own namespace, so that no other plugin's copy can clash. */
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './fingerprint.mjs';
import { withPhpLibraries } from './packages.mjs';
import { ROOT } from './paths.mjs';

/** `vendor_prefixed` is the usual name for other people's renamed code, and Plugin Check knows it. */
const OUTPUT = 'build/vendor_prefixed/Libraries';

/** By their namespaces in `Vitrin\Libraries`. `parts` gives each file or folder of the package its place there. */
const LIBRARIES = {
	Snowball: {
		name: 'wamania/php-stemmer',
		parts: { 'src/Stemmer': '.', LICENSE: 'LICENSE' },
		renames: {
			'Wamania\\Snowball\\Stemmer;': 'Vitrin\\Libraries\\Snowball;',
			'voku\\helper\\UTF8;': 'Vitrin\\Search\\StemmerStrings as UTF8;',
		},
	},
	Mbstring: {
		name: 'symfony/polyfill-mbstring',
		parts: {
			'bootstrap80.php': 'bootstrap.php',
			LICENSE: 'LICENSE',
			'Mbstring.php': 'Mbstring.php',
			Resources: 'Resources',
		},
		renames: {
			'Symfony\\Polyfill\\Mbstring': 'Vitrin\\Libraries\\Mbstring',
		},
	},
};

/**
 * @param {string}                   folder
 * @param {Record< string, string >} renames Each name in the folder's code, and ours for it.
 */
function rename( folder, renames ) {
	for ( const name of readdirSync( folder ) ) {
		if ( name.endsWith( '.php' ) ) {
			writeFileSync(
				join( folder, name ),
				Object.entries( renames ).reduce(
					( code, [ from, to ] ) => code.replaceAll( from, to ),
					readFileSync( join( folder, name ), 'utf8' )
				)
			);
		}
	}
}

/** @param {string} vendor Composer's folder. */
function copyFrom( vendor ) {
	for ( const [ space, library ] of Object.entries( LIBRARIES ) ) {
		const folder = join( ROOT, OUTPUT, space );
		for ( const [ from, to ] of Object.entries( library.parts ) ) {
			cpSync( join( vendor, library.name, from ), join( folder, to ), {
				recursive: true,
			} );
		}
		rename( folder, library.renames );
	}
}

export const copyLibraries = () =>
	whenChanged( OUTPUT, [ 'composer.json', 'tools/setup/libraries.mjs' ], () =>
		withPhpLibraries( copyFrom )
	);
