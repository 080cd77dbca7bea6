/** Keeps our cart and WooCommerce's blocks and classic scripts in step, both ways. */
import { dispatch } from '@wordpress/data';
import { listen } from '../../shared/events';
import { jQueryOn } from '../../shared/jquery';
import { cartStore } from '../../store/cart';

const ADDED = 'wc-blocks_added_to_cart';
const REMOVED = 'wc-blocks_removed_from_cart';
const SYNC = 'wc-blocks_store_sync_required';
const CLASSIC_CHANGES =
	'removed_from_cart updated_wc_div wc_cart_emptied applied_coupon_in_checkout removed_coupon_in_checkout';

export function bridgeToWooCommerce( onAddedElsewhere: () => void ): void {
	const { refresh } = dispatch( cartStore );
	const classic = jQueryOn( document.body );
	let isOurOwn = false;

	const onChanged = () => {
		if ( ! isOurOwn ) {
			refresh();
		}
	};
	const onAdded = () => {
		if ( ! isOurOwn ) {
			refresh().then( onAddedElsewhere );
		}
	};
	document.addEventListener( ADDED, onAdded );
	document.addEventListener( REMOVED, onChanged );
	window.addEventListener( SYNC, onChanged );
	classic?.on( 'added_to_cart', onAdded );
	classic?.on( CLASSIC_CHANGES, onChanged );

	listen( 'vitrin:cart-changed', ( { action } ) => {
		isOurOwn = true;
		try {
			const detail = { preserveCartData: false };
			document.body.dispatchEvent(
				new CustomEvent( action === 'add' ? ADDED : REMOVED, {
					bubbles: true,
					detail,
				} )
			);
			// WooCommerce's newer blocks reload their cart on this one only.
			window.dispatchEvent(
				new CustomEvent( SYNC, {
					detail: { type: 'from_@wordpress/data' },
				} )
			);
			for ( const event of [
				'wc_fragment_refresh',
				'wc_update_cart',
				'update_checkout',
			] ) {
				classic?.trigger( event );
			}
		} finally {
			isOurOwn = false;
		}
	} );
}
