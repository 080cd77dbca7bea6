import {
	formatQuantity,
	judgeQuantity,
	stepQuantity,
	toLimits,
} from '../../src/shared/quantity';

const METRES = { min: 0.5, max: 40, step: 0.25 };

it.each( [
	[ '1,25', { value: 1.25 } ],
	[ '1.25', { value: 1.25 } ],
	[ ' 2 ', { value: 2 } ],
	[ '２', { value: 2 } ],
	[ ',75', { value: 0.75 } ],
	[ '1.251', { value: 1.25 } ],
	[ 'abc', { value: null, problem: 'unreadable' } ],
	[ '', { value: null, problem: 'unreadable' } ],
	[ '0x10', { value: null, problem: 'unreadable' } ],
	[ '1,2,3', { value: null, problem: 'unreadable' } ],
	[ '-1', { value: 0.5, problem: 'below' } ],
	[ '0', { value: 0.5, problem: 'below' } ],
	[ '1e9', { value: 40, problem: 'above' } ],
	[ '1e999', { value: 40, problem: 'above' } ],
	[ '1,3', { value: null, problem: 'step' } ],
] )( 'judges %j', ( typed, verdict ) => {
	expect( judgeQuantity( typed, METRES ) ).toEqual( verdict );
} );

it( 'accepts multiples that binary fractions miss', () => {
	expect( judgeQuantity( '0.3', { min: 0.1, max: 5, step: 0.1 } ) ).toEqual( {
		value: 0.3,
	} );
} );

it.each( [ undefined, null, '', 'any', 0 ] )(
	'takes %j as from 0, without a maximum, in steps of 1',
	( given ) => {
		expect( toLimits( { min: given, max: given, step: given } ) ).toEqual( {
			min: 0,
			max: Infinity,
			step: 1,
		} );
	}
);

it( 'steps without rounding errors, and stops at the limits and at 0', () => {
	expect( stepQuantity( 0.2, 1, { min: 0, max: 1, step: 0.1 } ) ).toBe( 0.3 );
	expect( stepQuantity( 40, 1, METRES ) ).toBe( 40 );
	expect( stepQuantity( 0.5, -1, METRES ) ).toBe( 0.5 );
	expect( stepQuantity( 1, -1, toLimits( { step: 2 } ) ) ).toBe( 0 );
} );

it.each( [
	[ 'en-US', '1.5' ],
	[ 'sv-SE', '1,5' ],
	[ 'not a tag', '1.5' ],
] )( 'writes quantities for the language %s', ( lang, text ) => {
	document.documentElement.lang = lang;
	expect( [ formatQuantity( 1.5 ), formatQuantity( 1000.0 ) ] ).toEqual( [
		text,
		'1000',
	] );
} );
