import { run } from '../setup/process.mjs';
import { Failure, note, reason } from '../setup/report.mjs';

/**
 * @typedef {Object} Suite
 * @property {string}                                                                      name      How it is chosen and reported.
 * @property {( args: string[], skipPart: ( why: string ) => void ) => Promise< unknown >} run       Rejects when it fails.
 * @property {() => Promise< string | null >}                                              [skip]    Why it cannot run here, if so.
 * @property {boolean}                                                                     [isAside] In a full run it goes beside the others, as it uses one core.
 */

/** @typedef {{ state: string, text: string }} Result */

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
	const ended = ( /** @type {string} */ state ) =>
		results.push( {
			state,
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
		note( reason( error ) );
		ended( 'failed' );
	}
	return results;
}

/**
 * Runs a suite in a process of its own, so that its output comes in one piece.
 *
 * @param {Suite} suite
 * @return {Promise< Result[] >} As that process reported them.
 */
async function runAside( { name } ) {
	const [ output, hasFailed ] = await run(
		process.execPath,
		[ ...process.argv.slice( 1, 3 ), name ],
		{ quiet: true }
	).then(
		( text ) => /** @type {const} */ ( [ text, false ] ),
		( error ) => /** @type {const} */ ( [ reason( error ), true ] )
	);
	const report = new RegExp(
		`^(passed|failed|skipped) +(${ name }[: ].*)\\n|^(?:▸ Suite|Suites): .*\\n?`,
		'gm'
	);
	note( `\n▸ Suite: ${ name }\n${ output.replace( report, '' ).trim() }` );

	const results = [ ...output.matchAll( report ) ].flatMap(
		( [ , state, text = '' ] ) => ( state ? [ { state, text } ] : [] )
	);
	// A process that was killed has reported nothing.
	return hasFailed && ! results.some( ( { state } ) => state === 'failed' )
		? [ { state: 'failed', text: name } ]
		: results;
}

/**
 * @param {Suite[]}                                 suites
 * @param {( suite: Suite ) => Promise< Result[] >} runOne
 */
async function inTurn( suites, runOne ) {
	const results = [];
	for ( const suite of suites ) {
		results.push( ...( await runOne( suite ) ) );
	}
	return results;
}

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

	const aside = chosen.filter( ( { isAside } ) => isAside && ! only );
	const lanes = await Promise.all( [
		inTurn( aside, runAside ),
		inTurn(
			chosen.filter( ( suite ) => ! aside.includes( suite ) ),
			( suite ) => runHere( suite, args )
		),
	] );
	const results = lanes.flat();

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
