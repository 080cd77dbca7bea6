import { homedir } from 'node:os';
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
