/** `has-val` and `has-focus` on the rows of WooCommerce's classic forms. CSS sees to autofill that fires no event. */

const FIELDS =
	':is(.form-row:not(.coupon *), #review_form p) :is(input:not([type=checkbox], [type=radio], [type=hidden], [type=submit], [type=file], [type=date]), textarea)';

export function floatLabels( root: Element ): void {
	const paint = () =>
		root
			.querySelectorAll< HTMLInputElement >( FIELDS )
			.forEach( ( field ) => {
				const row = field.closest( '.form-row, p' );
				// Only where one visible label goes with one field.
				if (
					row?.querySelector(
						':scope > label:not(.screen-reader-text)'
					) &&
					row.querySelectorAll( 'input, textarea' ).length === 1 &&
					! row.closest( '.payment_box' )
				) {
					row.classList.add( 'float-label' );
					row.classList.toggle( 'has-val', field.value !== '' );
					row.classList.toggle(
						'has-focus',
						field.matches( ':focus' )
					);
				} else {
					row?.classList.remove( 'float-label' );
				}
			} );

	for ( const name of [ 'input', 'change', 'focusin', 'focusout' ] ) {
		root.addEventListener( name, () => setTimeout( paint ) );
	}
	// WooCommerce swaps fields when the country changes.
	new MutationObserver( paint ).observe( root, {
		childList: true,
		subtree: true,
	} );
	paint();
}
