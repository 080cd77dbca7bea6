import { createReduxStore } from '@wordpress/data';
import { createActions } from './actions';
import { reducer } from './reducer';
import * as selectors from './selectors';

/** A store keeps a queue and a nonce beside its state, so each test makes its own. */
export const createCartStore = () =>
	createReduxStore( 'vitrin/cart', {
		reducer,
		actions: createActions(),
		selectors,
	} );

export const cartStore = createCartStore();
