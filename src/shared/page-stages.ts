/** Moments in the life of a page, as promises that also resolve when the moment has passed. */

export const after = ( target: EventTarget, event: string, isPast: boolean ) =>
	new Promise( ( resolve ) =>
		isPast ? resolve( null ) : target.addEventListener( event, resolve )
	);

export const loaded = after(
	window,
	'load',
	document.readyState === 'complete'
);
