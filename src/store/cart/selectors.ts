import { createSelector } from '@wordpress/data';
import { rowsOf } from './reducer';
import type { State } from './reducer';

/** Null until the server has been asked, which a guest without a cart never needs. */
export const getCart = ( state: State ) => state.cart;

export const getLoadError = ( state: State ) => state.loadError;

export const getLine = ( state: State, key: string ) =>
	state.cart?.items.find( ( line ) => line.key === key );

export const getRows = createSelector(
	( state: State ) => rowsOf( state.cart, state.removed ),
	( state: State ) => [ state.cart, state.removed ]
);

/** What the shopper last chose, whether or not the server has confirmed it yet. */
export const getQuantity = ( state: State, key: string ) =>
	state.wanted[ key ] ?? getLine( state, key )?.quantity;

export const isLineUpdating = ( state: State, key: string ) =>
	key in state.wanted;

export const isLineMoving = ( state: State, key: string ) =>
	state.moving.includes( key );

export const isUpdating = ( state: State ) => state.pendingWrites > 0;
