import { run } from '../setup/process.mjs';
import { Failure, note, reason } from '../setup/report.mjs';

/**
 * @typedef {Object} Suite
 * @property {string}                                                                      name      How it is chosen and reported.
 * @property {( args: string[], skipPart: ( why: string ) => void ) => Promise< unknown >} run       Rejects when it fails.
 * @property {() => Promise< string | null >}                                              [skip]    Why it cannot run here, if so.
 * @property {boolean}                                                                     [isAside] In a full run it goes beside the others, as it uses one core.
 * @property {'slow' | 'platforms'}                                                        [group]   `npm test` leaves it to `npm test -- GROUP`.
 */

/** @typedef {{ state: string, text: string, why?: string }} Result `why` is how a failed suite ended. */

/** The lines that `runSuites` prints around a suite's own output. */
const REPORT =
	/^(passed|failed|skipped) +([\w-]+(?:: | \().*)\n|^(?:▸ Suite|Suites): .*\n?/gm;

/**
 * @param {Suite}    suite
 * @param {string[]} args
 * @return {Promise< Result[] >} Its outcome, and any parts that it skipped.
 */
async function runHere( suite, args ) {
	note( `\n▸ Suite: ${ suite.name }` );
	/** @type {Result[]} */
	const results = [];
	const started = Date.now();
	const ended = ( /** @type {string} */ state, why = '' ) =>
		results.push( {
			state,
			why,
			text: `${ suite.name } (${ Math.round( ( Date.now() - started ) / 1000 ) } s)`,
		} );
	const skipped = ( /** @type {string} */ why ) =>
		results.push( { state: 'skipped', text: `${ suite.name }: ${ why }` } );
	try {
		const why = await suite.skip?.();
		if ( why ) {
			skipped( why );
		} else {
			await suite.run( args, skipped );
			ended( 'passed' );
		}
	} catch ( error ) {
		ended( 'failed', reason( error ) );
	}
	return results;
}

/**
 * Runs suites in a process of their own, so that their output comes in one piece.
 *
 * @param {string[]} command Arguments for `tools/cli.mjs`.
 * @return {Promise< Result[] >} As that process reported them.
 */
async function runAside( command ) {
	const [ output, hasFailed ] = await run(
		process.execPath,
		[ 'tools/cli.mjs', ...command ],
		{ quiet: true }
	).then(
		( text ) => /** @type {const} */ ( [ text, false ] ),
		( error ) => /** @type {const} */ ( [ reason( error ), true ] )
	);
	const name = command.at( -1 ) ?? '';
	const own = output.replace( REPORT, '' ).trim();
	note( `\n▸ Suite: ${ name }\n${ own }` );
	const why = own.split( '\n' ).slice( -30 ).join( '\n' );

	const results = [ ...output.matchAll( REPORT ) ].flatMap(
		( [ , state, text = '' ] ) => ( state ? [ { state, text, why } ] : [] )
	);
	// A process that was killed has reported nothing.
	return hasFailed && ! results.some( ( { state } ) => state === 'failed' )
		? [ ...results, { state: 'failed', text: name, why } ]
		: results;
}

/**
 * @template Job
 * @param {Job[]}                               jobs
 * @param {( job: Job ) => Promise< Result[] >} runOne
 */
async function inTurn( jobs, runOne ) {
	const results = [];
	for ( const job of jobs ) {
		results.push( ...( await runOne( job ) ) );
	}
	return results;
}

/**
 * Runs every suite, or the one named by the first argument, and reports each by name.
 *
 * @param {Suite[]}    suites
 * @param {string[]}   args     A suite's name, then arguments for its runner.
 * @param {string[][]} commands Of `tools/cli.mjs`, to follow the suites that go aside.
 */
export async function runSuites( suites, [ only, ...args ], commands = [] ) {
	const chosen = suites.filter( ( { name } ) => ! only || name === only );
	if ( ! chosen.length ) {
		throw new Failure(
			`Choose a suite: ${ suites.map( ( { name } ) => name ).join( ', ' ) }.`
		);
	}

	const aside = chosen.filter( ( { isAside } ) => isAside && ! only );
	const lanes = await Promise.all( [
		inTurn(
			[ ...aside.map( ( { name } ) => [ 'test', name ] ), ...commands ],
			runAside
		),
		inTurn(
			chosen.filter( ( suite ) => ! aside.includes( suite ) ),
			( suite ) => runHere( suite, args )
		),
	] );
	const results = lanes.flat();
	// The end of a long run is often all that is read of it.
	for ( const { state, text, why } of results ) {
		if ( state === 'failed' ) {
			console.log( `\n${ text }:\n${ why }` );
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
