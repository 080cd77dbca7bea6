/** A problem the user can act on: printed without a stack trace. */
export class Failure extends Error {}

/**
 * Progress goes to stderr, so that stdout holds only a command's result.
 *
 * @param {string} text
 */
export function note( text ) {
	console.error( text );
}

/**
 * Runs a piece of work between a heading and its duration.
 *
 * @template T
 * @param {string}                 title
 * @param {() => Promise< T > | T} work
 * @return {Promise< T >} What the work returned.
 */
export async function step( title, work ) {
	const started = Date.now();
	note( `▸ ${ title }…` );
	const result = await work();
	const seconds = Math.round( ( Date.now() - started ) / 1000 );
	if ( seconds >= 2 ) {
		note( `  ${ title }: done in ${ seconds } s` );
	}
	return result;
}

/**
 * Lets every job end before a failure is passed on, so that none goes on writing after the command has exited.
 *
 * @param {Promise< unknown >[]} jobs That run side by side.
 */
export async function together( ...jobs ) {
	await Promise.allSettled( jobs );
	await Promise.all( jobs );
}

/**
 * @param {unknown} error
 * @return {string} Its message.
 */
export function reason( error ) {
	return error instanceof Error ? error.message : String( error );
}
