import { __, sprintf } from '@wordpress/i18n';
import { mayHaveCart } from '../../shared/cart-summary';
import type { FirstAdd, NewItem, PostReply } from '../../shared/early-cart';
import { formatQuantity } from '../../shared/quantity';
import { ApiError } from '../api/errors';
import { uiStore } from '../ui';
import type { Notice } from '../ui';
import { createConversation } from './conversation';
import type { Outcome, Store, Write } from './conversation';

type Context = Store & {
	registry: {
		dispatch: ( store: typeof uiStore ) => {
			showNotice: ( notice: Notice ) => void;
			dismissNotice: () => void;
		};
	};
};

/** Shows why a write failed. */
function reported( { registry }: Context, outcome: Outcome ): Outcome {
	if ( ! outcome.ok ) {
		registry
			.dispatch( uiStore )
			.showNotice( { kind: 'error', text: outcome.message } );
	}
	return outcome;
}

/** WooCommerce fits a new line to its limits without saying so. */
function reportAdjustment(
	{ registry }: Context,
	outcome: Outcome,
	{ id, quantity }: NewItem
) {
	const change = outcome.ok
		? outcome.changes.find( ( { line } ) => line.id === id )
		: undefined;
	if (
		change &&
		quantity &&
		change.difference === change.line.quantity &&
		change.difference !== quantity
	) {
		registry.dispatch( uiStore ).showNotice( {
			kind: 'info',
			text: sprintf(
				/* translators: 1: a product's name, 2: a quantity. */
				__(
					'The quantity of “%1$s” was changed to %2$s to fit its limits.',
					'vitrin'
				),
				change.line.extensions.vitrin.name,
				formatQuantity( change.line.quantity )
			),
		} );
	}
}

export function createActions() {
	const server = createConversation();

	function write( context: Context, request: Write ) {
		context.registry.dispatch( uiStore ).dismissNotice();
		return server.write( context, ( submit ) => submit( request ) );
	}

	async function move( context: Context, key: string, request: Write ) {
		if ( context.select.isLineMoving( key ) ) {
			return;
		}
		context.dispatch( { type: 'SET_MOVING', key, isMoving: true } );
		reported( context, await write( context, request ) );
		context.dispatch( { type: 'SET_MOVING', key, isMoving: false } );
	}

	return {
		refresh: () => ( context: Context ) => server.read( context ),

		/** Resolves when the writes under way have ended: to true if they all went through. */
		settle: () => () => server.settle(),

		/** `isQuiet` leaves it to the caller to show a refusal. `sent` is the request, if the starter has made it. */
		addItem:
			(
				item: NewItem,
				source?: HTMLElement,
				{
					isQuiet = false,
					sent,
				}: { isQuiet?: boolean } & Pick< FirstAdd, 'sent' > = {}
			) =>
			async ( context: Context ) => {
				const outcome = await write( context, {
					action: 'add',
					perform: ( api ) => api.write( '/add-item', item ),
					performFirst: async ( api ) =>
						sent || ! mayHaveCart()
							? api.addFirst( item, sent )
							: null,
					source,
				} );
				reportAdjustment( context, outcome, item );
				return isQuiet ? outcome : reported( context, outcome );
			},

		/** Posts a product's form to WooCommerce's classic handler. The caller shows the notices. */
		postForm:
			( url: string, body: FormData, source?: HTMLElement ) =>
			async ( context: Context ) => {
				const answer: { reply?: PostReply } = {};
				const outcome = await write( context, {
					action: 'add',
					async perform( api ) {
						answer.reply = await api.post( url, body );
						if ( ! answer.reply.added ) {
							throw new ApiError( 'refused' );
						}
						return api.readAfterPost();
					},
					source,
				} );
				return { ...answer, outcome };
			},

		/** Shows at once. Of the values chosen while a write is under way, only the newest is sent. */
		setQuantity:
			( key: string, chosen: number ) => ( context: Context ) => {
				const { dispatch, select, registry } = context;
				registry.dispatch( uiStore ).dismissNotice();
				dispatch( { type: 'WANT_QUANTITY', key, quantity: chosen } );

				return server.write( context, async ( submit ) => {
					const quantity = select.getQuantity( key );
					const line = select.getLine( key );
					if ( line && quantity !== line.quantity ) {
						reported(
							context,
							await submit( {
								action: 'quantity',
								perform: ( api ) =>
									api.write( '/update-item', {
										key,
										quantity,
									} ),
							} )
						);
					}
					if ( select.getQuantity( key ) === quantity ) {
						dispatch( {
							type: 'WANT_QUANTITY',
							key,
							quantity: undefined,
						} );
					}
				} );
			},

		removeLine: ( key: string ) => ( context: Context ) =>
			move( context, key, {
				action: 'remove',
				perform: ( api ) => api.write( '/remove-item', { key } ),
				removedKey: key,
			} ),

		restoreLine: ( key: string ) => ( context: Context ) =>
			move( context, key, {
				action: 'restore',
				perform: ( api ) =>
					api.write( '/extensions', {
						namespace: 'vitrin',
						data: { restore: key },
					} ),
			} ),

		forgetRemovedLines: () => ( { type: 'FORGET_REMOVED' } ) as const,

		/** A refusal is returned rather than shown, as it belongs beside the field. */
		applyCoupon: ( code: string ) => ( context: Context ) =>
			write( context, {
				action: 'coupon',
				perform: ( api ) => api.write( '/apply-coupon', { code } ),
			} ),

		removeCoupon: ( code: string ) => async ( context: Context ) =>
			reported(
				context,
				await write( context, {
					action: 'coupon',
					perform: ( api ) => api.write( '/remove-coupon', { code } ),
				} )
			),
	};
}
