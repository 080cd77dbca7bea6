/** The parts of the Store API's cart that we read. `extensions.vitrin` is made by `includes/storefront/Cart/CartReply.php`. */

export type FreeShipping = {
	message: string;
	percent: number;
	reached: boolean;
};

export type Detail = { label: string; value: string };

export type Line = {
	key: string;
	/** The product, or its variation. */
	id: number;
	quantity: number;
	quantity_limits: {
		minimum: number;
		maximum: number;
		multiple_of: number;
		editable: boolean;
	};
	permalink: string;
	show_backorder_badge: boolean;
	images: { src: string; srcset?: string }[];
	/** As HTML. */
	variation: { attribute: string; value: string }[];
	extensions: {
		vitrin: {
			name: string;
			price: string;
			total: string;
			visible: boolean;
			/** What plugins say of the line. A sentence has no label. */
			details: Detail[];
			/** The key of the line that this one is a part of, such as a bundle. */
			partOf: string | null;
			removable: boolean;
			editable: boolean;
			className: string;
			/** A plugin's picture in place of `images`, or '' for none. */
			image: string | null;
		};
	};
};

export type Cart = {
	items: Line[];
	items_count: number;
	needs_shipping: boolean;
	/** As HTML. */
	errors: { code: string; message: string }[];
	extensions: {
		vitrin: {
			subtotal: string;
			coupons: { code: string; discount: string }[];
			/** After coupons, before shipping. */
			total: string;
			excludesTax: boolean;
			freeShipping: FreeShipping | null;
			/** Cards, as HTML. */
			crossSells: string;
			/** What plugins print on the hooks of WooCommerce's mini cart, as HTML. */
			slots: Record<
				'before' | 'afterLines' | 'totals' | 'after',
				string
			>;
			/** What changed without the shopper asking. Each is new in one reply. */
			notices: { text: string; isNew: boolean }[];
			/** After an add: where a plugin wants the shopper sent. */
			redirect: string;
			/** The word for a button that has added a product, on a page without the store. */
			confirmation: string;
			/** On request: WooCommerce's cart fragments, as HTML by CSS selector. */
			fragments: Record< string, string > | null;
		};
	};
};

export type LineChange = { line: Line; difference: number };
