/** Notes which product a page shows. See `includes/storefront/Grids/RecentlyViewed.php`. */
import { putFirst } from './stored-lists';

export const MOST_VIEWED = 24;

function note() {
	const id =
		document.querySelector< HTMLElement >( '[data-vitrin-view]' )?.dataset
			.vitrinView;
	// A page that is prerendered, or opened in a tab behind, is hidden: the shopper has not seen it yet.
	if ( id && ! document.hidden ) {
		// One more, since a product's page leaves that product out.
		putFirst( 'viewed', id, MOST_VIEWED + 1 );
	}
}

/** Now, and each time that the page comes into sight again, as it does after Back. */
export function noteViews(): void {
	note();
	document.addEventListener( 'visibilitychange', note );
}
