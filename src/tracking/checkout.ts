/**
 * `add_shipping_info` and `add_payment_info`, in the block checkout and the classic one. Each comes at the first choice,
 * and again only if the order is placed with another.
 */
import { siteName } from '../shared/site-name';
import { afterChanges } from './cart';
import { logFault, report } from './data-layer';
import { lookUp } from './items';
import type { Ecommerce } from './items';
import { keep, mayStore, recallObject } from './settings';
import type { Methods } from './signals';

const EVENTS = {
	shipping_tier: 'add_shipping_info',
	payment_type: 'add_payment_info',
};
type Field = keyof Methods;

/** What has been reported for this checkout. It is stored, for a reload and for the order-received page. */
const REPORTED = siteName( 'vitrin_methods' );
let reported = recallObject< Methods >( REPORTED );
let cart: Ecommerce | undefined;

function reportMethod( name: Field, method: string, lines = cart ) {
	if ( lines && reported[ name ] !== method ) {
		reported[ name ] = method;
		keep( REPORTED, reported );
		report( EVENTS[ name ], {
			...lines,
			...( method && { [ name ]: method } ),
		} );
	}
}

/** Reports the order's methods, if the checkout did not: an express-payment button passes its steps by. */
export function finishCheckout(
	{ items, value, coupon, currency }: Ecommerce,
	methods: Methods = {}
): void {
	// Without storage there is no telling what the checkout has reported.
	if ( mayStore() ) {
		for ( const [ name, method ] of Object.entries( methods ) ) {
			reportMethod( name as Field, method, {
				items,
				value,
				currency,
				...( !! coupon && { coupon } ),
			} );
		}
	}
	keep( REPORTED, null );
}

export function beginCheckout( start: Ecommerce, isRepeat: boolean ): void {
	cart = start;
	if ( ! isRepeat ) {
		reported = {};
		keep( REPORTED, null );
		afterChanges( () => report( 'begin_checkout', start ) );
	}

	// The order is placed with no time to ask, so the cart is read whenever a coupon or an address may have changed it.
	new PerformanceObserver( ( list ) => {
		if (
			list
				.getEntries()
				.some( ( { name } ) =>
					/update_order_review|store(\/|%2F)v1(\/|%2F)(batch|cart)/.test(
						name
					)
				)
		) {
			lookUp().then(
				( fresh ) => ( cart = fresh.items.length ? fresh : cart ),
				logFault
			);
		}
	} ).observe( { type: 'resource', buffered: true } );
}

/** Takes what `checkout-methods.ts` has read from the page. */
export function reportMethods( methods: Methods, isFinal: boolean ): void {
	for ( const [ name, method ] of Object.entries( methods ) ) {
		if ( isFinal || ! ( name in reported ) ) {
			reportMethod( name as Field, method );
		}
	}
}
