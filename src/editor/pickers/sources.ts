/**
 * Where the pickers look. WooCommerce's admin stores need a shop manager's
 * rights, so an Editor searches the public Store API instead.
 */
import {
	experimentalProductAttributeTermsStore,
	experimentalProductCategoriesStore,
	experimentalProductTagsStore,
	productsStore,
} from '@woocommerce/data';
import { dispatch, resolveSelect } from '@wordpress/data';
import { addQueryArgs } from '@wordpress/url';
import { request } from '../../store/api/request';
import { fromStoreApi, source } from './source';
import type { Entry, Query } from './source';

/** See `includes/storefront/Grids/GridKinds.php`. */
export type RegisteredKind = {
	name: string;
	label: string;
	/** The kind needs terms of it. */
	taxonomy?: string;
	isRanked: boolean;
};

declare global {
	interface Window {
		/** From `includes/storefront/Grids/PickerData.php`. */
		vitrinEditor?: {
			canManageCatalog: boolean;
			gridKinds: RegisteredKind[];
			attributes: { id: number; slug: string; name: string }[];
			ranges: { name: string; label: string }[];
		};
	}
}

const canManage = () => !! window.vitrinEditor?.canManageCatalog;

async function fromAdminStore(
	store: { name: string },
	selector: string,
	query: Query
): Promise< Entry[] > {
	const resolvers = resolveSelect( store.name ) as Record<
		string,
		( query: Query ) => Promise< Entry[] | undefined >
	>;
	try {
		return ( await resolvers[ selector ]?.( query ) ) ?? [];
	} catch ( error ) {
		// The store caches a failure, and would answer every later attempt with it.
		(
			dispatch( store.name ) as {
				invalidateResolution: ( name: string, args: unknown[] ) => void;
			}
		 ).invalidateResolution( selector, [ query ] );
		throw error;
	}
}

export const products = source( ( { search, ...query } ) => {
	const _fields = [ 'id', 'name', 'sku' ];
	return canManage()
		? fromAdminStore( productsStore, 'getProducts', {
				...query,
				_fields,
				// A pick that is a draft for now keeps its name.
				status: query.include ? 'any' : 'publish',
				search_name_or_sku: search,
			} )
		: fromStoreApi( '', {
				...query,
				_fields,
				search,
				catalog_visibility:
					search || ! query.include ? 'catalog' : 'any',
			} );
}, 'products' );

export const categories = source(
	( query ) =>
		canManage()
			? fromAdminStore(
					experimentalProductCategoriesStore,
					'getProductCategories',
					query
				)
			: fromStoreApi( '/categories', { ...query, hide_empty: false } ),
	'categories'
);

export const tags = source( ( query ) =>
	canManage()
		? fromAdminStore(
				experimentalProductTagsStore,
				'getProductTags',
				query
			)
		: fromStoreApi( '/tags', { ...query, hide_empty: false } )
);

/** The values of every attribute, as "Colour: Red". An attribute's own name finds all of its values. */
export const attributeTerms = source( async ( { search, ...query } ) => {
	const lists = ( window.vitrinEditor?.attributes ?? [] ).map(
		async ( { id, name } ) => {
			const isNamed = name
				.toLowerCase()
				.startsWith( String( search ?? '' ).toLowerCase() );
			const narrowed = isNamed ? query : { ...query, search };
			const terms = await ( canManage()
				? fromAdminStore(
						experimentalProductAttributeTermsStore,
						'getProductAttributeTerms',
						{ ...narrowed, attribute_id: id }
					)
				: fromStoreApi( `/attributes/${ id }/terms`, {
						...narrowed,
						hide_empty: false,
					} ) );
			return terms.map( ( term ) => ( {
				id: term.id,
				name: `${ name }: ${ term.name }`,
			} ) );
		}
	);
	return ( await Promise.all( lists ) ).flat();
} );

const termsAt = ( route: string ) =>
	source( ( query ) =>
		request< Entry[] >( {
			path: addQueryArgs( `/wp/v2/${ route }`, query ),
			locale: 'user',
		} )
	);

/** For a taxonomy that WordPress's REST API shows, at whatever address. */
export const termsOf = ( taxonomy: string ) =>
	source( async ( query ) => {
		const route = await request< {
			rest_namespace: string;
			rest_base: string;
		} >( {
			path: `/wp/v2/taxonomies/${ taxonomy }`,
			locale: 'user',
		} );
		return request< Entry[] >( {
			path: addQueryArgs(
				`/${ route.rest_namespace }/${ route.rest_base }`,
				query
			),
			locale: 'user',
		} );
	} );

export const brands = termsAt( 'product_brand' );
export const postCategories = termsAt( 'categories' );
export const portfolioCategories = termsAt( 'portfolio-category' );
