/** Every event that Vitrin sends. They are dispatched on `document`. */
import type { Cart, LineChange } from './cart';
import type { Variation } from './product';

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
	/** A form's choice has come to a variation, whose details have arrived, or no longer does. */
	'vitrin:variation-changed': {
		form: HTMLFormElement;
		productId: number;
		variation: Variation | null;
	};
	/** A form asks the gallery beside it for an image. `data-wanted` on the gallery has its ID. */
	'vitrin:image-wanted': {
		gallery: HTMLElement;
		image?: Variation[ 'image' ];
	};
	/** A list has got a further page, or has been replaced by filtering. */
	'vitrin:list-changed': {
		list: HTMLElement;
		items: Element[];
		reason: 'page' | 'filter';
	};
	'vitrin:suggestion-chosen': { query: string; productId: number };
	/** The shopper saved a product or variation. */
	'vitrin:wishlist-added': { id: number; choice?: Record< string, string > };
	/** Something was pushed to the data layer. */
	'vitrin:tracked': { event: string };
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
