/** An optimiser may hold a page's scripts back until the shopper moves, long after ours have run. */
import { jQueryOn } from './jquery';

const PAUSE = 50;

/** Waits until the test passes, and tells whether it did in time. Nothing announces that a held script has run. */
export async function until(
	test: () => unknown,
	milliseconds = Infinity
): Promise< boolean > {
	for ( let left = milliseconds; left > 0 && ! test(); left -= PAUSE ) {
		await new Promise( ( resolve ) => setTimeout( resolve, PAUSE ) );
	}
	return !! test();
}

/** Listens to jQuery's events from now on, or from when jQuery arrives. */
export function onJQuery(
	target: EventTarget,
	events: string,
	listener: ( event: unknown, ...args: never[] ) => void
): void {
	const attach = () => {
		const wrapped = jQueryOn( target );
		if ( wrapped ) {
			document.removeEventListener( 'load', attach, true );
			wrapped.on( events, listener );
		}
	};
	document.addEventListener( 'load', attach, true );
	attach();
}
