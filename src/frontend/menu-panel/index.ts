/**
 * The side panel and the fullscreen menu. The menu's own elements are moved into them while they are open.
 */
import { dispatch } from '@wordpress/data';
import { afterPaint } from '../../shared/motion';
import { uiStore } from '../../store/ui';
import { closeAll } from '../menu/branches';
import { makeSidePanel } from '../overlay/side-panel';
import './menu-panel.scss';

const panels = new Map< Element, { id: string; slot: HTMLElement } >();

function makePanel( menu: HTMLElement ) {
	const { layout, mobile, back } = menu.dataset;
	const id = panels.size ? `menu-${ panels.size + 1 }` : 'menu';
	const slot = makeSidePanel( {
		id,
		title: menu.getAttribute( 'aria-label' ) ?? '',
		placement: layout === 'fullscreen' ? 'full' : 'side',
		className: `vitrin-menu-panel vitrin-menu-panel--${ mobile }`,
	} );
	slot.dataset.back = back;

	window
		.matchMedia( '(min-width: 769px)' )
		.addEventListener( 'change', ( { matches } ) => {
			if ( matches && layout === 'bar' ) {
				dispatch( uiStore ).closeOverlay( id );
				closeAll( slot );
				menu.append( ...slot.children );
			}
		} );

	panels.set( menu, { id, slot } );
	return { id, slot };
}

window.vitrin.define( 'menu-panel', {
	actions: {
		async open( button ) {
			await afterPaint();
			const menu = button.parentElement ?? button;
			const { id, slot } = panels.get( menu ) ?? makePanel( menu );

			slot.append(
				...menu.querySelectorAll( ':scope > .vitrin-menu__tree' )
			);
			closeAll( slot );
			dispatch( uiStore ).openOverlay( id );

			// A link to a part of this page leaves the panel open otherwise.
			slot.onclick = ( { target } ) =>
				( target as Element ).closest(
					'a[href^="#"]:not([data-vitrin-action])'
				) && dispatch( uiStore ).closeOverlay( id );
		},
	},
} );
