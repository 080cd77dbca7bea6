import { __ } from '@wordpress/i18n';
import { htmlToText } from '../../shared/html-to-text';

/** A failed request, with a message that can be shown as it is. */
export class ApiError extends Error {
	constructor(
		readonly code: string,
		message: string = ownMessage( code ),
		readonly data: unknown = undefined,
		readonly headers: Headers | undefined = undefined
	) {
		super( message );
	}
}

const OWN_CODES = [ 'invalid_json', 'fetch_error', 'post_process', 'timeout' ];

// apiFetch's own codes and texts differ between WordPress versions, so these are ours.
function ownMessage( code: string ): string {
	switch ( code ) {
		case 'invalid_json':
			return __( 'The response is not a valid JSON response.', 'vitrin' );
		case 'fetch_error':
			return __( 'You are probably offline.', 'vitrin' );
		case 'post_process':
			return __(
				'Media upload failed. If this is a photo or a large image, please scale it down and try again.',
				'vitrin'
			);
		case 'timeout':
			return __(
				'The shop took too long to answer. Please try again.',
				'vitrin'
			);
		case 'session_expired':
			return __(
				'Your session has expired. Please reload the page and try again.',
				'vitrin'
			);
		default:
			return __( 'An unknown error occurred.', 'vitrin' );
	}
}

/** Whatever apiFetch rejected with, as an ApiError. */
export async function toApiError(
	thrown: unknown,
	headers?: Headers
): Promise< ApiError > {
	if ( thrown instanceof ApiError ) {
		return thrown;
	}
	if ( thrown instanceof Response ) {
		const body: unknown = await thrown
			.json()
			.catch( () => ( { code: 'invalid_json' } ) );
		return toApiError( body, thrown.headers );
	}
	const { code, message, data } = ( thrown ?? {} ) as Record<
		string,
		unknown
	>;
	const name = code === 'offline_error' ? 'fetch_error' : code;
	if ( typeof name === 'string' && OWN_CODES.includes( name ) ) {
		return new ApiError( name );
	}
	const text = typeof message === 'string' ? htmlToText( message ) : '';
	return typeof name === 'string' && text
		? new ApiError( name, text, data, headers )
		: new ApiError( 'unknown_error' );
}

export function messageOf( error: unknown ): string {
	return error instanceof ApiError
		? error.message
		: ownMessage( 'unknown_error' );
}
