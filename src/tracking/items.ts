/** Items on their way to the data layer, and the lists that they were picked from. */
import type { Choice } from '../shared/saved-items';
import { inContext } from '../shared/shop-context';
import { siteName } from '../shared/site-name';
import { keep, recallObject, settings } from './settings';
import type { Signal } from './signals';

/** See `includes/storefront/Tracking/TrackedItems.php`. */
export type Item = {
	price: number;
	quantity?: number;
	discount?: number;
	item_variant?: string;
	item_list_name?: string;
	index?: number;
	internal_id?: number;
	internal_parent?: number;
	/** Of a variation that takes "any": the names of each field's values. */
	internal_values?: Record< string, Record< string, string > >;
	productlink?: string;
};

export type Ecommerce = {
	items: Item[];
	value?: number;
	[ field: string ]: unknown;
};

const ORIGINS = siteName( 'vitrin_origins' );
const AT_A_TIME = 100;

const known = new Map< number | undefined, Item >();
const origins =
	recallObject< Record< string, Pick< Item, 'item_list_name' | 'index' > > >(
		ORIGINS
	);

export const round = ( amount: unknown ) =>
	Math.round( Number( amount ) * 100 ) / 100 || 0;

/** Remembers the product, without what belongs to one line or one list. */
export function learn( {
	quantity,
	discount = 0,
	item_list_name: list,
	index,
	...item
}: Item ): void {
	known.set( item.internal_id, { ...item, price: item.price + discount } );
}

/** Names the variant in full, where the variation leaves a value to the shopper. */
export function withChoice( item: Item, choice: Choice = {} ): Item {
	const variant = Object.entries( item.internal_values ?? {} )
		.flatMap( ( [ field, names ] ) => {
			const [ only, other ] = Object.values( names );
			return ( other ? names[ choice[ field ] ?? '' ] : only ) ?? [];
		} )
		.join( ', ' );
	return variant ? { ...item, item_variant: variant } : item;
}

/** The item of a list that a signal is about. It throws if the marker does not hold one. */
export function listed( { json, list, index }: Signal ): Item {
	const item: Item = JSON.parse( json ?? '' );
	if ( ! item.internal_id ) {
		throw new Error( `Not an item: ${ json }` );
	}
	learn( item );
	return { ...item, item_list_name: list ?? item.item_list_name, index };
}

export function noteOrigin( item: Item ): void {
	origins[ `${ item.internal_parent }` ] = {
		item_list_name: item.item_list_name,
		index: item.index,
	};
	keep( ORIGINS, origins );
}

export function forDataLayer( {
	internal_id: id,
	internal_parent: parent,
	internal_values: values,
	productlink,
	...item
}: Item ): Item {
	return {
		quantity: 1,
		...origins[ `${ parent }` ],
		...item,
		price: round( item.price ),
	};
}

/** Asks `includes/storefront/Tracking/TrackingLookup.php`. Without a query, for the cart. */
export async function lookUp< Reply = Ecommerce >(
	query = ''
): Promise< Reply > {
	const response = await window.fetch( inContext( settings.lookup + query ), {
		signal: AbortSignal.timeout( 10000 ),
	} );
	return response.json();
}

/** The server is asked only for what the page has not shown. */
export async function learnItems( ids: number[] ): Promise< void > {
	const missing = [ ...new Set( ids ) ].filter( ( id ) => ! known.has( id ) );
	while ( missing.length ) {
		const some = missing.splice( 0, AT_A_TIME );
		( await lookUp( `&ids=${ some }` ) ).items.forEach( learn );
	}
}

export const knownItem = ( id: number ) => known.get( id );
