/** The zip of the first release, made from this repository's history by that commit's own tools. */
import {
	existsSync,
	mkdirSync,
	mkdtempSync,
	renameSync,
	rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from '../setup/paths.mjs';
import { ask, run } from '../setup/process.mjs';
import { step } from '../setup/report.mjs';

const COMMIT = 'ebbfbdf';

export const FIRST_RELEASE = join( CACHE, `vitrin-${ COMMIT }.zip` );

/** @return {string | null} Why it cannot be had, if so. */
export const withoutFirstRelease = () =>
	existsSync( FIRST_RELEASE ) ||
	ask( 'git', [ '-C', ROOT, 'cat-file', '-t', COMMIT ] ) === 'commit'
		? null
		: `this copy's git history does not go back to ${ COMMIT }`;

export async function buildFirstRelease() {
	if ( existsSync( FIRST_RELEASE ) ) {
		return;
	}
	mkdirSync( CACHE, { recursive: true } );
	const cwd = mkdtempSync( join( CACHE, 'incoming-' ) );
	try {
		await step( `Building the zip of ${ COMMIT } (once)`, async () => {
			const options = { cwd, quiet: true };
			await run(
				'git',
				[ 'clone', '--no-checkout', ROOT, '.' ],
				options
			);
			await run( 'git', [ 'checkout', COMMIT ], options );
			await run( 'npm', [ 'run', 'zip' ], options );
		} );
		renameSync( join( cwd, 'vitrin.zip' ), FIRST_RELEASE );
	} finally {
		rmSync( cwd, { recursive: true } );
	}
}
