import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';
import { renderIsland } from '../runtime/render-island';
import { LOGIN, Login } from './Login';
import './account.scss';

let isRendered = false;

function open( link: HTMLElement ) {
	if ( ! isRendered ) {
		isRendered = true;
		renderIsland(
			<Overlay
				id={ LOGIN }
				title={ __( 'Your account', 'vitrin' ) }
				placement="centre"
			>
				<Login
					formUrl={ link.dataset.form ?? '' }
					pageUrl={ link.getAttribute( 'href' ) ?? '' }
				/>
			</Overlay>
		);
	}
	dispatch( uiStore ).openOverlay( LOGIN );
}

/**
 * Closes the customer's menu on Escape and when the shopper goes elsewhere, which a `details` does not do by
 * itself.
 */
function mount( menu: HTMLElement ) {
	for ( const name of [ 'pointerdown', 'focusin' ] ) {
		document.addEventListener(
			name,
			( { target } ) =>
				menu.contains( target as Node ) ||
				menu.removeAttribute( 'open' )
		);
	}
	menu.addEventListener( 'keydown', ( { key } ) => {
		if ( key === 'Escape' ) {
			menu.removeAttribute( 'open' );
			menu.querySelector( 'summary' )?.focus();
		}
	} );
}

window.vitrin.define( 'account', { mount, actions: { open } } );
