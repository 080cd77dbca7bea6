import { Failure, note, reason } from '../setup/report.mjs';

/**
 * @typedef {Object} Suite
 * @property {string}                                                                      name   How it is chosen and reported.
 * @property {( args: string[], skipPart: ( why: string ) => void ) => Promise< unknown >} run    Rejects when it fails.
 * @property {() => Promise< string | null >}                                              [skip] Why it cannot run here, if so.
 */

/**
 * Runs every suite, or the one named by the first argument, and reports each by name.
 *
 * @param {Suite[]}  suites
 * @param {string[]} args   A suite's name, then arguments for its runner.
 */
export async function runSuites( suites, [ only, ...args ] ) {
	const chosen = suites.filter( ( { name } ) => ! only || name === only );
	if ( ! chosen.length ) {
		throw new Failure(
			`Choose a suite: ${ suites.map( ( { name } ) => name ).join( ', ' ) }.`
		);
	}

	/** @type {{ state: string, text: string }[]} */
	const results = [];
	for ( const { name, run, skip } of chosen ) {
		note( `\n▸ Suite: ${ name }` );
		const started = Date.now();
		const timed = () =>
			`${ name } (${ Math.round( ( Date.now() - started ) / 1000 ) } s)`;
		const skipped = ( /** @type {string} */ why ) =>
			results.push( { state: 'skipped', text: `${ name }: ${ why }` } );
		try {
			const why = await skip?.();
			if ( why ) {
				skipped( why );
				continue;
			}
			await run( args, skipped );
			results.push( { state: 'passed', text: timed() } );
		} catch ( error ) {
			note( reason( error ) );
			results.push( { state: 'failed', text: timed() } );
		}
	}

	const count = ( /** @type {string} */ wanted ) =>
		results.filter( ( { state } ) => state === wanted ).length;
	console.log(
		[
			'',
			...results.map(
				( { state, text } ) => `${ state.padEnd( 8 ) }${ text }`
			),
		].join( '\n' )
	);
	console.log(
		`Suites: ${ count( 'passed' ) } passed, ${ count( 'failed' ) } failed, ${ count( 'skipped' ) } skipped`
	);
	process.exitCode = count( 'failed' ) ? 1 : 0;
}
