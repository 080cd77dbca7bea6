const openers = new WeakMap< Element, HTMLElement | null >();

/**
 * A dialog returns focus by itself, but not when it has replaced the dialog that held it.
 * Call this before showing it, and what it returns after closing it.
 */
export function rememberFocus( dialog: HTMLDialogElement ): () => void {
	const page = dialog.ownerDocument;
	const opener = page.activeElement as HTMLElement | null;
	const beneath = opener?.closest( 'dialog' );
	const fallback = beneath ? ( openers.get( beneath ) ?? null ) : opener;
	openers.set( dialog, fallback );

	return () => {
		if ( beneath && ! beneath.open ) {
			fallback?.focus( { preventScroll: true } );
		}
	};
}
