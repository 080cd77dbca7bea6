/** WooCommerce's review form opens and closes on its title. */
import './review-form.scss';

const toggleButton = () =>
	document.querySelector( '.vitrin-tabs__review-toggle' );

export function openReviewForm(): void {
	toggleButton()?.setAttribute( 'aria-expanded', 'true' );
}

export function foldReviewForm( root: HTMLElement ): void {
	const title = root.querySelector( '#reply-title' );
	if ( ! title || ! root.querySelector( '#commentform' ) ) {
		return;
	}
	const button = Object.assign( document.createElement( 'button' ), {
		type: 'button',
		className: 'vitrin-tabs__review-toggle',
	} );
	button.setAttribute( 'aria-controls', 'commentform' );
	button.setAttribute( 'aria-expanded', 'false' );
	button.addEventListener( 'click', () =>
		button.setAttribute(
			'aria-expanded',
			String( button.getAttribute( 'aria-expanded' ) !== 'true' )
		)
	);
	// The `small` is WordPress's "Cancel reply" link, which cannot go inside a button.
	button.append(
		...[ ...title.childNodes ].filter(
			( node ) => node.nodeName !== 'SMALL'
		)
	);
	title.prepend( button );
}
