import { dispatch, select } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import type { CartConfig } from '../../shared/config';
import { uiStore } from '../../store/ui';
import { navigate } from '../overlay/history';

export const PANEL = 'mini-cart';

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
	if ( config.redirectAfterAdd && ! ui.isOverlayOpen( PANEL ) ) {
		return navigate( config.cartUrl );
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
