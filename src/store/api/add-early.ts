import { readConfig } from '../../shared/config';
import { cartQuery } from '../../shared/early-cart';
import type { NewItem } from '../../shared/early-cart';
import { inContext } from '../../shared/shop-context';

const TIMEOUT = 30000;

/**
 * Sends the first add with the browser's own `fetch`, since waiting for apiFetch would take longer than the request.
 * Where no answer comes, it gives a code of `errors.ts`.
 */
export function addEarly( item: NewItem ): Promise< Response | string > {
	const url = readConfig().cart?.addUrl ?? '';
	const query = cartQuery( { isFirst: true, isAnnounced: true } );
	return window
		.fetch(
			inContext(
				`${ url }${ url.includes( '?' ) ? '&' : '?' }${ query }&_locale=site`
			),
			{
				method: 'POST',
				headers: { 'Content-Type': 'application/json' },
				body: JSON.stringify( item ),
				keepalive: true,
				signal: AbortSignal.timeout( TIMEOUT ),
			}
		)
		.catch( ( { name } ) =>
			name === 'TimeoutError' ? 'timeout' : 'fetch_error'
		);
}
