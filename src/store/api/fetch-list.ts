import { ApiError } from './errors';
import { request } from './request';

export type PartOptions = {
	/** Added to the address. */
	params?: Record< string, string >;
	signal?: AbortSignal;
};

export const findList = ( root: ParentNode, key: string ) =>
	root.querySelector< HTMLElement >( `[data-vitrin-list="${ key }"]` );

/** Some of the blocks of an address's page: see `includes/storefront/Lists/ListResponder.php`. */
export async function fetchPart(
	address: string,
	part: string,
	{ params, signal }: PartOptions = {}
): Promise< Document > {
	const url = new URL( address, window.location.href );
	const added = { 'vitrin-part': part, ...params, _locale: 'site' };
	url.hash = '';
	url.search += `${ url.search ? '&' : '' }${ new URLSearchParams( added ) }`;

	const response = await request< Response >( {
		url: url.href,
		parse: false,
		headers: { Accept: 'text/html' },
		signal,
	} );
	return new window.DOMParser().parseFromString(
		await response.text(),
		'text/html'
	);
}

/** A list as another address has it, in a document with whatever else was asked for. */
export async function fetchList(
	address: string,
	key: string,
	options?: PartOptions
): Promise< HTMLElement > {
	const list = findList( await fetchPart( address, key, options ), key );
	if ( ! list ) {
		throw new ApiError( 'unknown_error' );
	}
	return list;
}
