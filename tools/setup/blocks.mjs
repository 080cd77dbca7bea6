import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { filesIn, writeIfChanged } from './fingerprint.mjs';
import { ROOT } from './paths.mjs';

/**
 * @param {unknown} value Of a JSON file.
 * @return {string} The same value as a PHP literal.
 */
function asPhp( value ) {
	if ( typeof value === 'string' ) {
		return `'${ value.replace( /[\\']/g, '\\$&' ) }'`;
	}
	if ( value === null || typeof value !== 'object' ) {
		return String( value );
	}
	const items = Array.isArray( value )
		? value.map( asPhp )
		: Object.entries( value ).map( ( pair ) =>
				pair.map( asPhp ).join( ' => ' )
			);
	return `[ ${ items.join( ', ' ) } ]`;
}

/** Gathers every `block.json` in one PHP file, so that no request has to read and parse them. */
export function listBlocks() {
	const rows = filesIn( 'blocks' )
		.filter( ( file ) => basename( file ) === 'block.json' )
		.map(
			( file ) =>
				`\t'${ basename( dirname( file ) ) }' => ${ asPhp( JSON.parse( readFileSync( join( ROOT, file ), 'utf8' ) ) ) },\n`
		);
	writeIfChanged(
		'build/blocks-manifest.php',
		`<?php\nreturn [\n${ rows.join( '' ) }];\n`
	);
}
