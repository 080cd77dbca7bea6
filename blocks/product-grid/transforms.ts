/** From WooCommerce's eight legacy grids, keeping their settings. */
import { createBlock } from '@wordpress/blocks';
import type { Attributes } from './attributes';

type Legacy = {
	align?: string;
	className?: string;
	columns?: number;
	rows?: number;
	orderby?: string;
	contentVisibility?: Partial<
		Record< 'image' | 'title' | 'price' | 'rating' | 'button', boolean >
	>;
	stockStatus?: string[];
	products?: ( number | string )[];
	categories?: ( number | string )[];
	catOperator?: string;
	tags?: ( number | string )[];
	tagOperator?: string;
	attributes?: { id: number }[];
	attrOperator?: string;
};

const KINDS = {
	'woocommerce/handpicked-products': 'handpicked',
	'woocommerce/product-best-sellers': 'best-selling',
	'woocommerce/product-category': 'category',
	'woocommerce/product-new': 'new',
	'woocommerce/product-on-sale': 'sale',
	'woocommerce/products-by-attribute': 'attribute',
	'woocommerce/product-tag': 'tag',
	'woocommerce/product-top-rated': 'top-rated',
};

function stockOf( statuses: string[] = [] ): Partial< Attributes > {
	const hasRest = [ 'instock', 'onbackorder' ].every( ( status ) =>
		statuses.includes( status )
	);
	return hasRest
		? { hideSoldOut: ! statuses.includes( 'outofstock' ) }
		: { stockStatuses: statuses };
}

function convert(
	kind: string,
	legacy: Legacy
): Partial< Attributes > & Pick< Legacy, 'align' | 'className' > {
	const {
		align,
		className,
		columns = 3,
		rows = 3,
		contentVisibility: shown = {},
	} = legacy;
	const terms =
		legacy.attributes?.map( ( { id } ) => id ) ??
		legacy.tags ??
		legacy.categories ??
		[];

	return {
		kind,
		align,
		className,
		columns,
		...( kind === 'handpicked'
			? { productIds: ( legacy.products ?? [] ).map( Number ) }
			: { perPage: columns * rows, termIds: terms.map( Number ) } ),
		termMatch:
			legacy.attrOperator ??
			legacy.tagOperator ??
			legacy.catOperator ??
			'any',
		orderBy: legacy.orderby ?? 'date',
		...stockOf( legacy.stockStatus ),
		cardStyle: 'classic',
		imageRatio: '1/1',
		showImage: shown.image ?? true,
		showTitle: shown.title ?? true,
		showPrice: shown.price ?? true,
		showRating: shown.rating ?? true,
		showButton: shown.button ?? true,
	};
}

export const transforms = {
	from: Object.entries( KINDS ).map( ( [ block, kind ] ) => ( {
		type: 'block',
		blocks: [ block ],
		transform: ( legacy: Legacy ) =>
			createBlock( 'vitrin/product-grid', convert( kind, legacy ) ),
	} ) ),
};
