import { jQueryOn } from './jquery';

/** Hears the events that plugins make up with jQuery's `trigger()`, which never reach the browser's own listeners. */
export function onTriggered(
	target: EventTarget,
	events: string,
	listener: () => void
): void {
	jQueryOn( target )?.on( events, ( event ) => {
		if ( ( event as { isTrigger?: number } ).isTrigger ) {
			listener();
		}
	} );
}
