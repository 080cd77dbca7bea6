/** The quick view's ways to the product's page. */
import { __ } from '@wordpress/i18n';

/**
 * Points the links at the address. A variation can bring a plugin's fields, such as a back-in-stock form,
 * whose script is only on the product's page: a link takes their place.
 */
export function leadToPage( root: HTMLElement, address: string ): void {
	for ( const fact of root.querySelectorAll( '[data-shows]' ) ) {
		const field = fact.querySelector( 'input, select, textarea' );
		[ ...fact.children ]
			.find( ( child ) => child.contains( field ) )
			?.replaceWith(
				Object.assign( document.createElement( 'a' ), {
					className:
						'vitrin-buy__onward vitrin-button vitrin-button--outline',
					textContent: __( 'Go to the product', 'vitrin' ),
				} )
			);
	}
	root.closest( '.vitrin-quick-view' )
		?.querySelectorAll( '.vitrin-buy__onward, .vitrin-quick-view__link' )
		.forEach( ( link ) => link.setAttribute( 'href', address ) );
}
