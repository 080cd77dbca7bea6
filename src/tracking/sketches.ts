/**
 * A suggestion that was answered before WooCommerce had started names its product, but has no item.
 * Its signals wait for the item here, or on the next page if this one is left first.
 */
import { knownItem, learnItems } from './items';
import type { Item } from './items';
import { keep, recall } from './settings';
import { UNREPORTED } from './signals';
import type { Signal } from './signals';

const waiting = new Set< Signal >();
let lookup: Promise< unknown > = Promise.resolve();

const sketchOf = ( { json }: Signal ): Partial< Item > =>
	JSON.parse( json ?? '{}' );

export const isSketch = ( signal: Signal ) =>
	!! sketchOf( signal ).internal_id && ! ( 'price' in sketchOf( signal ) );

/** It rejects if the item cannot be had. */
export async function fillIn( signal: Signal ): Promise< Signal > {
	waiting.add( signal );
	// In turn, so that the first of a list's signals asks for all of them.
	const ask = () =>
		learnItems(
			[ ...waiting ].flatMap(
				( each ) => sketchOf( each ).internal_id ?? []
			)
		);
	await ( lookup = lookup.then( ask, ask ) ).finally( () =>
		waiting.delete( signal )
	);

	const sketch = sketchOf( signal );
	const item = knownItem( sketch.internal_id ?? 0 );
	if ( ! item ) {
		throw new Error( `No item for ${ signal.json }` );
	}
	return { ...signal, json: JSON.stringify( { ...item, ...sketch } ) };
}

window.addEventListener( 'pagehide', () => {
	if ( waiting.size ) {
		keep( UNREPORTED, [
			...( recall< Signal[] >( UNREPORTED ) ?? [] ),
			...[ ...waiting ].map( ( { event, ...signal } ) => signal ),
		] );
	}
} );
