import type { Cart, LineChange } from '../../shared/cart';

/** The difference in quantity of every line that has one. */
export function lineChanges( before: Cart | null, after: Cart ): LineChange[] {
	const quantityIn = ( cart: Cart | null, key: string ) =>
		cart?.items.find( ( line ) => line.key === key )?.quantity ?? 0;
	const lines = new Map(
		[ ...( before?.items ?? [] ), ...after.items ].map( ( line ) => [
			line.key,
			line,
		] )
	);

	return [ ...lines.values() ]
		.map( ( line ) => ( {
			line,
			difference: Number(
				(
					quantityIn( after, line.key ) -
					quantityIn( before, line.key )
				).toFixed( 6 )
			),
		} ) )
		.filter( ( { difference } ) => difference !== 0 );
}
