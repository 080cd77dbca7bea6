import { __, sprintf } from '@wordpress/i18n';
import { formatQuantity } from '../../shared/quantity';
import { uiStore } from '../ui';
import type { Notice } from '../ui';
import { createConversation } from './conversation';
import type { Outcome, Store, Write } from './conversation';

export type NewItem = {
	id: number;
	quantity?: number;
	/** The chosen value of each attribute, which a variation for "any" needs. */
	variation?: { attribute: string; value: string }[];
};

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

		addItem:
			( item: NewItem, source?: HTMLElement ) =>
			async ( context: Context ) => {
				const outcome = await write( context, {
					action: 'add',
					route: '/add-item',
					data: item,
					source,
				} );
				reportAdjustment( context, outcome, item );
				return reported( context, outcome );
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
								route: '/update-item',
								data: { key, quantity },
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
				route: '/remove-item',
				data: { key },
				removedKey: key,
			} ),

		restoreLine: ( key: string ) => ( context: Context ) =>
			move( context, key, {
				action: 'restore',
				route: '/extensions',
				data: { namespace: 'vitrin', data: { restore: key } },
			} ),

		forgetRemovedLines: () => ( { type: 'FORGET_REMOVED' } ) as const,

		/** A refusal is returned rather than shown, as it belongs beside the field. */
		applyCoupon: ( code: string ) => ( context: Context ) =>
			write( context, {
				action: 'coupon',
				route: '/apply-coupon',
				data: { code },
			} ),

		removeCoupon: ( code: string ) => async ( context: Context ) =>
			reported(
				context,
				await write( context, {
					action: 'coupon',
					route: '/remove-coupon',
					data: { code },
				} )
			),
	};
}
