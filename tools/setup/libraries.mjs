/** Copies the PHP libraries that the plugin ships, under its own namespace, so that no other plugin's copy can clash. */
import {
	cpSync,
	mkdirSync,
	readFileSync,
	readdirSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './fingerprint.mjs';
import { withPhpLibraries } from './packages.mjs';
import { ROOT } from './paths.mjs';

const OUTPUT = 'build/Libraries/Snowball';

/** @param {string} vendor Composer's folder. */
function copyStemmer( vendor ) {
	const source = join( vendor, 'wamania/php-stemmer' );
	mkdirSync( join( ROOT, OUTPUT ), { recursive: true } );
	cpSync( join( source, 'LICENSE' ), join( ROOT, OUTPUT, 'LICENSE' ) );
	for ( const file of readdirSync( join( source, 'src/Stemmer' ) ) ) {
		writeFileSync(
			join( ROOT, OUTPUT, file ),
			readFileSync( join( source, 'src/Stemmer', file ), 'utf8' )
				.replace(
					'namespace Wamania\\Snowball\\Stemmer;',
					'namespace Vitrin\\Libraries\\Snowball;'
				)
				.replace(
					'use voku\\helper\\UTF8;',
					'use Vitrin\\Search\\StemmerStrings as UTF8;'
				)
		);
	}
}

export const copyLibraries = () =>
	whenChanged( OUTPUT, [ 'composer.json', 'tools/setup/libraries.mjs' ], () =>
		withPhpLibraries( copyStemmer )
	);
