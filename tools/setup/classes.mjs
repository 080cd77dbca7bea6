import { filesIn, writeIfChanged } from './fingerprint.mjs';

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
	writeIfChanged(
		'build/classes.php',
		`<?php\nreturn [\n${ rows.join( '' ) }];\n`
	);
}
