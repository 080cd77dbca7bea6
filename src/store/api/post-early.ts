import type { PostReply } from '../../shared/early-cart';
import { inContext } from '../../shared/shop-context';

const TIMEOUT = 30000;

const CODES: Record< string, string > = {
	SyntaxError: 'invalid_json',
	TimeoutError: 'timeout',
};

/**
 * Posts a card's form with the browser's own `fetch`, since waiting for apiFetch would take longer than the request. A
 * failure gives its code in `errors.ts`.
 */
export async function postEarly(
	url: string,
	body: FormData
): Promise< PostReply | string > {
	body.set( 'vitrin-background', '1' );
	try {
		const response = await window.fetch( inContext( url ), {
			method: 'POST',
			body,
			keepalive: true,
			signal: AbortSignal.timeout( TIMEOUT ),
		} );
		const reply: Partial< PostReply > | null = await response.json();
		return Array.isArray( reply?.notices )
			? ( reply as PostReply )
			: 'unknown_error';
	} catch ( error ) {
		return CODES[ ( error as Error ).name ] ?? 'fetch_error';
	}
}
