import { itemsOf } from '../../shared/list-items';
import { pagesOf } from '../../shared/list-snapshots';
import { fetchList } from '../../store/api/fetch-list';
import type { PartOptions } from '../../store/api/fetch-list';

export type Direction = 'next' | 'previous';

export const CONTROLS = {
	next: '.vitrin-pager',
	previous: '.vitrin-pager-before',
};

const idOf = ( { dataset }: HTMLElement ) =>
	dataset.productId ?? dataset.postId;

/** Moves a page's items and its control into a list, and gives the items. */
export function joinPage(
	list: HTMLElement,
	page: HTMLElement,
	direction: Direction
): HTMLElement[] {
	// Something published between two loads pushes an item on to the next page.
	const known = new Set( itemsOf( list ).map( idOf ) );
	const items = itemsOf( page ).filter(
		( item ) => ! known.has( idOf( item ) )
	);
	const isNext = direction === 'next';

	list.querySelector( '[data-vitrin-items]' )?.[
		isNext ? 'append' : 'prepend'
	]( ...items );
	list.querySelector( CONTROLS[ direction ] )?.replaceWith(
		page.querySelector( CONTROLS[ direction ] ) ?? ''
	);
	list.dataset.grown = ( isNext ? [ list, page ] : [ page, list ] )
		.flatMap( pagesOf )
		.join( ' ' );
	if ( ! isNext ) {
		list.dataset.before = page.dataset.before;
		// Only the first page has them.
		list.prepend( page.querySelector( '.vitrin-subcategories' ) ?? '' );
	}
	return items;
}

/** Several pages of a list as they are today, joined. `params` go with the request for the first. */
export async function fetchPages(
	[ first = '', ...further ]: string[],
	key: string,
	{ params, signal }: PartOptions = {}
): Promise< HTMLElement > {
	const [ list, ...pages ] = await Promise.all( [
		fetchList( first, key, { params, signal } ),
		...further.map( ( address ) => fetchList( address, key, { signal } ) ),
	] );
	pages.forEach( ( page ) => joinPage( list, page, 'next' ) );
	return list;
}
