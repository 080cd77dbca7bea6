/** Every event that Vitrin sends. They are dispatched on `document`. */
import type { Cart, LineChange } from './cart';

export type Events = {
	/** The server confirmed a write of ours. */
	'vitrin:cart-changed': {
		action: 'add' | 'quantity' | 'remove' | 'restore' | 'coupon';
		cart: Cart;
		changes: LineChange[];
		/** The control that the shopper used, for an add. */
		source?: HTMLElement;
	};
	/** The server described the cart, after a read or a write. */
	'vitrin:cart-received': { cart: Cart; hash: string };
	'vitrin:overlay-opened': { id: string };
	'vitrin:overlay-closed': { id: string };
};

export function emit< Name extends keyof Events >(
	name: Name,
	detail: Events[ Name ]
): void {
	document.dispatchEvent( new CustomEvent( name, { detail } ) );
}

export function listen< Name extends keyof Events >(
	name: Name,
	listener: ( detail: Events[ Name ] ) => void
): () => void {
	const handler = ( event: Event ) =>
		listener( ( event as CustomEvent< Events[ Name ] > ).detail );
	document.addEventListener( name, handler );
	return () => document.removeEventListener( name, handler );
}
