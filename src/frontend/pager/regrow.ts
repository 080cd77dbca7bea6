import { emit } from '../../shared/events';
import { itemsOf } from '../../shared/list-items';
import {
	isReturning,
	pagesOf,
	snapshotOf,
	visitType,
} from '../../shared/list-snapshots';
import { fetchPages } from './join-pages';

const gistOf = ( item: HTMLElement ) =>
	[
		item.dataset.productId ?? item.dataset.postId,
		item.querySelector( 'img' )?.getAttribute( 'src' ),
		item.textContent,
	].join();

/**
 * Fetches the pages that a list had when the shopper left it. After a reload it is painted
 * from a copy, but a reload is also how one asks for today's prices and stock.
 */
export async function regrow( list: HTMLElement ): Promise< void > {
	const had = isReturning() && snapshotOf( list );
	const isPainted = !! list.dataset.grown;
	if ( ! had || ( isPainted && visitType() !== 'reload' ) ) {
		return;
	}

	const shown = pagesOf( list ).join();
	// On a failure the list stays as it is, and its controls still lead to the other pages.
	const fresh = await fetchPages(
		had.pages,
		list.dataset.vitrinList ?? ''
	).catch( () => null );
	const hasMovedOn =
		! list.isConnected ||
		list.matches( '[aria-busy]' ) ||
		!! list.querySelector( '[aria-busy]' ) ||
		pagesOf( list ).join() !== shown;
	if ( ! fresh || hasMovedOn ) {
		return;
	}

	const top = isPainted ? window.scrollY : had.top;
	const focused = itemsOf( list ).findIndex( ( item ) =>
		item.matches( ':focus-within' )
	);
	// A card that has not changed stays, so that tracking does not count it as seen again.
	const old = new Map(
		itemsOf( list ).map( ( item ) => [ gistOf( item ), item ] )
	);
	for ( const item of itemsOf( fresh ) ) {
		item.replaceWith( old.get( gistOf( item ) ) ?? item );
	}
	list.replaceWith( fresh );
	window.vitrin.scan( fresh );
	window.scrollTo( { top, behavior: 'instant' } );

	const items = itemsOf( fresh );
	items[ focused ]
		?.querySelector< HTMLElement >( 'a[href]:not([tabindex])' )
		?.focus( { preventScroll: true } );
	emit( 'vitrin:list-changed', { list: fresh, items, reason: 'page' } );
}
