/**
 * Talks to the server one request at a time. WooCommerce saves the whole session at the
 * end of any cart request, so two at once, even a read beside a write, can lose a change.
 */
import type { Cart, Line, LineChange } from '../../shared/cart';
import { emit } from '../../shared/events';
import type { Events } from '../../shared/events';
import { messageOf } from '../api/errors';
import { createCartApi } from './cart-api';
import type { CartApi, CartReply } from './cart-api';
import { lineChanges } from './line-changes';
import type { Action } from './reducer';

export type Store = {
	dispatch: ( action: Action ) => void;
	select: {
		getCart: () => Cart | null;
		getLine: ( key: string ) => Line | undefined;
		getQuantity: ( key: string ) => number | undefined;
		isLineMoving: ( key: string ) => boolean;
	};
};

export type Write = Pick<
	Events[ 'vitrin:cart-changed' ],
	'action' | 'source'
> & {
	/** Makes the change, and gives the cart after it. */
	perform: ( api: CartApi ) => Promise< CartReply >;
	removedKey?: string;
	/** Tried while no cart has been read. It makes the change to an empty cart in one request, or gives null. */
	performFirst?: ( api: CartApi ) => Promise< CartReply | null >;
};

export type Outcome =
	{ ok: true; changes: LineChange[] } | { ok: false; message: string };

export function createConversation() {
	const api = createCartApi();
	let last: Promise< unknown > = Promise.resolve();
	let waitingRead: Promise< void > | null = null;
	let failures = 0;

	function inTurn< Result >(
		task: () => Promise< Result >
	): Promise< Result > {
		const result = last.then( task );
		last = result.catch( () => {} );
		return result;
	}

	function receive(
		{ dispatch }: Store,
		reply: CartReply,
		removedKey?: string
	) {
		dispatch( { type: 'RECEIVE_CART', cart: reply.cart, removedKey } );
		emit( 'vitrin:cart-received', reply );
	}

	function read( store: Store ): Promise< void > {
		waitingRead ??= inTurn( async () => {
			waitingRead = null;
			store.dispatch( { type: 'SET_LOAD_ERROR', message: null } );
			try {
				receive( store, await api.read() );
			} catch ( error ) {
				store.dispatch( {
					type: 'SET_LOAD_ERROR',
					message: messageOf( error ),
				} );
			}
		} );
		return waitingRead;
	}

	async function send(
		store: Store,
		{ perform, performFirst, removedKey, ...cause }: Write
	): Promise< Outcome > {
		try {
			const isUnread = ! store.select.getCart();
			const first = isUnread ? await performFirst?.( api ) : null;
			// The first read brings the nonce, and the cart to compare the reply with.
			if ( isUnread && ! first ) {
				receive( store, await api.read() );
			}
			const before = store.select.getCart();
			const reply = first ?? ( await perform( api ) );
			const changes = lineChanges( before, reply.cart );
			receive( store, reply, removedKey );
			emit( 'vitrin:cart-changed', {
				...cause,
				cart: reply.cart,
				changes,
			} );
			return { ok: true, changes };
		} catch ( error ) {
			failures++;
			// The write may have gone through, or have been refused because our cart is out of date.
			read( store );
			return { ok: false, message: messageOf( error ) };
		}
	}

	return {
		read,

		/** The task runs when its turn comes, so it can decide then what to send. */
		async write< Result >(
			store: Store,
			task: (
				submit: ( write: Write ) => Promise< Outcome >
			) => Promise< Result >
		): Promise< Result > {
			store.dispatch( { type: 'COUNT_WRITE', by: 1 } );
			try {
				return await inTurn( () =>
					task( ( write ) => send( store, write ) )
				);
			} finally {
				store.dispatch( { type: 'COUNT_WRITE', by: -1 } );
			}
		},

		/** Waits for what is under way, and tells whether all of it went through. */
		async settle(): Promise< boolean > {
			const failuresBefore = failures;
			await last;
			return failures === failuresBefore;
		},
	};
}
