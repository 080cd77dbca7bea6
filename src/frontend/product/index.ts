import { register } from '@wordpress/data';
import { productsStore } from '../../store/products';
import { mountEstimate } from '../delivery-estimate/mount-estimate';
import { stepBy } from '../quantity/plain-input';
import { followChoiceWithAlerts } from '../stock-alert/follow-choice';
import { formOf, mountForm } from './mount-form';
import { mountStickyBar } from './sticky-bar';

register( productsStore );
followChoiceWithAlerts();

// A click can come before the form has been mounted.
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
		less: ( button ) => stepBy( button, -1 ),
		more: ( button ) => stepBy( button, 1 ),
	},
} );
