/** Quantity steppers in WooCommerce's classic cart. Its own script still sends the update. */
import { dispatch } from '@wordpress/data';
import { closest } from '../../shared/clicks';
import { jQueryOn } from '../../shared/jquery';
import { uiStore } from '../../store/ui';
import { enhanceQuantity } from '../quantity/enhance-quantity';

/** Several presses go as one update. */
const PAUSE = 600;
const CONTROLS =
	'.woocommerce-cart-form .vitrin-quantity__control :is(button, input)';

let timer: ReturnType< typeof setTimeout > | undefined;
let focusedAt = -1;

const controls = () => [
	...document.querySelectorAll< HTMLElement >( CONTROLS ),
];

function update() {
	const button = document.querySelector< HTMLButtonElement >(
		'.woocommerce-cart-form [name=update_cart]'
	);
	focusedAt = controls().findIndex( ( control ) =>
		control.matches( ':focus' )
	);
	if ( button ) {
		button.disabled = false;
		button.click();
	}
}

document.addEventListener( 'change', ( event ) => {
	if ( closest( event, '.woocommerce-cart-form .qty' ) ) {
		clearTimeout( timer );
		timer = setTimeout( update, PAUSE );
	}
} );

const enhanced = new WeakSet< Element >();

function mount( slot: HTMLElement ) {
	if ( ! enhanced.has( slot ) ) {
		enhanced.add( slot );
		enhanceQuantity( slot );
	}
}

// WooCommerce has replaced the whole form, and the focus went with it.
jQueryOn( document.body )?.on( 'updated_wc_div', () => {
	document
		.querySelectorAll< HTMLElement >( '[data-vitrin=classic-cart]' )
		.forEach( mount );
	// WooCommerce would move the focus on to its "Cart updated", between two presses of a stepper.
	const notice = document.querySelector(
		'.woocommerce-notices-wrapper > :is(.woocommerce-message, .is-success)'
	);
	if ( notice && focusedAt >= 0 ) {
		dispatch( uiStore ).announce( notice.textContent?.trim() ?? '' );
		notice.remove();
	}
	controls()[ focusedAt ]?.focus( { preventScroll: true } );
	focusedAt = -1;
} );

window.vitrin.define( 'classic-cart', { mount } );
