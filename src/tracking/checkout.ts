/** `add_shipping_info` and `add_payment_info`, once each, in the block checkout and the classic one. */
import { logFault, report } from './data-layer';
import { lookUp } from './items';
import type { Ecommerce } from './items';
import { settings } from './settings';

type Stores = {
	getShippingRates?: () => {
		shipping_rates: { name: string; selected: boolean }[];
	}[];
	getActivePaymentMethod?: () => string;
};

const SHIPPING =
	'.shipping_method, .wc-block-components-shipping-rates-control *, .wc-block-checkout__pickup-options *';
const PAYMENT = '[name=payment_method], [name*=wc-payment-method]';

const fired = new Set< string >();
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

function shipping() {
	const classic = field( '.shipping_method:is(:checked, [type=hidden])' );
	return {
		shipping_tier: classic
			? classic.parentElement
					?.querySelector( 'label' )
					?.textContent?.split( ':' )[ 0 ]
					?.trim()
			: store( 'cart' )
					?.getShippingRates?.()[ 0 ]
					?.shipping_rates.find( ( { selected } ) => selected )?.name,
	};
}

function payment() {
	const id =
		field( '[name=payment_method]:checked' )?.value ??
		store( 'payment' )?.getActivePaymentMethod?.() ??
		'';
	return { payment_type: settings.payments?.[ id ] ?? ( id || undefined ) };
}

function once( event: string, details: () => object ) {
	if ( cart && ! fired.has( event ) ) {
		fired.add( event );
		report( event, { ...cart, ...details() } );
	}
}

export function beginCheckout( start: Ecommerce ): void {
	cart = start;

	// The order is placed with no time to ask, so the cart is read whenever a coupon or an address may have changed it.
	new PerformanceObserver( ( list ) => {
		if (
			fired.size < 2 &&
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
		once( 'add_shipping_info', shipping );
		once( 'add_payment_info', payment );
	} else if ( isChoice && is( SHIPPING ) ) {
		// After the block's store has heard of it.
		setTimeout( () => once( 'add_shipping_info', shipping ), 100 );
	} else if ( isChoice && is( PAYMENT ) ) {
		setTimeout( () => once( 'add_payment_info', payment ), 100 );
	}
}
