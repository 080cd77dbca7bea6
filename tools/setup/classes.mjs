import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './fingerprint.mjs';
import { ROOT } from './paths.mjs';

const OUTPUT = join( ROOT, 'build/classes.php' );

/** Writes the file of each PHP class down for `autoload.php`. */
export function listClasses() {
	const rows = filesIn( 'includes' )
		.filter( ( file ) => file.endsWith( '.php' ) )
		.map( ( file ) => {
			const name = file
				.replace( /^includes\/([a-z]+\/)?|\.php$/g, '' )
				.replaceAll( '/', '\\' );
			return `\t'Vitrin\\${ name }' => '/${ file }',\n`;
		} );
	const list = `<?php\nreturn [\n${ rows.join( '' ) }];\n`;

	// A shop that is running may be reading it.
	if ( ! existsSync( OUTPUT ) || readFileSync( OUTPUT, 'utf8' ) !== list ) {
		writeFileSync( OUTPUT, list );
	}
}
