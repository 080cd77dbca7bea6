/**
 * What WordPress's apiFetch lacks. The instance is shared with other plugins,
 * so this touches only the requests that `request()` has marked as ours.
 */
import apiFetch from '@wordpress/api-fetch';
import type { APIFetchMiddleware, APIFetchOptions } from '@wordpress/api-fetch';
import { addQueryArgs } from '@wordpress/url';
import { inContext } from '../../shared/shop-context';
import { ApiError, toApiError } from './errors';

/** Whose language the answer is in: the shop's, or the logged-in user's. */
export type Locale = 'site' | 'user';
export type MarkedOptions = APIFetchOptions & { vitrin?: Locale };

const STALE_NONCE = 'rest_cookie_invalid_nonce';

async function renewNonce(): Promise< void > {
	const { nonceEndpoint, nonceMiddleware } = apiFetch;
	if ( ! nonceEndpoint || ! nonceMiddleware ) {
		throw new ApiError( 'session_expired' );
	}
	const response = await window.fetch( nonceEndpoint ).catch( () => {
		throw new ApiError( 'fetch_error' );
	} );
	// admin-ajax has no nonce for someone who has been logged out.
	if ( ! response.ok ) {
		throw new ApiError( 'session_expired' );
	}
	nonceMiddleware.nonce = await response.text();
}

export const middleware: APIFetchMiddleware = async (
	marked: MarkedOptions,
	next
) => {
	const { vitrin: locale, ...options } = marked;
	if ( ! locale ) {
		return next( marked );
	}
	const send = async () => {
		try {
			return await next( {
				...options,
				...( options.path && {
					path: inContext(
						addQueryArgs( options.path, { _locale: locale } )
					),
				} ),
				...( options.url && { url: inContext( options.url ) } ),
			} );
		} catch ( thrown ) {
			throw options.signal?.aborted ? thrown : await toApiError( thrown );
		}
	};
	const isStale = ( error: unknown ) =>
		error instanceof ApiError && error.code === STALE_NONCE;

	try {
		return await send();
	} catch ( error ) {
		if ( ! isStale( error ) ) {
			throw error;
		}
	}
	await renewNonce();
	// Change the error's code. With the original one, apiFetch would retry for ever.
	return send().catch( ( error ) => {
		throw isStale( error ) ? new ApiError( 'session_expired' ) : error;
	} );
};
