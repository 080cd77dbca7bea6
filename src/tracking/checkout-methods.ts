/** Inlined on the checkout alone. It tells the reporter which methods of shipping and payment the shopper chooses. */
import { closest } from '../shared/clicks';
import { readConfig } from '../shared/config';
import { htmlToText } from '../shared/html-to-text';
import type { Methods } from './signals';

type Stores = {
	getShippingRates?: () => {
		shipping_rates: { name: string; selected: boolean }[];
	}[];
	getActivePaymentMethod?: () => string;
};

const SHIPPING =
	'.shipping_method, .wc-block-components-shipping-rates-control *, .wc-block-checkout__pickup-options *';
const PAYMENT = '[name=payment_method], [name*=wc-payment-method]';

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
	return readConfig().tracking?.payments?.[ id ] ?? id;
}

const note = ( type: 'chosen' | 'ordered', methods: Methods ) =>
	window.vitrinSignals?.push( { type, methods } );

function noteChoice( event: Event ) {
	// WooCommerce's own script clicks the first method as the page loads.
	if (
		! event.isTrusted ||
		navigator.userActivation?.hasBeenActive === false
	) {
		return;
	}
	// It is read after the block's store has heard of it.
	const later = ( read: () => Methods ) =>
		setTimeout( () => note( 'chosen', read() ), 100 );
	if ( closest( event, SHIPPING ) ) {
		later( () => ( { shipping_tier: shipping() } ) );
	} else if ( closest( event, PAYMENT ) ) {
		later( () => ( { payment_type: payment() } ) );
	}
}

const noteOrderFrom = ( selector: string ) => ( event: Event ) =>
	closest( event, selector ) &&
	note( 'ordered', { shipping_tier: shipping(), payment_type: payment() } );

window.addEventListener( 'change', noteChoice, true );
window.addEventListener( 'submit', noteOrderFrom( 'form.checkout' ), true );
window.addEventListener(
	'click',
	noteOrderFrom( '.wc-block-components-checkout-place-order-button' )
);
