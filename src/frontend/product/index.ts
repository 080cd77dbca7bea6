import { register } from '@wordpress/data';
import { productsStore } from '../../store/products';
import { mountEstimate } from '../delivery-estimate/mount-estimate';
import { stepInput } from '../quantity/enhance-quantity';
import { followChoiceWithAlerts } from '../stock-alert/follow-choice';
import { formOf, mountForm } from './mount-form';
import { mountStickyBar } from './sticky-bar';

register( productsStore );
followChoiceWithAlerts();

function step( button: HTMLElement, direction: 1 | -1 ) {
	const input = button.parentElement?.querySelector( 'input' );
	if ( input ) {
		stepInput( input, direction );
	}
}

// A click can come before the idle moment at which the form would have been mounted.
window.vitrin.define( 'product', {
	mount( element ) {
		if ( element.matches( '.vitrin-buy' ) ) {
			mountForm( element );
		} else if ( element.matches( '.vitrin-delivery' ) ) {
			mountEstimate( element );
		} else {
			mountStickyBar( element );
		}
	},
	actions: {
		submit: ( button ) => formOf( button )?.submit( button ),
		clear: ( button ) => formOf( button )?.clear(),
		less: ( button ) => step( button, -1 ),
		more: ( button ) => step( button, 1 ),
	},
} );
