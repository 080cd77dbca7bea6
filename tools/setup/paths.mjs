import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath( new URL( '../..', import.meta.url ) ).slice(
	0,
	-1
);

export const CACHE =
	process.env.VITRIN_CACHE || join( homedir(), '.cache', 'vitrin' );

/**
 * @param {string} name
 * @return {string} The path of a program that npm installed.
 */
export function bin( name ) {
	return join( ROOT, 'node_modules', '.bin', name );
}

/**
 * @template T
 * @param {( folder: string ) => Promise< T >} work Gets an empty folder, which is removed afterwards.
 * @return {Promise< T >} What the work returned.
 */
export async function inScratch( work ) {
	const folder = mkdtempSync( join( tmpdir(), 'vitrin-' ) );
	try {
		return await work( folder );
	} finally {
		rmSync( folder, { recursive: true, force: true } );
	}
}
