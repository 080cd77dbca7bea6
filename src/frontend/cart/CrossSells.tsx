import { useLayoutEffect, useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';

/** The cards come from the server's card renderer, and the loader handles their buttons. */
export function CrossSells( { html }: { html: string } ) {
	const list = useRef< HTMLUListElement >( null );
	const hadFocus = useRef( false );

	// A card leaves when its product is added, and must not take the focus with it.
	const page = list.current?.ownerDocument;
	hadFocus.current = !! list.current?.contains( page?.activeElement ?? null );
	const dialog = list.current?.closest( 'dialog' );
	useLayoutEffect( () => {
		if ( hadFocus.current && page?.activeElement === page?.body ) {
			dialog
				?.querySelector< HTMLElement >( '.vitrin-line:last-child a' )
				?.focus();
		}
	}, [ html, dialog, page ] );

	return html ? (
		<div className="vitrin-cart__cross-sells">
			<h3 className="vitrin-cart__heading">
				{ __( 'You may also like', 'vitrin' ) }
			</h3>
			<ul ref={ list } dangerouslySetInnerHTML={ { __html: html } } />
		</div>
	) : null;
}
