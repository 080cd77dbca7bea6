import { dispatch, select } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import type { CartConfig } from '../../shared/config';
import { listen } from '../../shared/events';
import { uiStore } from '../../store/ui';
import { PANEL } from './after-add';

/** Says once what changed in the cart without the shopper asking. The panel has it in writing, so there it is not repeated. */
export function tellChanges( config: CartConfig ): void {
	listen( 'vitrin:cart-received', ( { cart } ) => {
		const news = cart.extensions.vitrin.notices.filter(
			( { isNew } ) => isNew
		);
		if ( news.length && ! select( uiStore ).isOverlayOpen( PANEL ) ) {
			dispatch( uiStore ).showNotice( {
				kind: 'info',
				text: news.map( ( { text } ) => text ).join( ' ' ),
				link: {
					url: config.cartUrl,
					label: __( 'View cart', 'vitrin' ),
				},
			} );
		}
	} );
}
