import type { Line } from '../../shared/cart';
import type { Row } from '../../store/cart/reducer';

/**
 * The rows to show, each with the parts that go under it. A part that the shopper can remove, such as an optional
 * extra, stays a row with its own price, and so does one whose bundle is not shown.
 */
export function nestRows( rows: Row[] ): ( Row & { parts: Line[] } )[] {
	const shown = rows.filter( ( { line } ) => line.extensions.vitrin.visible );
	const wholeOf = ( line: Line ): Line => {
		const { partOf, removable } = line.extensions.vitrin;
		const whole = removable
			? undefined
			: shown.find( ( row ) => row.line.key === partOf );
		return whole ? wholeOf( whole.line ) : line;
	};

	return shown
		.filter( ( { line } ) => wholeOf( line ) === line )
		.map( ( row ) => ( {
			...row,
			parts: shown
				.map( ( { line } ) => line )
				.filter(
					( line ) =>
						line !== row.line && wholeOf( line ) === row.line
				),
		} ) );
}
