/** Items on their way to the data layer, and the lists that they were picked from. */
import { keep, recall, settings } from './settings';
import type { Signal } from './signals';

/** See `includes/Tracking/Items.php`. */
export type Item = {
	price: number;
	quantity?: number;
	item_list_name?: string;
	index?: number;
	internal_id?: number;
	internal_parent?: number;
	productlink?: string;
};

export type Ecommerce = {
	items: Item[];
	value?: number;
	[ field: string ]: unknown;
};

const ORIGINS = 'vitrin_origins';

const known = new Map< number | undefined, Item >();
const origins: Record< string, Pick< Item, 'item_list_name' | 'index' > > = {
	...recall< object >( ORIGINS ),
};

export const round = ( amount: unknown ) =>
	Math.round( Number( amount ) * 100 ) / 100 || 0;

export function learn( {
	quantity,
	item_list_name: list,
	index,
	...item
}: Item ): void {
	known.set( item.internal_id, item );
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

/** The cart, or with IDs those products. */
export async function lookUp( ids?: number[] ): Promise< Ecommerce > {
	const response = await window.fetch(
		settings.lookup + ( ids ? `&ids=${ ids }` : '' ),
		{ signal: AbortSignal.timeout( 10000 ) }
	);
	return response.json();
}

/** By ID. The server is asked only for what the page has not shown. */
export async function itemsOf(
	ids: number[]
): Promise< ( Item | undefined )[] > {
	const missing = ids.filter( ( id ) => ! known.has( id ) );
	if ( missing.length ) {
		( await lookUp( missing ) ).items.forEach( learn );
	}
	return ids.map( ( id ) => known.get( id ) );
}
