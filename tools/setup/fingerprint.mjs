import { createHash } from 'node:crypto';
import {
	existsSync,
	mkdirSync,
	readFileSync,
	readdirSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './paths.mjs';

/**
 * @param {string} path A file or folder of the checkout.
 * @return {string[]} The files at or below it, relative to the checkout, sorted.
 */
export function filesIn( path ) {
	const full = join( ROOT, path );
	if ( ! existsSync( full ) ) {
		return [];
	}
	return statSync( full ).isDirectory()
		? readdirSync( full )
				.sort()
				.flatMap( ( name ) => filesIn( `${ path }/${ name }` ) )
		: [ path ];
}

/**
 * @param {string[]} paths Files and folders of the checkout.
 * @param {string}   extra Anything else the result depends on.
 * @return {string} A short hash of their content.
 */
export function fingerprint( paths, extra = '' ) {
	const hash = createHash( 'sha256' ).update( extra );
	for ( const file of paths.flatMap( filesIn ) ) {
		hash.update( file ).update( readFileSync( join( ROOT, file ) ) );
	}
	return hash.digest( 'hex' ).slice( 0, 12 );
}

/**
 * Does the work unless it was last done with the same inputs.
 *
 * @param {string}                   output The folder the work fills.
 * @param {string[]}                 inputs
 * @param {() => Promise< unknown >} work
 */
export async function whenChanged( output, inputs, work ) {
	const stamp = join( ROOT, output, '.fingerprint' );
	const current = fingerprint( inputs );
	if ( ! existsSync( stamp ) || readFileSync( stamp, 'utf8' ) !== current ) {
		await work();
		writeFileSync( stamp, current );
	}
}

/**
 * Leaves a file alone if it is current, since a shop that is running may be reading it.
 *
 * @param {string} file    Relative to the checkout.
 * @param {string} content
 */
export function writeIfChanged( file, content ) {
	const path = join( ROOT, file );
	if ( ! existsSync( path ) || readFileSync( path, 'utf8' ) !== content ) {
		mkdirSync( dirname( path ), { recursive: true } );
		writeFileSync( path, content );
	}
}
