/** A guest's hearts and their count, straight from the browser's storage, until the wishlist's store takes over. */
import { readConfig } from '../../shared/config';
import { emit, listen } from '../../shared/events';
import { LIMIT } from '../../shared/saved-items';
import { changeList, followList, readList } from '../../shared/stored-lists';
import {
	choosingBlock,
	paintCount,
	paintHearts,
	targetOf,
} from '../wishlist/heart-marks';

const isGuest = readConfig().wishlist?.isCustomer === false;

function paint() {
	if ( isGuest && ! window.vitrin.has( 'wishlist' ) ) {
		const list = readList( 'wishlist' );
		paintHearts( list );
		paintCount( list.filter( ( { isHidden } ) => ! isHidden ).length );
	}
}

export function followGuestList(): void {
	paint();
	followList( 'wishlist', paint );
	listen( 'vitrin:list-changed', paint );
}

/** What takes an explanation is left to the store: a full list, blocked storage, or saved options that would be lost. */
export function toggleForGuest( button: HTMLElement ): boolean {
	const list = readList( 'wishlist' );
	const { item, saved, hasOptions } = targetOf( button, list );
	const add = saved.length ? [] : [ item ];
	if (
		! isGuest ||
		hasOptions ||
		choosingBlock( button ) ||
		list.length + add.length > LIMIT ||
		! changeList( 'wishlist', add, saved )
	) {
		return false;
	}
	paint();
	add.forEach( ( { id, choice } ) =>
		emit( 'vitrin:wishlist-added', { id, ...( choice && { choice } ) } )
	);
	return true;
}
