/** The kinds of grid, from PHP's registry. Each is its own entry in the inserter. */
import { __ } from '@wordpress/i18n';
import {
	arrowUp,
	backup,
	calendar,
	category,
	check,
	grid,
	link,
	percent,
	shuffle,
	thumbsUp,
	starFilled,
	store,
	styles,
	swatch,
	tag,
	trendingUp,
} from '@wordpress/icons';
import type { ReactElement } from 'react';
import type { RegisteredKind } from '../../src/editor/pickers/sources';

type Look = {
	description?: string;
	icon: ReactElement;
	/** For a kind that picks something other than terms of one taxonomy. Null for one that follows the page. */
	picks?: 'products' | 'attributes' | null;
};

export type Kind = Omit< Look, 'picks' > & {
	name: string;
	title: string;
	/** What the editor picks: `products`, `attributes`, a taxonomy's name, or nothing. */
	picks: string | null;
	/** It shows nothing until something is picked. */
	needsPick: boolean;
	/** Its order is what makes it this kind. */
	isRanked: boolean;
};

const DEFAULT = 'new';
export const VIEWED = 'recently-viewed';

/** Another plugin's kind gets a plain icon. */
const LOOKS: Record< string, Look > = {
	new: {
		description: __(
			'The latest products, as a grid or a slider.',
			'vitrin'
		),
		icon: calendar,
	},
	handpicked: {
		description: __( 'The products you choose, in your order.', 'vitrin' ),
		icon: check,
		picks: 'products',
	},
	'best-selling': {
		description: __( 'The products that have sold the most.', 'vitrin' ),
		icon: trendingUp,
	},
	featured: {
		description: __(
			'The products that you have starred in the product list.',
			'vitrin'
		),
		icon: thumbsUp,
	},
	category: {
		description: __( 'Products from the categories you choose.', 'vitrin' ),
		icon: category,
	},
	sale: {
		description: __( 'The products that are on sale now.', 'vitrin' ),
		icon: percent,
	},
	attribute: {
		description: __(
			'Products in the colours, sizes or other attributes you choose.',
			'vitrin'
		),
		icon: styles,
		picks: 'attributes',
	},
	tag: {
		description: __( 'Products with the tags you choose.', 'vitrin' ),
		icon: tag,
	},
	brand: {
		description: __( 'Products of the brands you choose.', 'vitrin' ),
		icon: swatch,
	},
	'top-rated': {
		description: __( 'The products with the best reviews.', 'vitrin' ),
		icon: starFilled,
	},
	archive: {
		description: __(
			'The products of the shop or archive that is being viewed, as filtered and sorted.',
			'vitrin'
		),
		icon: store,
		picks: null,
	},
	related: {
		description: __(
			'Products that share a category or tag with this one.',
			'vitrin'
		),
		icon: link,
		picks: null,
	},
	'up-sells': {
		description: __( 'The up-sells linked to this product.', 'vitrin' ),
		icon: arrowUp,
		picks: null,
	},
	'cross-sells': {
		description: __(
			'The cross-sells linked to this product, or on the cart page to the cart.',
			'vitrin'
		),
		icon: shuffle,
		picks: null,
	},
	[ VIEWED ]: {
		description: __(
			'The products that the shopper has looked at, newest first. A new visitor sees nothing.',
			'vitrin'
		),
		icon: backup,
		picks: null,
	},
};

function describe( { name, label, taxonomy, isRanked }: RegisteredKind ): Kind {
	const { picks, ...look } = LOOKS[ name ] ?? { icon: grid };

	return {
		...look,
		name,
		title: label,
		// Any other kind can be narrowed to some categories.
		picks: picks === undefined ? ( taxonomy ?? 'product_cat' ) : picks,
		needsPick: !! ( picks ?? taxonomy ),
		isRanked: isRanked || picks === null,
	};
}

export const KINDS = ( window.vitrinEditor?.gridKinds ?? [] ).map( describe );

/** A kind whose plugin is gone keeps its name, so that it works again when the plugin is back. */
export const kindNamed = ( name: string ) =>
	KINDS.find( ( kind ) => kind.name === name ) ??
	describe( { name, label: name, isRanked: true } );

export const isBuiltIn = ( { name }: Kind ) => name in LOOKS;

export const variations = KINDS.map(
	( { name, title, description, icon, picks } ) => ( {
		name,
		title,
		description,
		icon,
		attributes: {
			kind: name,
			align: 'wide',
			...( ! picks &&
				name !== 'archive' && { layout: 'slider', heading: title } ),
		},
		isDefault: name === DEFAULT,
		isActive: [ 'kind' ],
		scope: [ 'inserter' ],
	} )
);
