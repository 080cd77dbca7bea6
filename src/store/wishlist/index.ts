/** The saved products: a guest's in the browser, and a customer's on the server. */
import { createReduxStore } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import { LIMIT, keyOf } from '../../shared/saved-items';
import type { Saved } from '../../shared/saved-items';
import { changeList, markItem, readList } from '../../shared/stored-lists';
import { ApiError, messageOf } from '../api/errors';
import { request } from '../api/request';

/** The lists are null until a customer's has arrived. */
type State = {
	readonly saved: readonly Saved[] | null;
	/** Those of `saved` that the shop shows. */
	readonly items: readonly Saved[] | null;
	/** How many of a guest's items the account had no room for. They stay in the browser. */
	readonly unmoved: number;
	readonly error: string;
};
type Action = { type: 'SET_WISHLIST'; state: Partial< State > };
type Context = {
	dispatch: ( action: Action ) => void;
	select: { getSaved: () => State[ 'saved' ] };
};

const listOf = ( saved: State[ 'saved' ] ) => ( {
	saved,
	items: saved?.filter( ( { isHidden } ) => ! isHidden ) ?? null,
} );

const set = ( state: Partial< State > ): Action => ( {
	type: 'SET_WISHLIST',
	state,
} );

function without( items: readonly Saved[], others: readonly Saved[] ) {
	const keys = new Set( others.map( keyOf ) );
	return items.filter( ( item ) => ! keys.has( keyOf( item ) ) );
}

/**
 * The route reads a bare ID as that product in every choice. A trailing colon means only the item without a
 * choice.
 */
const exactKey = ( item: Saved ) =>
	item.choice ? keyOf( item ) : `${ item.id }:`;

export function createWishlistStore( isCustomer: boolean ) {
	let last: Promise< unknown > = Promise.resolve();
	let waiting = 0;

	/** One request at a time, and only the last reply is shown, so the hearts never jump back. */
	function ask(
		{ dispatch }: Context,
		add: Saved[] = [],
		remove: Saved[] = []
	): Promise< Saved[] > {
		const isWrite = add.length + remove.length > 0;
		waiting++;
		const reply = last.then( async () => {
			try {
				const { items, hidden } = await request< {
					items?: Saved[];
					hidden?: Saved[];
				} >( {
					path: '/vitrin/v1/wishlist',
					...( isWrite && {
						method: 'POST',
						data: {
							add: add.map( keyOf ),
							remove: remove.map( exactKey ),
						},
						keepalive: true,
					} ),
				} );
				if ( ! Array.isArray( items ) || ! Array.isArray( hidden ) ) {
					throw new ApiError( 'unknown_error' );
				}
				const saved = [
					...items,
					...hidden.map( ( item ) => ( {
						...item,
						isHidden: true,
					} ) ),
				];
				if ( waiting === 1 ) {
					dispatch( set( { ...listOf( saved ), error: '' } ) );
				}
				return saved;
			} finally {
				waiting--;
			}
		} );
		last = reply.catch( () => {} );
		return reply;
	}

	/** Gives why it failed, or nothing. */
	async function change(
		context: Context,
		add: Saved[],
		remove: Saved[]
	): Promise< string > {
		const { dispatch, select } = context;
		const before = select.getSaved();
		const after = [
			...add,
			...without( before ?? [], [ ...add, ...remove ] ),
		];

		if ( add.length && after.length > LIMIT ) {
			return sprintf(
				/* translators: %d: a number. */
				__( 'A wishlist can have at most %d products.', 'vitrin' ),
				LIMIT
			);
		}
		if ( ! isCustomer ) {
			const isKept = changeList( 'wishlist', add, remove );
			dispatch( set( listOf( readList( 'wishlist' ) ) ) );
			return isKept
				? ''
				: __(
						'Your browser does not let this shop keep a wishlist. Log in to save products.',
						'vitrin'
					);
		}

		dispatch( set( listOf( after ) ) );
		try {
			await ask( context, add, remove );
			return '';
		} catch ( error ) {
			// The write may have gone through, so the server is asked.
			dispatch( set( listOf( before ) ) );
			ask( context ).catch( () => {} );
			return messageOf( error );
		}
	}

	const actions = {
		save:
			( ...items: Saved[] ) =>
			( context: Context ) =>
				change( context, items, [] ),

		/** An ID removes that product or variation in every choice. */
		remove: ( items: ( Saved | number )[] ) => ( context: Context ) =>
			change(
				context,
				[],
				items.flatMap( ( item ) =>
					typeof item === 'number'
						? [
								{ id: item, productId: item },
								...( context.select.getSaved() ?? [] ).filter(
									( { id, choice } ) => choice && id === item
								),
							]
						: item
				)
			),

		/** Notes which of a guest's items the shop hides. A customer's list says so itself. */
		markHidden:
			( byKey: [ string, boolean ][] ) => ( context: Context ) => {
				if ( ! isCustomer ) {
					byKey.forEach( ( mark ) =>
						markItem( 'wishlist', ...mark )
					);
					context.dispatch( set( listOf( readList( 'wishlist' ) ) ) );
				}
			},

		/** For a customer, this also moves what was saved as a guest into the account. */
		refresh: () => async ( context: Context ) => {
			if ( ! isCustomer ) {
				context.dispatch( set( listOf( readList( 'wishlist' ) ) ) );
				return;
			}
			try {
				const saved = await ask( context );
				const inBrowser = readList( 'wishlist' );
				const lacking = without( inBrowser, saved );
				const room = Math.max( 0, LIMIT - saved.length );
				if ( lacking.length && room ) {
					await ask( context, lacking.slice( 0, room ) );
				}
				const unmoved = lacking.slice( room );
				changeList( 'wishlist', [], without( inBrowser, unmoved ) );
				context.dispatch( set( { unmoved: unmoved.length } ) );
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
						...( isLoggedOut && listOf( null ) ),
					} )
				);
			}
		},
	};

	return createReduxStore( 'vitrin/wishlist', {
		reducer: (
			state: State = {
				...listOf( isCustomer ? null : readList( 'wishlist' ) ),
				unmoved: 0,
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
			getSaved: ( state: State ) => state.saved,
			getUnmoved: ( state: State ) => state.unmoved,
			getLoadError: ( state: State ) => state.error,
		},
	} );
}

export const wishlistStore = createWishlistStore(
	!! readConfig().wishlist?.isCustomer
);
