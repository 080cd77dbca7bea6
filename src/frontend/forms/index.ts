/** WooCommerce's classic forms: in checkout, under My Account and for reviews. */
import { floatLabels } from '../../shared/floating-labels';
import { jQueryOn } from '../../shared/jquery';
import { makeLoginTabs } from '../../shared/login-tabs';
import './forms.scss';

document
	.querySelectorAll( '.woocommerce:not(body), #review_form' )
	.forEach( floatLabels );

// After a refused registration, or if the shopper is typing there already.
const address = document.querySelector< HTMLInputElement >( '#reg_email' );
makeLoginTabs(
	document,
	address?.value || address?.form?.matches( ':focus-within' ) ? 1 : 0
);

jQueryOn( document.body )?.on( 'checkout_error', () => {
	const group = document.querySelector( '.woocommerce-NoticeGroup-checkout' );
	group?.append(
		...document.querySelectorAll(
			'.vitrin-before-checkout > :is(.woocommerce-error, .is-error)'
		)
	);
} );

window.vitrin.define( 'forms', {} );
