/**
 * Firefox and Safari fail a page's requests as soon as the next page is asked for, with the error of a lost connection.
 * Taking that for one would show a false notice, or reload the page that the shopper is leaving.
 */
import { closest, isPlainClick } from '../../shared/clicks';
import { ApiError } from './errors';

/** A failure this soon after the shopper has asked for another page was caused by that. */
const SOON = 1000;

/** Nobody knows how the request ended, so a page that Back brings out of the browser's cache starts over. */
const reloadOnReturn = ( options?: AddEventListenerOptions ) =>
	window.addEventListener(
		'pageshow',
		( { persisted } ) => persisted && window.location.reload(),
		options
	);

/** The same reply, except that it never settles if leaving the page has cut it short. */
export async function unlessLeft< Reply >(
	reply: Promise< Reply >,
	isKeptAlive = false
): Promise< Reply > {
	let leftAt = -Infinity;
	const note = () => void ( leftAt = performance.now() );
	const listeners = new AbortController();
	window.addEventListener( 'beforeunload', note, listeners );
	// iOS does not fire that event. The window hears a click last, when scripts have had their chance to take it.
	window.addEventListener(
		'click',
		( event ) =>
			closest( event, 'a[href]' ) && isPlainClick( event ) && note(),
		listeners
	);
	// Such a request outlives the page, but Firefox never hands its answer over.
	if ( isKeptAlive ) {
		reloadOnReturn( listeners );
	}

	try {
		return await reply;
	} catch ( error ) {
		const isCutShort =
			error instanceof ApiError &&
			error.code === 'fetch_error' &&
			performance.now() - leftAt < SOON;
		if ( isCutShort ) {
			reloadOnReturn();
			return new Promise( () => {} );
		}
		throw error;
	} finally {
		listeners.abort();
	}
}
