/** The parts of the Store API's cart that we read. `extensions.vitrin` is made by `includes/Cart/CartReply.php`. */

export type FreeShipping = {
	message: string;
	percent: number;
	reached: boolean;
};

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
	/** As HTML. Plugins name the label `key` or `name`. */
	item_data: {
		key?: string;
		name?: string;
		value?: string;
		display?: string;
		hidden?: string | boolean;
	}[];
	extensions: {
		vitrin: {
			name: string;
			price: string;
			total: string;
			visible: boolean;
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
		};
	};
};

export type LineChange = { line: Line; difference: number };
