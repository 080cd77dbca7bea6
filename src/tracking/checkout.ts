/**
 * `add_shipping_info` and `add_payment_info`, in the block checkout and the classic one. Each comes at the first choice,
 * and again only if the order is placed with another.
 */
import { htmlToText } from '../shared/html-to-text';
import { siteName } from '../shared/site-name';
import { afterChanges } from './cart';
import { logFault, report } from './data-layer';
import { lookUp } from './items';
import type { Ecommerce } from './items';
import { keep, mayStore, recallObject, settings } from './settings';

type Stores = {
	getShippingRates?: () => {
		shipping_rates: { name: string; selected: boolean }[];
	}[];
	getActivePaymentMethod?: () => string;
};

const SHIPPING =
	'.shipping_method, .wc-block-components-shipping-rates-control *, .wc-block-checkout__pickup-options *';
const PAYMENT = '[name=payment_method], [name*=wc-payment-method]';

const EVENTS = {
	shipping_tier: 'add_shipping_info',
	payment_type: 'add_payment_info',
};
type Field = keyof typeof EVENTS;
export type Methods = Partial< Record< Field, string > >;

/** What has been reported for this checkout. It is stored, for a reload and for the order-received page. */
const REPORTED = siteName( 'vitrin_methods' );
let reported = recallObject< Methods >( REPORTED );
let cart: Ecommerce | undefined;

/** The block checkout has brought `wp.data` itself. */
const store = ( name: string ) =>
	(
		window as {
			wp?: { data?: { select: ( name: string ) => Stores | undefined } };
		}
	 ).wp?.data?.select( `wc/store/${ name }` );
const field = ( selector: string ) =>
	document.querySelector< HTMLInputElement >( selector );

/** WooCommerce prints the cost in the label, after a colon. */
function nameOf( method: Element ) {
	const label = method.parentElement?.querySelector( 'label' );
	const cost = label?.querySelector( '.amount' );
	const text = label?.textContent ?? '';
	return (
		cost
			? text.slice( 0, text.lastIndexOf( cost.textContent ?? '' ) )
			: text
	)
		.replace( /:\s*$/, '' )
		.trim();
}

/** An order that is sent in several packages has a method for each. */
function shipping(): string {
	const classic = [
		...document.querySelectorAll(
			'.shipping_method:is(:checked, [type=hidden])'
		),
	];
	const names = classic.length
		? classic.map( nameOf )
		: store( 'cart' )
				?.getShippingRates?.()
				.map( ( { shipping_rates: rates } ) =>
					htmlToText(
						rates.find( ( { selected } ) => selected )?.name ?? ''
					)
				);
	return names?.filter( Boolean ).join( ', ' ) ?? '';
}

function payment(): string {
	const id =
		field( '[name=payment_method]:checked' )?.value ??
		store( 'payment' )?.getActivePaymentMethod?.() ??
		'';
	return settings.payments?.[ id ] ?? id;
}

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

function reportFirst( name: Field, method: () => string ) {
	// After the block's store has heard of it.
	setTimeout( () => name in reported || reportMethod( name, method() ), 100 );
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

export function followCheckout( { type, target, isTrusted }: Event ): void {
	const is = ( selector: string ) =>
		target instanceof Element && target.closest( selector );
	const isPlacing =
		type === 'submit'
			? is( 'form.checkout' )
			: type === 'click' &&
				is( '.wc-block-components-checkout-place-order-button' );
	// WooCommerce's own script clicks the first method as the page loads.
	const isChoice =
		type === 'change' &&
		isTrusted &&
		( navigator.userActivation?.hasBeenActive ?? true );

	if ( isPlacing ) {
		reportMethod( 'shipping_tier', shipping() );
		reportMethod( 'payment_type', payment() );
	} else if ( isChoice && is( SHIPPING ) ) {
		reportFirst( 'shipping_tier', shipping );
	} else if ( isChoice && is( PAYMENT ) ) {
		reportFirst( 'payment_type', payment );
	}
}
