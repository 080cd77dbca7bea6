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
import { installComposerPackages } from './packages.mjs';
import { ROOT } from './paths.mjs';

const SOURCE = join( ROOT, 'vendor/wamania/php-stemmer' );
const OUTPUT = 'build/Libraries/Snowball';

export const copyLibraries = () =>
	whenChanged(
		OUTPUT,
		[ 'composer.json', 'tools/setup/libraries.mjs' ],
		async () => {
			await installComposerPackages();
			mkdirSync( join( ROOT, OUTPUT ), { recursive: true } );
			cpSync(
				join( SOURCE, 'LICENSE' ),
				join( ROOT, OUTPUT, 'LICENSE' )
			);
			for ( const file of readdirSync( join( SOURCE, 'src/Stemmer' ) ) ) {
				writeFileSync(
					join( ROOT, OUTPUT, file ),
					readFileSync( join( SOURCE, 'src/Stemmer', file ), 'utf8' )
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
	);
