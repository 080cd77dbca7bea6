/** Keeps our cart and WooCommerce's blocks and classic scripts in step, both ways. */
import { dispatch, select } from '@wordpress/data';
import { listen } from '../../shared/events';
import { jQueryOn } from '../../shared/jquery';
import { cartStore } from '../../store/cart';
import {
	ADDED,
	FROM_DATA_STORE,
	REMOVED,
	SYNC,
	announce,
} from './woocommerce-events';

const CLASSIC_CHANGES =
	'removed_from_cart updated_wc_div wc_cart_emptied applied_coupon_in_checkout removed_coupon_in_checkout';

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
	// The blocks reload their cart silently after a change by others, so we then no longer know their totals.
	let knownTotals = blockTotals();

	const onChanged = () => {
		knownTotals = '';
		if ( ! isOurOwn ) {
			refresh();
		}
	};
	const onAdded = () => {
		knownTotals = '';
		if ( ! isOurOwn ) {
			refresh().then( onAddedElsewhere );
		}
	};
	document.addEventListener( ADDED, onAdded );
	document.addEventListener( REMOVED, onChanged );
	// The checkout block fires this at every keystroke in an address, so reload only if its totals have
	// changed.
	window.addEventListener( SYNC, ( event ) => {
		const totals = blockTotals();
		if (
			( event as CustomEvent ).detail?.type !== FROM_DATA_STORE ||
			! totals ||
			totals !== knownTotals
		) {
			onChanged();
			knownTotals = isOurOwn ? '' : totals;
		}
	} );
	classic?.on( 'added_to_cart', onAdded );
	classic?.on( CLASSIC_CHANGES, onChanged );

	let hash = '';
	listen( 'vitrin:cart-received', ( reply ) => ( hash = reply.hash ) );
	listen( 'vitrin:cart-changed', ( change ) => {
		isOurOwn = true;
		try {
			announce( change, hash );
		} finally {
			isOurOwn = false;
		}
	} );
}
