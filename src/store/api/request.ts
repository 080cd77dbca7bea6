import apiFetch from '@wordpress/api-fetch';
import type { APIFetchOptions } from '@wordpress/api-fetch';
import { ApiError } from './errors';
import { unlessLeft } from './leaving';
import { middleware } from './middleware';
import type { Locale, MarkedOptions } from './middleware';

const TIMEOUT = 30000;

apiFetch.use( middleware );

export type RequestOptions = APIFetchOptions & {
	/** `site` by default. The editor and admin pass `user`. */
	locale?: Locale;
};

/** An answer can stall or break off after its headers, and the time limit must cover that too. */
async function whole< Reply >( reply: Reply ): Promise< Reply > {
	if ( reply instanceof Response ) {
		await reply
			.clone()
			.arrayBuffer()
			.catch( () => {
				throw new ApiError( 'fetch_error' );
			} );
	}
	return reply;
}

/** Every request of ours. It rejects with an ApiError, unless its own signal aborted it. */
export function request< Reply >( {
	locale = 'site',
	...options
}: RequestOptions ): Promise< Reply > {
	const marked: MarkedOptions = { ...options, vitrin: locale };
	return new Promise( ( resolve, reject ) => {
		// After the time limit we stop waiting but do not abort, as the server would finish a write anyway.
		// An upload has no limit.
		const isUpload =
			options.body instanceof FormData &&
			[ ...options.body.values() ].some(
				( value ) => value instanceof File && value.size
			);
		const timer = isUpload
			? undefined
			: setTimeout( () => reject( new ApiError( 'timeout' ) ), TIMEOUT );
		const reply = ( apiFetch( marked ) as Promise< Reply > ).then( whole );
		unlessLeft( reply, options.keepalive )
			.then( resolve, reject )
			.finally( () => clearTimeout( timer ) );
	} );
}
