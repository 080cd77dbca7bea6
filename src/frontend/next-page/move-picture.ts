/**
 * The card's half of the view transition to the gallery. The page asks for a transition only once a card is clicked, and
 * only that card's picture is named, however often the product is on the page.
 */
import { closest, isPlainClick } from '../../shared/clicks';

const MARK = 'data-vitrin-leaving';

const style = document.createElement( 'style' );
style.media = '(prefers-reduced-motion:no-preference)';
style.textContent = `@view-transition{navigation:auto}:root{view-transition-name:none}[${ MARK }]{view-transition-name:vitrin-picture}`;

function stay() {
	style.remove();
	document.querySelector( `[${ MARK }]` )?.removeAttribute( MARK );
}

export function movePicture( links: string ): void {
	// Before tracking holds the click for its tags.
	document.addEventListener( 'click', ( event ) => {
		const picture = closest( event, links )
			?.closest( '.vitrin-card' )
			?.querySelector( '.vitrin-card__picture' );
		stay();
		if ( picture && isPlainClick( event ) ) {
			picture.setAttribute( MARK, '' );
			document.head.append( style );
			// Applies the style now. A prerendered page would be shown before the next frame does.
			picture.getBoundingClientRect();
		}
	} );
	window.addEventListener( 'pageshow', stay );
	// This page's half always ends as skipped, which Safari would report as an error.
	window.addEventListener( 'pageswap', ( { viewTransition } ) =>
		viewTransition?.ready.catch( () => {} )
	);
}
