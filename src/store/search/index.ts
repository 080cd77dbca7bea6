/** The suggestions for what a shopper has typed, and their recent searches. */
import { createReduxStore } from '@wordpress/data';
import { addQueryArgs } from '@wordpress/url';
import { readStored, writeStored } from '../../shared/browser-storage';
import { shopContext } from '../../shared/shop-context';
import { siteName } from '../../shared/site-name';
import { ApiError, messageOf } from '../api/errors';
import { request } from '../api/request';

const RECENT_KEY = [ siteName( 'vitrin_searches' ), shopContext().language ]
	.filter( Boolean )
	.join( ':' );
const MOST_RECENT = 5;

/** `parts` is the name in pieces, of which every other one is a match. */
export type Match = { id: number; value: string; url: string; parts: string[] };

export type Reply = {
	suggestions: ( Match & {
		thumbnail: string;
		price: string;
		isSoldOut?: boolean;
		item?: object;
	} )[];
	categories: Match[];
	pages: Match[];
	corrected: string | null;
	/** The words that were left out, since nothing had them with the others. */
	dropped: string[];
	/** Of the results page. */
	url: string;
};

export type Search = {
	/** What the reply or error is about. The last one stays while the next is loading. */
	query: string;
	reply: Reply | null;
	error: string;
	isLoading: boolean;
};

type State = { readonly search: Search; readonly recent: readonly string[] };
type Action =
	| { type: 'SET_SEARCH'; search: Partial< Search > }
	| { type: 'SET_RECENT'; recent: string[] };
type Context = { dispatch: ( action: Action ) => void };

const NONE: Search = { query: '', reply: null, error: '', isLoading: false };

function storedRecent(): string[] {
	const stored = readStored( RECENT_KEY );
	return ( Array.isArray( stored ) ? stored : [] )
		.filter( ( each ) => typeof each === 'string' )
		.slice( 0, MOST_RECENT );
}

function reducer(
	state: State = { search: NONE, recent: storedRecent() },
	action: Action
): State {
	switch ( action.type ) {
		case 'SET_SEARCH':
			return { ...state, search: { ...state.search, ...action.search } };
		case 'SET_RECENT':
			return { ...state, recent: action.recent };
		default:
			return state;
	}
}

export function createSearchStore() {
	let latest: AbortController | undefined;

	const setRecent =
		( recent: string[] ) =>
		( { dispatch }: Context ) => {
			writeStored( RECENT_KEY, recent.length ? recent : null );
			dispatch( { type: 'SET_RECENT', recent } );
		};

	const actions = {
		/** Overtakes any earlier request, whose reply is then never shown. */
		suggest:
			( query: string, category = '' ) =>
			async ( { dispatch }: Context ) => {
				latest?.abort();
				const { signal } = ( latest = new AbortController() );
				const set = ( search: Partial< Search > ) =>
					signal.aborted ||
					dispatch( { type: 'SET_SEARCH', search } );

				set( { isLoading: true } );
				try {
					const reply = await request< Reply >( {
						path: addQueryArgs( '/vitrin/v1/search', {
							query,
							category: category || undefined,
						} ),
						signal,
					} );
					if ( ! Array.isArray( reply?.suggestions ) ) {
						throw new ApiError( 'unknown_error' );
					}
					set( { ...NONE, query, reply } );
				} catch ( error ) {
					set( { ...NONE, query, error: messageOf( error ) } );
				}
			},
		clear:
			() =>
			( { dispatch }: Context ) => {
				latest?.abort();
				dispatch( { type: 'SET_SEARCH', search: NONE } );
			},
		remember: ( query: string ) =>
			setRecent(
				[
					query,
					...storedRecent().filter(
						( other ) => other.toLowerCase() !== query.toLowerCase()
					),
				]
					.filter( Boolean )
					.slice( 0, MOST_RECENT )
			),
		forgetRecent: () => setRecent( [] ),

		/** Adds a search to the owner's report. The shopper need not know if that fails. */
		count: ( query: string ) => () =>
			request( {
				path: '/vitrin/v1/search-count',
				method: 'POST',
				data: { query },
				keepalive: true,
			} ).catch( () => {} ),
	};

	return createReduxStore( 'vitrin/search', {
		reducer,
		actions,
		selectors: {
			getSearch: ( state: State ) => state.search,
			getRecent: ( state: State ) => state.recent,
		},
	} );
}

export const searchStore = createSearchStore();
