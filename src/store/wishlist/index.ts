/** The saved products: a guest's in the browser, and a customer's on the server. */
import { createReduxStore } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import { ApiError, messageOf } from '../api/errors';
import { request } from '../api/request';
import { changeGuestList, readGuestList } from './guest-list';
import type { Saved } from './guest-list';

const LIMIT = 500;

/** `items` is null until a customer's list has arrived. */
type State = {
	readonly items: readonly Saved[] | null;
	readonly error: string;
};
type Action = { type: 'SET_WISHLIST'; state: Partial< State > };
type Context = {
	dispatch: ( action: Action ) => void;
	select: { getItems: () => readonly Saved[] | null };
};

const set = ( state: Partial< State > ): Action => ( {
	type: 'SET_WISHLIST',
	state,
} );

export function createWishlistStore( isCustomer: boolean ) {
	let last: Promise< unknown > = Promise.resolve();
	let waiting = 0;

	/** One request at a time, and only the last reply is shown, so the hearts never jump back. */
	function ask(
		{ dispatch }: Context,
		data?: { add: number[]; remove?: number[] }
	): Promise< Saved[] > {
		waiting++;
		const reply = last.then( async () => {
			try {
				const { items } = await request< { items: Saved[] } >( {
					path: '/vitrin/v1/wishlist',
					method: data ? 'POST' : 'GET',
					data,
					keepalive: !! data,
				} );
				if ( ! Array.isArray( items ) ) {
					throw new ApiError( 'unknown_error' );
				}
				if ( waiting === 1 ) {
					dispatch( set( { items, error: '' } ) );
				}
				return items;
			} finally {
				waiting--;
			}
		} );
		last = reply.catch( () => {} );
		return reply;
	}

	/** Gives why it failed, or nothing. */
	const change =
		( add: Saved[], remove: number[] ) =>
		async ( context: Context ): Promise< string > => {
			const { dispatch, select } = context;
			const before = select.getItems() ?? [];
			const gone = [ ...remove, ...add.map( ( { id } ) => id ) ];
			const items = [
				...add,
				...before.filter( ( { id } ) => ! gone.includes( id ) ),
			];

			if ( add.length && items.length > LIMIT ) {
				return sprintf(
					/* translators: %d: a number. */
					__( 'A wishlist can have at most %d products.', 'vitrin' ),
					LIMIT
				);
			}
			if ( ! isCustomer ) {
				const isKept = changeGuestList( add, remove );
				dispatch( set( { items: readGuestList() } ) );
				return isKept
					? ''
					: __(
							'Your browser does not let this shop keep a wishlist. Log in to save products.',
							'vitrin'
						);
			}

			dispatch( set( { items } ) );
			try {
				await ask( context, {
					add: add.map( ( { id } ) => id ),
					remove,
				} );
				return '';
			} catch ( error ) {
				// The write may have gone through, so the server is asked.
				dispatch( set( { items: before } ) );
				ask( context ).catch( () => {} );
				return messageOf( error );
			}
		};

	const actions = {
		save: ( item: Saved ) => change( [ item ], [] ),
		remove: ( ids: number[] ) => change( [], ids ),

		/** For a customer, this also moves what was saved as a guest into the account. */
		refresh: () => async ( context: Context ) => {
			if ( ! isCustomer ) {
				context.dispatch( set( { items: readGuestList() } ) );
				return;
			}
			try {
				const room = LIMIT - ( await ask( context ) ).length;
				const add = readGuestList()
					.slice( 0, Math.max( 0, room ) )
					.map( ( { id } ) => id );
				if ( add.length ) {
					await ask( context, { add } );
					changeGuestList( [], add );
				}
			} catch ( error ) {
				// A page that Back restores after logging out must not go on showing the list.
				const isLoggedOut =
					error instanceof ApiError &&
					[ 'session_expired', 'rest_forbidden' ].includes(
						error.code
					);
				context.dispatch(
					set( {
						error: messageOf( error ),
						...( isLoggedOut && { items: null } ),
					} )
				);
			}
		},
	};

	return createReduxStore( 'vitrin/wishlist', {
		reducer: (
			state: State = {
				items: isCustomer ? null : readGuestList(),
				error: '',
			},
			action: Action
		): State =>
			action.type === 'SET_WISHLIST'
				? { ...state, ...action.state }
				: state,
		actions,
		selectors: {
			getItems: ( state: State ) => state.items,
			getLoadError: ( state: State ) => state.error,
		},
	} );
}

export const wishlistStore = createWishlistStore(
	!! readConfig().wishlist?.isCustomer
);
