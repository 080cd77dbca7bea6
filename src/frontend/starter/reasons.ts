/** When a page needs its stores although the visitor has done nothing. */
import {
	SUMMARY_KEY,
	confirmedSummary,
	cookieHash,
	mayHaveCart,
} from '../../shared/cart-summary';
import { readConfig } from '../../shared/config';
import { jQueryOn } from '../../shared/jquery';
import { onJQuery } from '../../shared/late-scripts';
import { isReturning, snapshotOf } from '../../shared/list-snapshots';
import { ADDED } from '../cart/woocommerce-events';
import { isChanged } from '../product/is-changed';

const { cart, wishlist } = readConfig();
const has = ( selector: string ) => !! document.querySelector( selector );

/** The cart's button can be painted from its summary, but these pages and the free shipping bar need the cart itself. */
const cartNeedsReading = () =>
	cart?.justAdded ||
	has( 'body:is(.woocommerce-cart, .woocommerce-checkout)' ) ||
	( cart &&
		mayHaveCart() &&
		( ! confirmedSummary() ||
			has( '.wp-block-vitrin-free-shipping-bar' ) ) );

/** A page cache may have ignored the choice in the address, and other plugins wait to hear of a chosen variation. */
const formHasChoice = () =>
	has( '.vitrin-buy' ) &&
	( window.location.search.includes( 'attribute_' ) ||
		( jQueryOn( document ) &&
			has( '.vitrin-form [name=variation_id]:not([value="0"])' ) ) );

/** After Back or a reload, a list may have had more pages, and the browser may have put back what was ticked. */
const wasLeftChanged = () =>
	isReturning() &&
	( [ ...document.querySelectorAll( '[data-vitrin-list]' ) ].some(
		snapshotOf
	) ||
		[ ...document.forms ].some(
			( form ) =>
				form.matches( '.vitrin-form, [data-vitrin-browse]' ) &&
				isChanged( form )
		) );

export function wakeForReasons(): void {
	const { wake } = window.vitrin;
	if (
		cartNeedsReading() ||
		wishlist?.isCustomer ||
		formHasChoice() ||
		wasLeftChanged()
	) {
		wake();
	}

	// The cart may change on another page, while this one is in another tab or kept for Back.
	const hash = cookieHash();
	const checkCart = () => cookieHash() !== hash && wake();
	window.addEventListener( 'pageshow', checkCart );
	window.addEventListener( 'focus', checkCart );
	document.addEventListener( 'visibilitychange', checkCart );
	window.addEventListener(
		'storage',
		( { key } ) => key === SUMMARY_KEY && wake()
	);

	// Another plugin's button may be quicker than our cart's script, which opens the panel when it comes.
	const noteAdd = () => {
		window.vitrinEarly = { ...window.vitrinEarly, wasAdded: true };
		wake();
	};
	document.addEventListener( ADDED, noteAdd );
	onJQuery( document.body, 'added_to_cart', noteAdd );
}
