import {
	NONE,
	choose,
	decidingIds,
	findVariation,
	imageOf,
	optionsOf,
} from '../../src/shared/variations';

const attribute = ( ...values ) => ( { field: '', label: '', values } );
const [ RED, BLUE, S, M ] = [ 0, 1, 0, 1 ];

// Red S (2 left), red M (sold out) and blue M. There is no blue S.
const table = {
	attributes: [ attribute( 'red', 'blue' ), attribute( 's', 'm' ) ],
	rows: [
		[ 10, 2, 7, RED, S ],
		[ 1, 0, 7, RED, M ],
		[ -5, -1, 8, BLUE, M ],
	],
};
const states = ( choice ) =>
	optionsOf( table, choice ).map( ( options ) =>
		options.map( ( { state } ) => state ).join()
	);

it( 'marks each option by what picking it would lead to', () => {
	expect( states( [ NONE, NONE ] ) ).toEqual( [
		'available,available',
		'available,available',
	] );
	expect( states( [ RED, NONE ] ) ).toEqual( [
		'available,available',
		'available,sold-out',
	] );
	expect( states( [ BLUE, M ] ) ).toEqual( [
		'sold-out,available',
		'unavailable,available',
	] );
} );

it( 'tells how many are left only for an option that completes the choice', () => {
	expect( optionsOf( table, [ NONE, NONE ] )[ 1 ][ S ].left ).toBeUndefined();
	expect( optionsOf( table, [ RED, NONE ] )[ 1 ][ S ].left ).toBe( 2 );
} );

it( 'finds a variation for a complete choice only', () => {
	expect(
		[
			[ BLUE, M ],
			[ RED, M ],
			[ BLUE, S ],
			[ RED, NONE ],
		].map( ( choice ) => findVariation( table, choice ) )
	).toEqual( [
		{ id: 6, isSoldOut: false },
		{ id: 11, isSoldOut: true },
		null,
		null,
	] );
} );

it( 'lets the first variation that fits decide, also over one for "any"', () => {
	const overlapping = {
		...table,
		rows: [
			[ 1, 0, 0, RED, S ],
			[ 1, -1, 0, RED, NONE ],
		],
	};

	expect(
		optionsOf( overlapping, [ RED, NONE ] )[ 1 ].map(
			( { state } ) => state
		)
	).toEqual( [ 'sold-out', 'available' ] );
	expect( findVariation( overlapping, [ RED, M ] ).id ).toBe( 2 );
} );

it( 'clears only the choices that rule a pick out', () => {
	expect( choose( table, [ BLUE, M ], 1, S ) ).toEqual( [ NONE, S ] );
	expect( choose( table, [ BLUE, M ], 0, RED ) ).toEqual( [ RED, M ] );
} );

it( 'has an image as soon as the choice settles one', () => {
	expect(
		[
			[ NONE, NONE ],
			[ RED, NONE ],
			[ NONE, M ],
			[ BLUE, M ],
		].map( ( choice ) => imageOf( table, choice ) )
	).toEqual( [ 0, 7, 0, 8 ] );
} );

it( 'has a colour’s first image when each of its sizes has its own', () => {
	const copies = {
		...table,
		colorAt: 0,
		rows: [
			[ 10, -1, 0, RED, S ],
			[ 1, -1, 7, RED, M ],
			[ 1, -1, 8, BLUE, S ],
			[ 1, -1, 9, BLUE, M ],
		],
	};
	expect(
		[
			[ RED, NONE ],
			[ BLUE, NONE ],
			[ NONE, M ],
			[ BLUE, M ],
		].map( ( choice ) => imageOf( copies, choice ) )
	).toEqual( [ 7, 8, 0, 9 ] );
} );

describe( 'stock that plugins decide', () => {
	const grid = {
		attributes: [ { values: [ 'red', 'blue' ] }, { values: [ 'S', 'M' ] } ],
		rows: [
			[ 10, -2, 0, 0, 0 ],
			[ 1, -1, 0, 0, 1 ],
			[ 1, -1, 0, 1, 0 ],
			[ 1, -1, 0, 1, 1 ],
		],
	};

	it( 'marks a withheld variation, but not a colour that has another', () => {
		const [ colours, sizes ] = optionsOf( grid, [ 0, NONE ] );

		expect( colours[ 0 ] ).toEqual( { state: 'available' } );
		expect( sizes[ 0 ] ).toEqual( { state: 'sold-out', isWithheld: true } );
		expect( findVariation( grid, [ 0, 0 ] ).isSoldOut ).toBe( true );
	} );

	it( 'asks about the variations of each attribute that has few enough', () => {
		expect( decidingIds( grid, [ NONE, NONE ], 2 ) ).toEqual( [] );
		expect( decidingIds( grid, [ 1, NONE ], 2 ) ).toEqual( [ 12, 13 ] );
		expect( decidingIds( grid, [ 1, 1 ], 2 ) ).toEqual( [ 11, 13, 12 ] );
	} );
} );
