/** The one pager: further pages by button or by scrolling. */
import { listen } from '../../shared/events';
import { saveLists } from '../../shared/list-snapshots';
import { loadPage } from './load-page';
import { followCategories, showCategory } from './post-categories';
import { regrow } from './regrow';

/** After this many pages in a row it waits for the button, so that the footer can be reached. */
const IN_A_ROW = 5;

const loadedInARow = new WeakMap< Element, number >();
const listOf = ( element: Element ) =>
	element.closest( '[data-vitrin-list]' ) ?? element;

const nearEnd = new IntersectionObserver(
	( entries ) =>
		entries.forEach( ( { isIntersecting, target } ) => {
			const link = target.querySelector< HTMLElement >(
				'.vitrin-pager__more'
			);
			const count = loadedInARow.get( listOf( target ) ) ?? 0;
			if ( isIntersecting && link && count < IN_A_ROW ) {
				// Each pager asks once. After a failure, trying again is up to the shopper.
				nearEnd.unobserve( target );
				loadedInARow.set( listOf( target ), count + 1 );
				loadPage( link, 'next' );
			}
		} ),
	{ rootMargin: '0px 0px 150px' }
);

function arm( pager: Element | null ) {
	if ( pager?.matches( '.vitrin-pager--scroll' ) ) {
		nearEnd.unobserve( pager );
		nearEnd.observe( pager );
	}
}

listen( 'vitrin:list-changed', ( { list, reason } ) => {
	if ( reason === 'filter' ) {
		loadedInARow.delete( list );
		arm( list.querySelector( '.vitrin-pager' ) );
	}
} );
window.addEventListener( 'pagehide', () => {
	// A list that is being replaced belongs to the address before this one, and was saved under that.
	if ( ! document.querySelector( '[data-vitrin-list][aria-busy]' ) ) {
		saveLists();
	}
} );
window.addEventListener( 'popstate', followCategories );

document
	.querySelectorAll< HTMLElement >( '[data-vitrin-list]' )
	.forEach( regrow );
// Back may have been pressed before this script arrived.
followCategories();

window.vitrin.define( 'pager', {
	mount: arm,
	actions: {
		next( link ) {
			loadedInARow.delete( listOf( link ) );
			return loadPage( link, 'next' );
		},
		narrow: showCategory,
		previous: ( link ) => loadPage( link, 'previous' ),
	},
} );
