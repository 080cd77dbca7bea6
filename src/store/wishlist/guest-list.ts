/** A guest's list in local storage. Each item has a key of its own, so two tabs cannot overwrite each other. */
import { fromKey, keyOf } from '../../shared/saved-items';
import type { Saved } from '../../shared/saved-items';

export const PREFIX = 'vitrin_wishlist:';

/**
 * An item's stored value is its product's ID and the time it was saved. This suffix marks one that the shop
 * hides.
 */
const HIDDEN = ' hidden';

/** Newest first. The key says what is saved, so an item whose value is damaged is kept. */
export function readGuestList(): Saved[] {
	try {
		return Object.entries< string >( window.localStorage )
			.flatMap( ( [ name, value ] ) => {
				const item =
					name.startsWith( PREFIX ) &&
					fromKey( name.slice( PREFIX.length ) );
				const [ , productId, time ] =
					/^(\d+) (\d+)/.exec( value ) ?? [];
				return item
					? {
							time: Number( time ?? 0 ),
							item: {
								...item,
								productId: Number( productId ) || item.id,
								...( value.endsWith( HIDDEN ) && {
									isHidden: true,
								} ),
							},
						}
					: [];
			} )
			.sort( ( a, b ) => b.time - a.time )
			.map( ( { item } ) => item );
	} catch {
		return [];
	}
}

/** Tells whether the browser let it. */
function write( change: ( storage: Storage ) => void ): boolean {
	try {
		change( window.localStorage );
		return true;
	} catch {
		return false;
	}
}

export const changeGuestList = ( add: Saved[], remove: Saved[] ) =>
	write( ( storage ) => {
		const now = Date.now();
		add.forEach( ( item, position ) =>
			storage.setItem(
				PREFIX + keyOf( item ),
				`${ item.productId } ${ now - position }`
			)
		);
		remove.forEach( ( item ) =>
			storage.removeItem( PREFIX + keyOf( item ) )
		);
	} );

/** Stores whether the shop hides an item, so that the count is right on pages that do not ask the server. */
export const markGuestItem = ( key: string, isHidden: boolean ) =>
	write( ( storage ) => {
		const value = storage.getItem( PREFIX + key );
		if ( value !== null ) {
			storage.setItem(
				PREFIX + key,
				value.replace( HIDDEN, '' ) + ( isHidden ? HIDDEN : '' )
			);
		}
	} );
