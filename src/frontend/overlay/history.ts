/**
 * The only module that writes browser history. Each overlay that the shopper opened owns one
 * entry, so Back closes it, and the entries are used up before anything navigates.
 */
import { updateSwitchLinks } from '../../shared/switch-links';
import type { Overlay } from '../../store/ui';

type Overlays = {
	list: () => readonly Overlay[];
	close: ( id: string ) => unknown;
	onChange: ( listener: () => void ) => unknown;
};

// How long to wait for a traversal that the browser may have dropped.
const TRAVERSAL_TIMEOUT = 1000;

// Entries outlive a reload, so ours carry a mark of this page view.
const VIEW = `${ Date.now() }`;

let syncing: Promise< void > = Promise.resolve();
let onArrival: ( () => void ) | null = null;

/** Undefined until React has arrived. No overlay can be open before that. */
let overlays: Overlays | undefined;

const owners = () =>
	overlays?.list().filter( ( { ownsHistory } ) => ownsHistory ) ?? [];

function depth(): number {
	const mark = window.history.state?.vitrinOverlay;
	return mark?.view === VIEW ? mark.depth : 0;
}

/** On arriving at an address with a fragment, the browser takes the focus from the control that an overlay gave it to. */
function keepFocus() {
	const focused = document.body.ownerDocument.activeElement;
	if ( window.location.hash && focused instanceof HTMLElement ) {
		setTimeout( () => focused.focus( { preventScroll: true } ) );
	}
}

function goBack( steps: number ): Promise< void > {
	return new Promise( ( resolve ) => {
		const timer = setTimeout( () => onArrival?.(), TRAVERSAL_TIMEOUT );
		onArrival = () => {
			clearTimeout( timer );
			onArrival = null;
			keepFocus();
			resolve();
		};
		window.history.go( -steps );
	} );
}

/** Going back takes time, so each sync waits for the one before it. */
function sync(): Promise< void > {
	syncing = syncing.then( async () => {
		const wanted = owners().length;
		if ( depth() > wanted ) {
			await goBack( depth() - wanted );
			return;
		}
		for ( let level = depth() + 1; level <= wanted; level++ ) {
			// Keep the existing state: WordPress's Interactivity runtime reloads the page if its part is
			// missing.
			window.history.pushState(
				{
					...window.history.state,
					vitrinOverlay: { view: VIEW, depth: level },
				},
				''
			);
		}
	} );
	return syncing;
}

export function trackOverlays( tracked: Overlays ): void {
	let count = 0;
	overlays = tracked;
	overlays.onChange( () => {
		if ( owners().length !== count ) {
			count = owners().length;
			sync();
		}
	} );
}

export function followHistory(): void {
	window.addEventListener( 'popstate', () => {
		const left = owners()[ depth() ];
		updateSwitchLinks();
		if ( onArrival ) {
			onArrival();
		} else if ( left ) {
			overlays?.close( left.id );
		}
	} );
}

/** Closes every overlay and gives its entry back, then goes to the address. */
export async function navigate( url: string ): Promise< void > {
	const [ bottom ] = overlays?.list() ?? [];
	if ( bottom ) {
		overlays?.close( bottom.id );
	}
	await sync();
	window.location.assign( url );
}

/** Makes an address a step of its own. An open overlay stays open, and gets a new entry after that step. */
export function pushUrl( url: string ): Promise< void > {
	syncing = syncing.then( async () => {
		if ( depth() > 1 ) {
			await goBack( depth() - 1 );
		}
		const { vitrinOverlay, ...state } = window.history.state ?? {};
		window.history[ depth() ? 'replaceState' : 'pushState' ](
			state,
			'',
			url
		);
		updateSwitchLinks();
	} );
	return sync();
}

/** Changes the address in place, keeping the state that others have put there. */
export function replaceUrl( url: string ): void {
	window.history.replaceState( window.history.state, '', url );
	updateSwitchLinks();
}
