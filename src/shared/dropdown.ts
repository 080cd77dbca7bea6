/** Closes a `details` on Escape and when the shopper goes elsewhere, which it does not do by itself. */
export function closeWhenLeft( menu: HTMLElement ): void {
	for ( const name of [ 'pointerdown', 'focusin' ] ) {
		document.addEventListener(
			name,
			( { target } ) =>
				menu.contains( target as Node ) ||
				menu.removeAttribute( 'open' )
		);
	}
	menu.addEventListener( 'keydown', ( event ) => {
		if ( event.key === 'Escape' && menu.hasAttribute( 'open' ) ) {
			// A dialog around it stays open.
			event.preventDefault();
			menu.removeAttribute( 'open' );
			menu.querySelector( 'summary' )?.focus();
		}
	} );
}
