import { dispatch, register, select } from '@wordpress/data';
import { mayHaveCart } from '../../shared/cart-summary';
import { readConfig } from '../../shared/config';
import { listen } from '../../shared/events';
import { afterPaint } from '../../shared/motion';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import { renderIsland } from '../runtime/render-island';
import { addFromCard } from './add-from-card';
import { PANEL, openPanelAfterAdd } from './after-add';
import { CartPanel } from './CartPanel';
import { followCrossSells } from './follow-cross-sells';
import { followFirstAdd } from './follow-first-add';
import { FreeShippingBar } from './FreeShippingBar';
import { keepCurrent } from './keep-current';
import { tellChanges } from './tell-changes';
import { bridgeToWooCommerce } from './woocommerce-bridge';
import './cart.scss';

const { cart: config } = readConfig();

/** The server's markup holds the general offer, and stays until there is a cart to measure. */
function mountFreeShippingBar( element: HTMLElement ) {
	if ( select( cartStore ).getCart() ) {
		renderIsland(
			<FreeShippingBar showBar={ element.dataset.bar !== '0' } />,
			element
		);
		return;
	}
	const stop = listen( 'vitrin:cart-received', () => {
		stop();
		mountFreeShippingBar( element );
	} );
}

if ( config ) {
	register( cartStore );
	keepCurrent();
	tellChanges( config );
	bridgeToWooCommerce( () => openPanelAfterAdd( config ) );
	if ( config.hasPanel ) {
		renderIsland( <CartPanel config={ config } /> );
	}
	const { firstAdd, wasAdded } = window.vitrinEarly ?? {};
	if ( config.justAdded || wasAdded ) {
		openPanelAfterAdd( config );
	}
	// The button may show the count of a cart that has been emptied elsewhere since.
	const showsCount = !! document.querySelector(
		'.vitrin-mini-cart__count:not(:empty)'
	);
	if ( firstAdd ) {
		followFirstAdd( firstAdd, config );
	} else if ( mayHaveCart() || showsCount ) {
		dispatch( cartStore ).refresh();
	}

	window.vitrin.define( 'cart', {
		mount( element ) {
			if ( element.matches( '.wp-block-vitrin-free-shipping-bar' ) ) {
				mountFreeShippingBar( element );
			} else if ( element.matches( '.vitrin-cart-cross-sells' ) ) {
				followCrossSells( element );
			}
		},
		actions: {
			add: ( button ) => addFromCard( button, config ),
			async open() {
				await afterPaint();
				dispatch( uiStore ).dismissNotice();
				dispatch( uiStore ).openOverlay( PANEL );
				// Prices and stock may have changed since the page loaded, and the stored summary may have
				// missed a cart.
				dispatch( cartStore ).refresh();
			},
		},
	} );
}
