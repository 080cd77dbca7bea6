/**
 * The filters' form is moved into the drawer while that is open, so there is one form at every screen width.
 */
import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { uiStore } from '../../store/ui';
import { makeSidePanel } from '../overlay/side-panel';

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

export function openDrawer(): void {
	slot ??= makeSidePanel( {
		id: DRAWER,
		title: __( 'Filters', 'vitrin' ),
		className: 'vitrin-filters__slot',
	} );
	moveFormTo( slot );
	dispatch( uiStore ).openOverlay( DRAWER );
}

export function closeDrawer(): void {
	dispatch( uiStore ).closeOverlay( DRAWER );
}

export function returnToPage(): void {
	closeDrawer();
	moveFormTo( document.querySelector( '.vitrin-filters' ) );
}
