/** Corrects the stock in a form's table, which is as old as the page and knows nothing of other plugins. */
import { dispatch } from '@wordpress/data';
import type { ProductData } from '../../shared/product';
import { decidingIds, rowsById } from '../../shared/variations';
import type { Choice } from '../../shared/variations';
import { productsStore } from '../../store/products';

// As many as the route takes at once.
const BATCH = 100;

export function followStock( data: ProductData, onChange: () => void ) {
	const asked = new Set< number >();
	let rows: Map< number, number[] > | undefined;

	function set( stocks: [ id: number, stock: number | undefined ][] ) {
		let hasChanged = false;
		for ( const [ id, stock ] of stocks ) {
			const row = ( rows ??= rowsById( data ) ).get( id );
			if ( row && stock !== undefined && row[ 1 ] !== stock ) {
				row[ 1 ] = stock;
				hasChanged = true;
			}
		}
		if ( hasChanged ) {
			onChange();
		}
	}

	/** Asks about the variations that the next click can lead to. */
	async function ask( choice: Choice ): Promise< void > {
		const ids = (
			data.asksForStock ? decidingIds( data, choice, BATCH ) : []
		)
			.filter( ( id ) => ! asked.has( id ) )
			.slice( 0, BATCH );
		if ( ! ids.length ) {
			return;
		}
		ids.forEach( ( id ) => asked.add( id ) );
		try {
			const stocks = await dispatch( productsStore ).fetchStocks(
				data.productId,
				ids
			);
			set( ids.map( ( id, at ) => [ id, stocks[ at ] ] ) );
		} catch {
			// The marks stay as they are until the next pick. A chosen variation is checked on its own.
			return ids.forEach( ( id ) => asked.delete( id ) );
		}
		return ask( choice );
	}

	return { set, ask };
}
