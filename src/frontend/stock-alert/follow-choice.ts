/**
 * Opens the stock alert's form on the sold-out variation that is chosen. It is part of the product form's script, so
 * that a shopper who never uses the alert fetches nothing for it.
 */
import { listen } from '../../shared/events';

export function followChoiceWithAlerts(): void {
	listen( 'vitrin:variation-changed', ( { form, productId, variation } ) => {
		for ( const box of document.querySelectorAll< HTMLDetailsElement >(
			`details.vitrin-alert[data-product="${ productId }"]`
		) ) {
			if ( box.closest( 'dialog' ) !== form.closest( 'dialog' ) ) {
				continue;
			}
			const choice = new FormData( form );
			const isSoldOut = variation?.vitrin.left === 0;
			const lists = [ ...box.querySelectorAll( 'select' ) ];
			for ( const list of lists ) {
				const value = choice.get( list.dataset.field ?? '' );
				list.value = isSoldOut ? String( value ) : '';
				// The page may be older than the stock, and lack this value.
				list.selectedIndex = Math.max( 0, list.selectedIndex );
			}
			// With every variation sold out no option is required, and the form stays open.
			box.open = isSoldOut || ! lists.some( ( list ) => list.required );
			box.querySelector( '.vitrin-alert__status' )?.replaceChildren();
		}
	} );
}
