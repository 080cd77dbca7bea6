/** Keeps our cart and WooCommerce's blocks and classic scripts in step, both ways. */
import { dispatch, select } from '@wordpress/data';
import { listen } from '../../shared/events';
import { jQueryOn } from '../../shared/jquery';
import { cartStore } from '../../store/cart';

const ADDED = 'wc-blocks_added_to_cart';
const REMOVED = 'wc-blocks_removed_from_cart';
const SYNC = 'wc-blocks_store_sync_required';
const CLASSIC_CHANGES =
	'removed_from_cart updated_wc_div wc_cart_emptied applied_coupon_in_checkout removed_coupon_in_checkout';

const FROM_DATA_STORE = 'from_@wordpress/data';

/** The count and totals in the store of WooCommerce's cart and checkout blocks, where it is present. */
function blockTotals(): string {
	const store = select( 'wc/store/cart' ) as unknown as
		| { getCartData: () => { itemsCount: number; totals: object } }
		| undefined;
	const cart = store?.getCartData();
	return cart ? JSON.stringify( [ cart.itemsCount, cart.totals ] ) : '';
}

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
	// The checkout block sends this at every keystroke in an address. Only the server changes its totals.
	let knownTotals = blockTotals();
	window.addEventListener( SYNC, ( event ) => {
		const totals = blockTotals();
		if (
			( event as CustomEvent ).detail?.type !== FROM_DATA_STORE ||
			! totals ||
			totals !== knownTotals
		) {
			knownTotals = totals;
			onChanged();
		}
	} );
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
					detail: { type: FROM_DATA_STORE },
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
