/**
 * The filters' form is moved into the drawer while that is open, so there is one form at every screen width.
 */
import { __ } from '@wordpress/i18n';
import { loadRuntime, withUi } from '../runtime/later';

const DRAWER = 'filters';

let slot: HTMLElement | undefined;

function moveFormTo( parent: Element | null ) {
	const form =
		slot?.firstElementChild ??
		document.querySelector( '.vitrin-filters__form' );
	if ( form && form.parentElement !== parent ) {
		parent?.append( form );
	}
}

export async function openDrawer(): Promise< void > {
	const { ui, makeSidePanel } = await loadRuntime();
	slot ??= makeSidePanel( {
		id: DRAWER,
		title: __( 'Filters', 'vitrin' ),
		className: 'vitrin-filters__slot',
	} );
	moveFormTo( slot );
	ui.openOverlay( DRAWER );
}

export function closeDrawer(): void {
	if ( slot ) {
		withUi( ( ui ) => ui.closeOverlay( DRAWER ) );
	}
}

export function returnToPage(): void {
	closeDrawer();
	moveFormTo( document.querySelector( '.vitrin-filters' ) );
}
