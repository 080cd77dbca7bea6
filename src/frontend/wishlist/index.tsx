import { dispatch, register, subscribe } from '@wordpress/data';
import { listen } from '../../shared/events';
import { arrival, showFailure } from '../../shared/features';
import { propsOf } from '../../shared/island-props';
import { onJQuery } from '../../shared/late-scripts';
import { afterPaint } from '../../shared/motion';
import { followList } from '../../shared/stored-lists';
import { wishlistStore } from '../../store/wishlist';
import { renderIsland } from '../runtime/render-island';
import { addOne } from './add-to-cart';
import { choosingBlock, paintHeart } from './heart-marks';
import { paintAll, savedItems, toggle } from './hearts';
import { Wishlist } from './Wishlist';
import type { Props } from './Wishlist';
import { followYith } from './yith-count';

register( wishlistStore );
const { refresh } = dispatch( wishlistStore );
const firstRead = refresh();

subscribe( paintAll, wishlistStore );
listen( 'vitrin:variation-changed', paintAll );
document.addEventListener( 'change', () => afterPaint().then( paintAll ) );
// WooCommerce's own form sets its variation a little after the change.
onJQuery( document, 'found_variation reset_data', () =>
	setTimeout( paintAll )
);
paintAll();
followYith();

followList( 'wishlist', refresh );

window.vitrin.define( 'wishlist', {
	mount( element ) {
		if ( element.matches( '.vitrin-wishlist' ) ) {
			renderIsland(
				<Wishlist { ...propsOf< Props >( element ) } />,
				element
			);
		} else if ( element.matches( 'button' ) ) {
			paintHeart( element, savedItems() );
		}
	},
	actions: {
		add: addOne,
		async toggle( button ) {
			await firstRead;
			const block = choosingBlock( button );
			if ( block ) {
				const product = await arrival( 'product' );
				if ( ! product ) {
					return showFailure();
				}
				product.mount?.( block );
			}
			// The heart changes at once, so it need not stay pending for the write.
			void toggle( button );
		},
	},
} );
