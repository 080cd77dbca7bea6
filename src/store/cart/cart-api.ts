/** WooCommerce's Store API cart, and the nonce that its writes need. */
import apiFetch from '@wordpress/api-fetch';
import type { Cart } from '../../shared/cart';
import { cartQuery } from '../../shared/early-cart';
import type { FirstAdd, NewItem, PostReply } from '../../shared/early-cart';
import { ApiError, toApiError } from '../api/errors';
import { request } from '../api/request';

export type CartReply = { cart: Cart; hash: string };

const NONCE_ERRORS = [
	'woocommerce_rest_missing_nonce',
	'woocommerce_rest_invalid_nonce',
];

/** The writes that jQuery's listeners are told of, with WooCommerce's cart fragments. */
const ANNOUNCED = [ '/add-item', '/remove-item' ];

const isStale = ( error: unknown ) =>
	error instanceof ApiError && NONCE_ERRORS.includes( error.code );

/** The starter's request, as `request()` would have given it. */
async function adopt( sent: Promise< Response | string > ) {
	const response = await sent;
	if ( typeof response === 'string' ) {
		throw new ApiError( response );
	}
	// The starter reads it too.
	if ( ! response.ok ) {
		throw await toApiError( response.clone() );
	}
	return response.clone();
}

export function createCartApi() {
	let nonce = '';

	function takeNonce( headers?: Headers ) {
		const fresh = headers?.get( 'Nonce' );
		if ( headers && fresh ) {
			nonce = fresh;
			try {
				// Where WooCommerce's middleware is present, it overwrites our header with its own copy.
				(
					apiFetch as { setNonce?: ( from: Headers ) => void }
				 ).setNonce?.( headers );
			} catch {
				// WooCommerce's middleware throws when storage is blocked, but has taken the nonce by then.
			}
		}
	}

	function ask(
		route: string,
		data?: object,
		options: Parameters< typeof cartQuery >[ 0 ] = {}
	) {
		const isAnnounced = ANNOUNCED.includes( route );
		return request< Response >( {
			path: `/wc/store/v1/cart${ route }?${ cartQuery( { isAnnounced, ...options } ) }`,
			parse: false,
			cache: 'no-store',
			// A write that is under way when the shopper leaves the page must still arrive.
			...( data && {
				method: 'POST',
				data,
				headers: { Nonce: nonce },
				keepalive: true,
			} ),
		} );
	}

	async function cartOf( asked: Promise< Response > ): Promise< CartReply > {
		const response = await asked.catch( ( error ) => {
			takeNonce( error instanceof ApiError ? error.headers : undefined );
			throw error;
		} );
		takeNonce( response.headers );

		const cart: Partial< Cart > | null = await response
			.json()
			.catch( () => {
				throw new ApiError( 'invalid_json' );
			} );
		if (
			! Array.isArray( cart?.items ) ||
			! cart.extensions?.vitrin?.coupons
		) {
			throw new ApiError( 'unknown_error' );
		}
		return {
			cart: cart as Cart,
			hash: response.headers.get( 'Cart-Hash' ) ?? '',
		};
	}

	return {
		read: () => cartOf( ask( '' ) ),

		readAfterPost: () =>
			cartOf( ask( '', undefined, { isAnnounced: true } ) ),

		/** An add to an empty cart needs no nonce. It gives null if the server has a cart after all, and asks for one. */
		addFirst: ( item: NewItem, sent: FirstAdd[ 'sent' ] ) =>
			cartOf(
				sent
					? adopt( sent )
					: ask( '/add-item', item, { isFirst: true } )
			).catch( ( error ) =>
				isStale( error ) ? null : Promise.reject( error )
			),

		/** For a form with other plugins' fields, which they look for in `$_POST`. */
		async post( url: string, body: FormData ): Promise< PostReply > {
			body.set( 'vitrin-background', '1' );
			const reply = await request< Partial< PostReply > | null >( {
				url,
				method: 'POST',
				body,
			} );
			if ( ! Array.isArray( reply?.notices ) ) {
				throw new ApiError( 'unknown_error' );
			}
			return reply as PostReply;
		},

		async write( route: string, data: object ): Promise< CartReply > {
			try {
				return await cartOf( ask( route, data ) );
			} catch ( error ) {
				if ( ! isStale( error ) ) {
					throw error;
				}
			}
			// The refusal carried a fresh nonce.
			return cartOf( ask( route, data ) ).catch( ( error ) => {
				throw isStale( error )
					? new ApiError( 'session_expired' )
					: error;
			} );
		},
	};
}

export type CartApi = ReturnType< typeof createCartApi >;
