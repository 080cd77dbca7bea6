import { ApiError } from './errors';
import { request } from './request';

export const findList = ( root: ParentNode, key: string ) =>
	root.querySelector< HTMLElement >( `[data-vitrin-list="${ key }"]` );

/**
 * A list as another address has it, in a document with what else was asked for: see `includes/storefront/Lists/ListResponder.php`.
 */
export async function fetchList(
	address: string,
	key: string,
	{ part = key, signal }: { part?: string; signal?: AbortSignal } = {}
): Promise< HTMLElement > {
	const url = new URL( address, window.location.href );
	url.hash = '';
	url.search += `${ url.search ? '&' : '' }vitrin-part=${ part }&_locale=site`;

	const response = await request< Response >( {
		url: url.href,
		parse: false,
		headers: { Accept: 'text/html' },
		signal,
	} );
	const list = findList(
		new window.DOMParser().parseFromString(
			await response.text(),
			'text/html'
		),
		key
	);
	if ( ! list ) {
		throw new ApiError( 'unknown_error' );
	}
	return list;
}
