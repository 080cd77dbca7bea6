/** What `ProductFacts.php` and `ProductFormRenderer.php` in `includes/storefront/Product` send. */
import type { Table } from './variations';

export type Facts = {
	/** As HTML, like the next four. */
	price: string;
	lowestPrice: string;
	unitPrice: string;
	stock: string;
	description: string;
	sku: string;
	canBuy: boolean;
	min: number;
	max: number | null;
	step: number;
};

/** WooCommerce's description of a variation, of which we read little. */
export type Variation = {
	variation_id: number;
	image_id: number;
	image?: {
		src: string;
		srcset: string | false;
		gallery_thumbnail_src: string;
		full_src: string;
		full_src_w: number;
		full_src_h: number;
	};
	sku?: string;
	weight?: string;
	weight_html?: string;
	dimensions_html?: string;
	vitrin: Facts & {
		/** Its stock, as a row of the table has it. */
		left: number;
		/** Only where a plugin has chosen another image than the table's. */
		imageId: number | null;
	};
};

export type ProductData = Table & {
	productId: number;
	facts: Facts;
	variation: Variation | null;
	/**
	 * The browser must ask for stock: plugins may change it, and there were too many variations to check on
	 * the server.
	 */
	asksForStock: boolean;
	/** The Store API, WooCommerce's form handler in the background, or a page of its own. */
	sentTo: 'api' | 'handler' | 'page';
	clearOnReselect: boolean;
	deselectUnavailable: boolean;
};

export type QuickView = { title: string; html: string };
