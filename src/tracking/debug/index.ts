/** The administrators' panel. It keeps the last events from page to page, since a click's would be gone before it was read. */
import { listen } from '../../shared/events';
import { siteName } from '../../shared/site-name';
import { keep, recall, settings } from '../settings';
import './debug.scss';

type Entry = { event?: string };

const KEY = siteName( 'vitrin_debug' );
const MOST = 30;

function mount( panel: HTMLElement ) {
	const { isOpen, entries } =
		recall< { isOpen: boolean; entries: Entry[] } >( KEY ) ?? {};
	const state = {
		isOpen: !! isOpen,
		entries: Array.isArray( entries ) ? entries.filter( Boolean ) : [],
	};

	const show = ( entry: Entry ) => {
		const row = document.createElement( 'details' );
		row.appendChild( document.createElement( 'summary' ) ).textContent =
			entry.event ?? '';
		row.appendChild( document.createElement( 'pre' ) ).textContent =
			JSON.stringify( entry, null, 2 );
		panel.lastElementChild?.prepend( row );
	};
	const add = ( entry: Entry ) => {
		show( entry );
		state.entries = [ ...state.entries, entry ].slice( -MOST );
		keep( KEY, state );
	};

	state.entries.forEach( show );
	( window as unknown as Record< string, Entry[] | undefined > )[
		settings.dataLayer
	]
		?.filter(
			( entry ) =>
				entry.event &&
				( 'ecommerce' in entry || 'search_term' in entry )
		)
		.forEach( add );
	listen( 'vitrin:tracked', add );

	panel.togglePopover( state.isOpen || panel.matches( ':popover-open' ) );
	panel.addEventListener( 'toggle', () => {
		state.isOpen = panel.matches( ':popover-open' );
		keep( KEY, state );
	} );
}

window.vitrin.define( 'tracking-debug', { mount } );
