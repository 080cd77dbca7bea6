/** What a choice of options comes to, worked out from the compact table that the server prints. */

export type Table = {
	attributes: { field: string; label: string; values: string[] }[];
	/**
	 * Each row: the ID as a difference from the row before, the stock, the image's ID, then the index of each
	 * attribute's value.
	 */
	rows: number[][];
	/** The index of the attribute that is a colour, or NONE. */
	colorAt: number;
};

/** For each attribute the index of its chosen value, or NONE. */
export type Choice = readonly number[];

export type Option = {
	state: 'available' | 'sold-out' | 'unavailable';
	/** Only when the stock is low, and this option would complete the choice. */
	left?: number;
	/** It is marked as sold out because a plugin does not let this shopper buy it. */
	isWithheld?: true;
};

/** In a row it means "any". */
export const NONE = -1;

/** In a row's stock: a plugin does not let this shopper buy it. */
const WITHHELD = -2;

const VALUES = 3;

const isOut = ( stock: number | undefined ) =>
	stock === 0 || stock === WITHHELD;

/** A plain loop, since it runs for each of thousands of rows on every click. */
function fits( row: number[], choice: Choice ): boolean {
	for ( let column = 0; column < choice.length; column++ ) {
		const value = row[ VALUES + column ];
		if (
			choice[ column ] !== NONE &&
			value !== NONE &&
			value !== choice[ column ]
		) {
			return false;
		}
	}
	return true;
}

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
			return { id, isSoldOut: isOut( row[ 1 ] ) };
		}
	}
	return null;
}

/**
 * The image that the choice has settled, or 0. A colour settles on its first, since an import often gives each size
 * its own copy of one picture.
 */
export function imageOf( { rows, colorAt }: Table, choice: Choice ): number {
	if ( choice.every( ( value ) => value === NONE ) ) {
		return 0;
	}
	const images = rows
		.filter( ( row ) => fits( row, choice ) )
		.map( ( row ) => row[ 2 ] ?? 0 );
	const distinct = choice.includes( NONE )
		? [ ...new Set( images.filter( Boolean ) ) ]
		: images.slice( 0, 1 );
	const hasColor = ( choice[ colorAt ] ?? NONE ) !== NONE;
	return hasColor || distinct.length === 1 ? ( distinct[ 0 ] ?? 0 ) : 0;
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

		const weigh = ( option: Option | undefined, stock: number ) => {
			// A complete choice buys the first variation that fits. Otherwise any in stock will do.
			if (
				option &&
				( option.state === 'unavailable' ||
					( option.state === 'sold-out' &&
						! completes &&
						! isOut( stock ) ) )
			) {
				option.state = isOut( stock ) ? 'sold-out' : 'available';
				option.isWithheld = stock === WITHHELD || undefined;
				option.left = completes && stock > 0 ? stock : undefined;
			}
		};
		rows.forEach( ( row ) => {
			const index = row[ VALUES + column ] ?? NONE;
			// Skip a row that could not change the option's state. That is quicker to check than whether it
			// fits.
			if (
				options[ index ]?.state === 'available' ||
				! fits( row, others )
			) {
				return;
			}
			if ( index === NONE ) {
				options.forEach( ( option ) => weigh( option, row[ 1 ] ?? 0 ) );
			} else {
				weigh( options[ index ], row[ 1 ] ?? 0 );
			}
		} );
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

/** The table's rows, by their variations' IDs. */
export function rowsById( { rows }: Table ): Map< number, number[] > {
	let id = 0;
	return new Map( rows.map( ( row ) => [ ( id += row[ 0 ] ?? 0 ), row ] ) );
}

/**
 * The IDs of the variations that decide which options are marked sold out, for each attribute that has at
 * most `limit` of them.
 */
export function decidingIds(
	table: Table,
	choice: Choice,
	limit: number
): number[] {
	const rows = [ ...rowsById( table ) ];
	const ids = table.attributes.flatMap( ( _, column ) => {
		const others = changed( choice, column, NONE );
		const fitting = rows.filter( ( [ , row ] ) => fits( row, others ) );
		return fitting.length > limit ? [] : fitting.map( ( [ id ] ) => id );
	} );
	return [ ...new Set( ids ) ];
}
