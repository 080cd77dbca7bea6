/** Fires what WooCommerce's own scripts fire after a change to the cart, since other plugins listen for that. */
import type { Events } from '../../shared/events';
import { jQueryOn } from '../../shared/jquery';

type Change = Events[ 'vitrin:cart-changed' ];

export const ADDED = 'wc-blocks_added_to_cart';
export const REMOVED = 'wc-blocks_removed_from_cart';
export const SYNC = 'wc-blocks_store_sync_required';
export const FROM_DATA_STORE = 'from_@wordpress/data';

const CLASSIC_EVENTS: Partial< Record< Change[ 'action' ], string > > = {
	add: 'added_to_cart',
	remove: 'removed_from_cart',
};

/** Listeners read the product from the button's data, and WooCommerce always hands them a button. */
function buttonOf( { source, changes: [ first ] }: Change ) {
	const element = source ?? document.createElement( 'button' );
	const button = jQueryOn( element );
	if ( first && ! element.dataset.product_id ) {
		button?.data( {
			product_id: first.line.id,
			quantity: Math.abs( first.difference ),
			cart_item_key: first.line.key,
		} );
	}
	return button;
}

/** Tells whether WooCommerce's blocks turned the event into their own, which is then not fired a second time. */
function triggerClassic(
	event: string,
	blockEvent: string,
	change: Change,
	hash: string
) {
	let isPassedOn = false;
	const note = () => ( isPassedOn = true );
	const fragments = change.cart.extensions.vitrin.fragments ?? {};

	document.body.addEventListener( blockEvent, note );
	try {
		jQueryOn( document.body )?.trigger( event, [
			fragments,
			hash,
			buttonOf( change ),
		] );
	} catch ( error ) {
		// jQuery rethrows a listener's error. The product is in the cart all the same, so report it and go
		// on.
		window.reportError( error );
	}
	document.body.removeEventListener( blockEvent, note );
	// WooCommerce puts a "View cart" link after the button, where we have the panel or a notice.
	change.source?.parentElement?.querySelector( 'a.added_to_cart' )?.remove();
	return isPassedOn;
}

export function announce( change: Change, hash: string ): void {
	const blockEvent = change.action === 'add' ? ADDED : REMOVED;
	const classicEvent = CLASSIC_EVENTS[ change.action ];

	if (
		! classicEvent ||
		! triggerClassic( classicEvent, blockEvent, change, hash )
	) {
		document.body.dispatchEvent(
			new CustomEvent( blockEvent, {
				bubbles: true,
				detail: { preserveCartData: false },
			} )
		);
	}
	// WooCommerce's newer blocks reload their cart on this one only.
	window.dispatchEvent(
		new CustomEvent( SYNC, { detail: { type: FROM_DATA_STORE } } )
	);
	for ( const event of [
		'wc_fragment_refresh',
		'wc_update_cart',
		'update_checkout',
	] ) {
		jQueryOn( document.body )?.trigger( event );
	}
}
