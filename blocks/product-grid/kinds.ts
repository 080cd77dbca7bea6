/** The kinds of grid. Each is its own entry in the inserter. */
import { __ } from '@wordpress/i18n';
import {
	arrowUp,
	link,
	shuffle,
	calendar,
	category,
	check,
	percent,
	starFilled,
	store,
	styles,
	tag,
	trendingUp,
} from '@wordpress/icons';
import type { ReactElement } from 'react';

export type Kind = {
	name: string;
	title: string;
	description: string;
	icon: ReactElement;
	/** What the editor picks. Nothing, for the kinds that follow the page's product. */
	picks?: 'products' | 'categories' | 'tags' | 'attributeTerms';
	/** It shows nothing until something is picked. */
	needsPick?: boolean;
	/** Its order is what makes it this kind. */
	isRanked?: boolean;
};

const NEW: Kind = {
	name: 'new',
	title: __( 'New Products', 'vitrin' ),
	description: __( 'The latest products, as a grid or a slider.', 'vitrin' ),
	icon: calendar,
	picks: 'categories',
	isRanked: true,
};

export const KINDS: Kind[] = [
	NEW,
	{
		name: 'handpicked',
		title: __( 'Handpicked Products', 'vitrin' ),
		description: __( 'The products you choose, in your order.', 'vitrin' ),
		icon: check,
		picks: 'products',
		needsPick: true,
	},
	{
		name: 'best-selling',
		title: __( 'Best Selling Products', 'vitrin' ),
		description: __( 'The products that have sold the most.', 'vitrin' ),
		icon: trendingUp,
		picks: 'categories',
		isRanked: true,
	},
	{
		name: 'category',
		title: __( 'Product Category List', 'vitrin' ),
		description: __( 'Products from the categories you choose.', 'vitrin' ),
		icon: category,
		picks: 'categories',
		needsPick: true,
	},
	{
		name: 'sale',
		title: __( 'Sale Products', 'vitrin' ),
		description: __( 'The products that are on sale now.', 'vitrin' ),
		icon: percent,
		picks: 'categories',
	},
	{
		name: 'attribute',
		title: __( 'Products By Attribute', 'vitrin' ),
		description: __(
			'Products in the colours, sizes or other attributes you choose.',
			'vitrin'
		),
		icon: styles,
		picks: 'attributeTerms',
		needsPick: true,
	},
	{
		name: 'tag',
		title: __( 'Products By Tag', 'vitrin' ),
		description: __( 'Products with the tags you choose.', 'vitrin' ),
		icon: tag,
		picks: 'tags',
		needsPick: true,
	},
	{
		name: 'top-rated',
		title: __( 'Top Rated Products', 'vitrin' ),
		description: __( 'The products with the best reviews.', 'vitrin' ),
		icon: starFilled,
		picks: 'categories',
		isRanked: true,
	},
	{
		name: 'archive',
		title: __( 'Shop Products', 'vitrin' ),
		description: __(
			'The products of the shop or archive that is being viewed, as filtered and sorted.',
			'vitrin'
		),
		icon: store,
		isRanked: true,
	},
	{
		name: 'related',
		title: __( 'Related products', 'vitrin' ),
		description: __(
			'Products that share a category or tag with this one.',
			'vitrin'
		),
		icon: link,
		isRanked: true,
	},
	{
		name: 'up-sells',
		title: __( 'Up-sells', 'vitrin' ),
		description: __( 'The up-sells linked to this product.', 'vitrin' ),
		icon: arrowUp,
		isRanked: true,
	},
	{
		name: 'cross-sells',
		title: __( 'Cross-sells', 'vitrin' ),
		description: __(
			'The cross-sells linked to this product, or on the cart page to the cart.',
			'vitrin'
		),
		icon: shuffle,
		isRanked: true,
	},
];

export const kindNamed = ( name: string ) =>
	KINDS.find( ( kind ) => kind.name === name ) ?? NEW;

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
		isDefault: name === NEW.name,
		isActive: [ 'kind' ],
		scope: [ 'inserter' ],
	} )
);
