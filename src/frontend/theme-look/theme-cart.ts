/** A classic theme's own cart button opens our panel, so that the page has one drawer. */

const OURS = '.vitrin-mini-cart[data-vitrin-action]';
const ours = () => [
	...document.querySelectorAll< HTMLAnchorElement >( OURS ),
];

function isThemes( control: HTMLElement ): boolean {
	const isLink = ( control as HTMLAnchorElement ).href === ours()[ 0 ]?.href;
	const isToggle =
		/cart/i.test( control.className ) &&
		control.matches( 'button, [href="#"]' );

	return (
		( isLink || isToggle ) &&
		!! control.closest( 'header, [role=banner]' ) &&
		! control.closest( `${ OURS }, main, dialog` )
	);
}

// It captures, to come before the theme's own listeners.
window.addEventListener(
	'click',
	( event ) => {
		const control = ( event.target as Element ).closest?.< HTMLElement >(
			'a, button'
		);
		if (
			control &&
			isThemes( control ) &&
			! event.ctrlKey &&
			! event.metaKey
		) {
			event.preventDefault();
			event.stopPropagation();
			window.vitrin.load( 'cart' ).then(
				( cart ) => cart.actions?.open?.( control ),
				() => window.location.assign( ours()[ 0 ]?.href ?? '' )
			);
		}
	},
	true
);

// Themes fill their dropdown or drawer with WooCommerce's cart widget, and some open it on hover or after an add.
window.addEventListener( 'DOMContentLoaded', () => {
	for ( const widget of document.querySelectorAll(
		'.widget_shopping_cart_content, .woocommerce-mini-cart__empty-message, .woocommerce-mini-cart'
	) ) {
		let drawer: HTMLElement | undefined;
		for (
			let box = widget.parentElement;
			box &&
			! box.matches( 'header, dialog' ) &&
			! box.querySelector( `${ OURS }, main, nav, [rel=home]` );
			box = box.parentElement
		) {
			drawer = /absolute|fixed/.test( getComputedStyle( box ).position )
				? box
				: drawer;
		}
		drawer?.style.setProperty( 'display', 'none', 'important' );
	}
} );

export {};
