import { addQueryArgs } from '@wordpress/url';
import { ApiError } from './errors';
import { request } from './request';

/**
 * What the shop shows of a stored list's items, with the IDs that it has deleted as `gone`. See
 * `includes/storefront/SavedLists/CardsRoute.php`.
 */
export const fetchCards = < Reply >( ids: string, block?: string ) =>
	request< Reply & { gone: number[] } >( {
		path: addQueryArgs( '/vitrin/v1/wishlist/cards', { ids, block } ),
	} );

/** The same, as the block in this element shows them. */
export async function fetchBlock(
	element: HTMLElement,
	ids: readonly number[]
) {
	const { html, gone } = await fetchCards< { html?: string } >(
		ids.join(),
		element.dataset.block
	);
	if ( typeof html !== 'string' ) {
		throw new ApiError( 'unknown_error' );
	}
	return { html, gone };
}
