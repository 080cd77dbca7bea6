/** Events about the cart. They wait for each other, so that a request does not change their order. */
import type { Saved } from '../shared/saved-items';
import { takeChanges } from './changes';
import { logFault, report } from './data-layer';
import { knownItem, learnItems, lookUp, withChoice } from './items';

let last: Promise< unknown > = Promise.resolve();
let isQueued = false;

function inTurn( task: () => unknown ): void {
	last = last.then( task ).catch( logFault );
}

export function reportChanges(): void {
	if ( ! isQueued ) {
		isQueued = true;
		inTurn( () => {
			isQueued = false;
			return takeChanges();
		} );
	}
}

/** For an event about the whole cart, which the changes that led to it must come before. */
export function afterChanges( task: () => unknown ): void {
	reportChanges();
	inTurn( task );
}

export function reportCart(): void {
	afterChanges( async () => report( 'view_cart', await lookUp() ) );
}

export function reportSaved( {
	id,
	choice,
}: Omit< Saved, 'productId' > ): void {
	inTurn( async () => {
		await learnItems( [ id ] );
		const item = knownItem( id );
		report( 'add_to_wishlist', {
			items: item ? [ withChoice( item, choice ) ] : [],
		} );
	} );
}
