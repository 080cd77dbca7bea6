/**
 * Catalogue modes hide WooCommerce's button with a style, and add-on plugins disable it until their fields are filled in.
 * They know nothing of Buy now and the sticky bar, so those follow that button.
 */
export function followAddButton( form: HTMLFormElement ): void {
	const add = form.querySelector< HTMLElement >( '.vitrin-form__add' );
	if ( ! add ) {
		return;
	}
	const id = form.getAttribute( 'id' );
	const followers = [
		...form.querySelectorAll( '.vitrin-form__buy-now' ),
		...document.querySelectorAll(
			`[data-form="${ id }"] .vitrin-form__add`
		),
	];
	const follow = () => {
		for ( const button of followers ) {
			button.toggleAttribute( 'hidden', ! add.getClientRects().length );
			button.toggleAttribute(
				'disabled',
				add.hasAttribute( 'disabled' )
			);
		}
	};
	new ResizeObserver( follow ).observe( add );
	new MutationObserver( follow ).observe( add, {
		attributeFilter: [ 'disabled' ],
	} );
	follow();
}
