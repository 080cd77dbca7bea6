/** Keeps the cart buttons up to date after a change in another tab, Back, or a restart of the browser. */
import { dispatch } from '@wordpress/data';
import { __, _n, sprintf } from '@wordpress/i18n';
import { writeStored } from '../../shared/browser-storage';
import type { Cart } from '../../shared/cart';
import {
	SUMMARY_KEY,
	cookieHash,
	mayHaveCart,
	paintCartButtons,
	storedSummary,
} from '../../shared/cart-summary';
import type { CartSummary } from '../../shared/cart-summary';
import { listen } from '../../shared/events';
import { formatQuantity } from '../../shared/quantity';
import { shopContext } from '../../shared/shop-context';
import { cartStore } from '../../store/cart';

function summarise( cart: Cart, hash: string ): CartSummary {
	if ( ! cart.items.length ) {
		return { hash, count: '', total: '', label: __( 'Cart', 'vitrin' ) };
	}
	const count = formatQuantity( cart.items_count );
	return {
		hash,
		cookie: cookieHash(),
		context: shopContext().key,
		count,
		total: cart.extensions.vitrin.total,
		label: sprintf(
			/* translators: %s: a number of products. */
			_n( 'Cart, %s item', 'Cart, %s items', cart.items_count, 'vitrin' ),
			count
		),
	};
}

export function keepCurrent(): void {
	const { refresh } = dispatch( cartStore );
	let knownHash = '';
	let knownCookie = cookieHash();
	let isFollowing = false;

	listen( 'vitrin:cart-received', ( { cart, hash } ) => {
		const summary = summarise( cart, hash );
		knownHash = hash;
		knownCookie = cookieHash();
		paintCartButtons( summary );
		// Do not store what was read because another tab changed. Tabs in two currencies never agree on a
		// hash, and would set each other off for ever.
		if ( ! isFollowing ) {
			writeStored( SUMMARY_KEY, cart.items.length ? summary : null );
		}
		isFollowing = false;
	} );

	window.addEventListener( 'storage', ( { key } ) => {
		if (
			key === SUMMARY_KEY &&
			( storedSummary()?.hash ?? '' ) !== knownHash
		) {
			isFollowing = true;
			refresh();
		}
	} );

	window.addEventListener( 'pageshow', ( { persisted } ) => {
		if ( persisted && ( knownHash || mayHaveCart() ) ) {
			refresh();
		}
	} );

	// The other tab may have been a page without Vitrin, which leaves only WooCommerce's cookie.
	const checkCookie = () => {
		if ( ! document.hidden && cookieHash() !== knownCookie ) {
			knownCookie = cookieHash();
			refresh();
		}
	};
	document.addEventListener( 'visibilitychange', checkCookie );
	window.addEventListener( 'focus', checkCookie );
}
