/** Calls `close` when the shopper presses, or moves focus, outside the drop-down that is open. */
export function whenLeft< Dropdown extends Element >(
	findOpen: () => Dropdown | null | undefined,
	close: ( dropdown: Dropdown ) => void,
	options?: AddEventListenerOptions
): void {
	function check( { type, target }: Event ) {
		const dropdown = findOpen();
		// A press inside may give focus to an ancestor, such as `main` or a dialog. In Safari even one on a link does.
		if (
			dropdown &&
			target instanceof Node &&
			! dropdown.contains( target ) &&
			( type === 'pointerdown' || ! target.contains( dropdown ) )
		) {
			close( dropdown );
		}
	}
	document.addEventListener( 'pointerdown', check, options );
	document.addEventListener( 'focusin', check, options );
}

/** Closes a `details` on Escape and when the shopper goes elsewhere, which it does not do by itself. */
export function closeWhenLeft( menu: HTMLElement ): void {
	whenLeft(
		() => menu,
		() => menu.removeAttribute( 'open' )
	);
	menu.addEventListener( 'keydown', ( event ) => {
		if ( event.key === 'Escape' && menu.hasAttribute( 'open' ) ) {
			// A dialog around it stays open.
			event.preventDefault();
			menu.removeAttribute( 'open' );
			menu.querySelector( 'summary' )?.focus();
		}
	} );
}
