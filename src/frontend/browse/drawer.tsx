/** The drawer borrows the filters' own form, so there is one form whatever the screen's width. */
import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';
import { renderIsland } from '../runtime/render-island';

const DRAWER = 'filters';

const slot = Object.assign( document.createElement( 'div' ), {
	className: 'vitrin-filters__slot',
} );
let isRendered = false;

function moveFormTo( parent: Element | null ) {
	const form =
		slot.firstElementChild ??
		document.querySelector( '.vitrin-filters__form' );
	if ( form && form.parentElement !== parent ) {
		parent?.append( form );
	}
}

const holdSlot = ( element: HTMLElement | null ) => element?.append( slot );

export function openDrawer(): void {
	if ( ! isRendered ) {
		isRendered = true;
		renderIsland(
			<Overlay
				id={ DRAWER }
				title={ __( 'Filters', 'vitrin' ) }
				placement="side"
			>
				<div className="vitrin-filters__slot" ref={ holdSlot } />
			</Overlay>
		);
	}
	moveFormTo( slot );
	dispatch( uiStore ).openOverlay( DRAWER );
}

export function closeDrawer(): void {
	dispatch( uiStore ).closeOverlay( DRAWER );
}

export function returnToSidebar(): void {
	closeDrawer();
	moveFormTo( document.querySelector( '.vitrin-filters' ) );
}
