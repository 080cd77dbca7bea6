import { dispatch, select } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import type { CartConfig } from '../../shared/config';
import { listen } from '../../shared/events';
import { uiStore } from '../../store/ui';
import { navigate } from '../overlay/history';

export const PANEL = 'mini-cart';

let lastAdd = { redirect: '', isByForm: false };
listen( 'vitrin:cart-changed', ( { cart, source } ) => {
	lastAdd = {
		redirect: cart.extensions.vitrin.redirect,
		isByForm: !! (
			( source as HTMLButtonElement | undefined )?.form ?? source
		)?.closest( 'form.cart' ),
	};
} );

export function openPanelAfterAdd( config: CartConfig ): void {
	if (
		config.hasPanel &&
		config.opensAfterAdd &&
		! config.redirectAfterAdd
	) {
		dispatch( uiStore ).openOverlay( PANEL );
	}
}

/** Takes the shopper to the cart page or the panel, or tells them where the product went. */
export async function confirmAdd(
	config: CartConfig,
	name: string | undefined
): Promise< void > {
	const ui = select( uiStore );
	// As in WooCommerce: a plugin's redirect always applies after a product's form, but after a card's button
	// only if the shop redirects to the cart anyway.
	const url = config.redirectAfterAdd
		? lastAdd.redirect || config.cartUrl
		: lastAdd.isByForm && lastAdd.redirect;
	if ( url && ! ui.isOverlayOpen( PANEL ) ) {
		return navigate( url );
	}
	const text = name
		? sprintf(
				/* translators: %s: a product's name. */
				__( '“%s” is in your cart.', 'vitrin' ),
				name
			)
		: __( 'Added to your cart.', 'vitrin' );

	openPanelAfterAdd( config );
	if ( ui.isOverlayOpen( PANEL ) ) {
		dispatch( uiStore ).announce( text );
	} else if ( ! ui.getNotice() ) {
		dispatch( uiStore ).showNotice( {
			kind: 'success',
			text,
			link: { url: config.cartUrl, label: __( 'View cart', 'vitrin' ) },
		} );
	}
}
