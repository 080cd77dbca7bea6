/** Selectors and readings that several tests share. */
export const CART = '.vitrin-overlay--mini-cart[open]';
export const CART_BUTTON = '.vitrin-mini-cart';
export const COUNT = '.vitrin-mini-cart__count';
export const CARD = '.vitrin-list .vitrin-card';

export const listed = () =>
	[ ...document.querySelectorAll( '.vitrin-list .vitrin-card' ) ].map(
		( { dataset } ) => dataset.productId
	);

export const isInDialog = () => !! document.activeElement.closest( 'dialog' );

/** On a phone the filters are in a drawer. */
export async function reachFilters( visitor, isPhone ) {
	if ( isPhone ) {
		await visitor.click( '.vitrin-filter-button' );
		await visitor.find( '.vitrin-overlay--filters[open]' );
	}
}
