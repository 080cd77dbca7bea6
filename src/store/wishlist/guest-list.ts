/** A guest's list in local storage. Each item has a key of its own, so two tabs cannot overwrite each other. */

/** A product, or a variation of one. */
export type Saved = { id: number; productId: number };

export const PREFIX = 'vitrin_wishlist:';

/** Newest first. What does not look like an item is passed over. */
export function readGuestList(): Saved[] {
	try {
		return Object.entries< string >( window.localStorage )
			.map(
				( entry ) =>
					/^vitrin_wishlist:([1-9]\d*),(\d+) (\d+)$/
						.exec( entry.join() )
						?.map( Number ) ?? []
			)
			.sort( ( a, b ) => ( b[ 3 ] ?? 0 ) - ( a[ 3 ] ?? 0 ) )
			.flatMap( ( [ , id, productId ] ) =>
				id && productId ? { id, productId } : []
			);
	} catch {
		return [];
	}
}

/** Tells whether the browser let it. */
export function changeGuestList( add: Saved[], remove: number[] ): boolean {
	try {
		add.forEach( ( { id, productId } ) =>
			window.localStorage.setItem(
				PREFIX + id,
				`${ productId } ${ Date.now() }`
			)
		);
		remove.forEach( ( id ) =>
			window.localStorage.removeItem( PREFIX + id )
		);
		return true;
	} catch {
		return false;
	}
}
