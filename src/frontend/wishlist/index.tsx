import { dispatch, register, subscribe } from '@wordpress/data';
import { readConfig } from '../../shared/config';
import { listen } from '../../shared/events';
import { propsOf } from '../../shared/island-props';
import { jQueryOn } from '../../shared/jquery';
import { request } from '../../store/api/request';
import { wishlistStore } from '../../store/wishlist';
import { PREFIX } from '../../store/wishlist/guest-list';
import { renderIsland } from '../runtime/render-island';
import { paintAll, paintCount, paintHeart, toggle } from './hearts';
import { Wishlist } from './Wishlist';
import type { Props } from './Wishlist';

const config = readConfig().wishlist;

register( wishlistStore );
const { refresh } = dispatch( wishlistStore );
const firstRead = refresh();

subscribe( paintAll, wishlistStore );
listen( 'vitrin:variation-changed', paintAll );
document.addEventListener( 'change', () => setTimeout( paintAll ) );
paintAll();

// Other tabs, other devices, and Back.
window.addEventListener(
	'storage',
	( { key } ) => ( key ?? PREFIX ).startsWith( PREFIX ) && refresh()
);
window.addEventListener(
	'pageshow',
	( { persisted } ) => persisted && refresh()
);
document.addEventListener(
	'visibilitychange',
	() => document.hidden || refresh()
);

jQueryOn( document )?.on( 'added_to_wishlist removed_from_wishlist', () => {
	if ( config?.countUrl ) {
		// The count only mirrors YITH's, so a failure is not worth a notice.
		request< { count: number } >( {
			url: config.countUrl,
			method: 'POST',
		} ).then(
			( { count } ) =>
				config.hasYith ? paintCount( count ) : refresh(),
			() => {}
		);
	}
} );

window.vitrin.define( 'wishlist', {
	mount( element ) {
		if ( element.matches( '.vitrin-wishlist' ) ) {
			renderIsland(
				<Wishlist { ...propsOf< Props >( element ) } />,
				element
			);
		} else if ( element.matches( 'button' ) ) {
			paintHeart( element );
		}
	},
	// The heart changes at once, so it need not stay pending for the write.
	actions: {
		toggle: ( button ) => firstRead.then( () => void toggle( button ) ),
	},
} );
