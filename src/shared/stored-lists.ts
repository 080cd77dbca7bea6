/**
 * The lists that a shopper's browser keeps. Each item has a name of its own in local storage, `vitrin_<list>:<key>`,
 * so two tabs cannot overwrite each other. Its value is its product's ID and the time it was saved.
 */
import { fromKey, keyOf } from './saved-items';
import type { Saved } from './saved-items';
import { siteName } from './site-name';

export type ListName = 'wishlist' | 'compare' | 'viewed';

/** Follows the value of an item that the shop hides. */
const HIDDEN = ' hidden';

const nameOf = ( list: ListName, key: string | number = '' ) =>
	`${ siteName( `vitrin_${ list }` ) }:${ key }`;

/** Undefined where storage is blocked or full. */
function inStorage< Result >( work: ( storage: Storage ) => Result ) {
	try {
		return work( window.localStorage );
	} catch {
		return undefined;
	}
}

const timeOf = ( value: string ) => Number( value.split( ' ' )[ 1 ] ) || 0;

/** Newest first. */
export const storedKeys = ( list: ListName ): string[] =>
	inStorage( ( storage ) =>
		Object.entries< string >( storage )
			.filter( ( [ name ] ) => name.startsWith( nameOf( list ) ) )
			.sort( ( a, b ) => timeOf( b[ 1 ] ) - timeOf( a[ 1 ] ) )
			.map( ( [ name ] ) => name.replace( nameOf( list ), '' ) )
	) ?? [];

/** Newest first. The key says what is saved, so an item whose value is damaged is kept. */
export const readList = ( list: ListName ): Saved[] =>
	storedKeys( list ).flatMap( ( key ) => {
		const item = fromKey( key );
		const value = window.localStorage.getItem( nameOf( list, key ) ) ?? '';
		return item
			? {
					...item,
					productId: Number( /^\d+(?= \d)/.exec( value ) ) || item.id,
					...( value.endsWith( HIDDEN ) && { isHidden: true } ),
				}
			: [];
	} );

/** What is added comes newest first. Tells whether the browser let it. */
export const changeList = ( list: ListName, add: Saved[], remove: Saved[] ) =>
	inStorage( ( storage ) => {
		const now = Date.now();
		add.forEach( ( item, position ) =>
			storage.setItem(
				nameOf( list, keyOf( item ) ),
				`${ item.productId } ${ now - position }`
			)
		);
		remove.forEach( ( item ) =>
			storage.removeItem( nameOf( list, keyOf( item ) ) )
		);
		return true;
	} ) ?? false;

/** Puts a product first, and drops the oldest ones that no longer fit. */
export const putFirst = ( list: ListName, id: string, most: number ) =>
	inStorage( ( storage ) => {
		storage.setItem( nameOf( list, id ), `${ id } ${ Date.now() }` );
		storedKeys( list )
			.slice( most )
			.forEach( ( key ) => storage.removeItem( nameOf( list, key ) ) );
	} );

/** Stores whether the shop hides an item, so that a count is right on pages that do not ask the server. */
export const markItem = ( list: ListName, key: string, isHidden: boolean ) =>
	inStorage( ( storage ) => {
		const value = storage.getItem( nameOf( list, key ) );
		if ( value !== null ) {
			storage.setItem(
				nameOf( list, key ),
				value.replace( HIDDEN, '' ) + ( isHidden ? HIDDEN : '' )
			);
		}
	} );

/** Calls back when the list may have changed elsewhere: in another tab, on another device, or before Back. */
export function followList( list: ListName, refresh: () => unknown ): void {
	window.addEventListener(
		'storage',
		// The key is null when all storage was cleared.
		( { key } ) =>
			( ! key || key.startsWith( nameOf( list ) ) ) && refresh()
	);
	window.addEventListener(
		'pageshow',
		( { persisted } ) => persisted && refresh()
	);
	document.addEventListener(
		'visibilitychange',
		() => document.hidden || refresh()
	);
}
