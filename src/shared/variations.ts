/** What a choice of options comes to, worked out from the compact table that the server prints. */

export type Table = {
	attributes: { field: string; label: string; values: string[] }[];
	/** The step from the row before's ID, the stock, the image's ID, then each attribute's value as an index. */
	rows: number[][];
};

/** For each attribute the index of its chosen value, or NONE. */
export type Choice = readonly number[];

export type Option = {
	state: 'available' | 'sold-out' | 'unavailable';
	/** Only when the stock is low, and this option would complete the choice. */
	left?: number;
};

/** In a row it means "any". */
export const NONE = -1;

const VALUES = 3;

const fitsAt = ( row: number[], choice: Choice, column: number ) =>
	choice[ column ] === NONE ||
	row[ VALUES + column ] === NONE ||
	row[ VALUES + column ] === choice[ column ];

const fits = ( row: number[], choice: Choice ) =>
	choice.every( ( _, column ) => fitsAt( row, choice, column ) );

const changed = ( choice: Choice, column: number, value: number ) =>
	choice.map( ( old, at ) => ( at === column ? value : old ) );

/** The first variation that fits a complete choice, as in WooCommerce. */
export function findVariation(
	{ rows }: Table,
	choice: Choice
): { id: number; isSoldOut: boolean } | null {
	let id = 0;
	for ( const row of choice.length && ! choice.includes( NONE )
		? rows
		: [] ) {
		id += row[ 0 ] ?? 0;
		if ( fits( row, choice ) ) {
			return { id, isSoldOut: row[ 1 ] === 0 };
		}
	}
	return null;
}

/** The image that the choice has settled, such as a colour's before any size is chosen. 0 if none. */
export function imageOf( { rows }: Table, choice: Choice ): number {
	if ( choice.every( ( value ) => value === NONE ) ) {
		return 0;
	}
	const images = rows
		.filter( ( row ) => fits( row, choice ) )
		.map( ( row ) => row[ 2 ] ?? 0 );
	const distinct = choice.includes( NONE )
		? [ ...new Set( images.filter( Boolean ) ) ]
		: images.slice( 0, 1 );
	return distinct.length === 1 ? ( distinct[ 0 ] ?? 0 ) : 0;
}

/** For each attribute and value, what picking it would lead to, given the other attributes' choices. */
export function optionsOf(
	{ attributes, rows }: Table,
	choice: Choice
): Option[][] {
	return attributes.map( ( { values }, column ) => {
		const others = changed( choice, column, NONE );
		const completes = others.every(
			( value, at ) => at === column || value !== NONE
		);
		const options = values.map( (): Option => ( {
			state: 'unavailable',
		} ) );

		for ( const row of rows ) {
			if ( ! fits( row, others ) ) {
				continue;
			}
			const stock = row[ 1 ] ?? 0;
			const index = row[ VALUES + column ] ?? NONE;
			for ( const option of index === NONE
				? options
				: options.slice( index, index + 1 ) ) {
				// A complete choice buys the first variation that fits. Otherwise any in stock will do.
				if (
					option.state === 'unavailable' ||
					( ! completes && stock !== 0 )
				) {
					option.state = stock === 0 ? 'sold-out' : 'available';
					option.left = completes && stock > 0 ? stock : undefined;
				}
			}
		}
		return options;
	} );
}

/** Picks a value, and keeps as many of the other choices as can go with it. */
export function choose(
	{ rows }: Table,
	choice: Choice,
	column: number,
	value: number
): Choice {
	let result: Choice = choice.map( ( _, at ) =>
		at === column ? value : NONE
	);
	choice.forEach( ( old, at ) => {
		const withOld = changed( result, at, old );
		if ( at !== column && rows.some( ( row ) => fits( row, withOld ) ) ) {
			result = withOld;
		}
	} );
	return result;
}
