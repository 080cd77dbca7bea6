/** What the starter and the cart's store share, as the first add can be sent before the store is there. */
import { jQueryOn } from './jquery';

export type NewItem = {
	id: number;
	quantity?: number;
	/** The chosen value of each attribute, which a variation for "any" needs. */
	variation?: { attribute: string; value: string }[];
};

/** From `includes/storefront/Product/BackgroundReply.php`. */
export type PostReply = {
	added: boolean;
	notices: { type: string; html: string }[];
	redirect: string;
};

export type FirstAdd = {
	button: HTMLElement;
	item: NewItem;
	/** Every field, where a plugin has added one. Nothing has been sent then. */
	body?: FormData;
	/** An error's code when no answer came. The product may be in the cart all the same. */
	sent?: Promise< Response | string >;
	/** Takes the confirmation off the button. */
	restore?: () => void;
};

declare global {
	interface Window {
		vitrinEarly?: { firstAdd?: FirstAdd; wasAdded?: boolean };
	}
}

/**
 * `vitrin` asks for our part of the reply, `first` for an add to an empty cart that needs no nonce, and `fragments` for
 * what jQuery's listeners are told of a change.
 */
export const cartQuery = ( { isFirst = false, isAnnounced = false } ) =>
	`vitrin=1${ isFirst ? '&first=1' : '' }${ isAnnounced && jQueryOn( document ) ? '&fragments=1' : '' }`;
