/** What happened to the cart before its store was there. The starter notes it, and the cart takes over. */

/** From `includes/storefront/Product/BackgroundReply.php`. */
export type PostReply = {
	added: boolean;
	notices: { type: string; html: string }[];
	redirect: string;
	/** For a page without the store: how many items the cart has now, and the word for its button. */
	count: number;
	confirmation: string;
};

export type FirstAdd = {
	button: HTMLElement;
	/** An error's code when no proper answer came. The product may be in the cart all the same. */
	reply: Promise< PostReply | string >;
	/** Takes the confirmation off the button. */
	restore: () => void;
};

declare global {
	interface Window {
		vitrinEarly?: { firstAdd?: FirstAdd; wasAdded?: boolean };
	}
}
