window.vitrinEditor = {
	gridKinds: [
		{ name: 'new', label: 'New Products', isRanked: true },
		{ name: 'featured', label: 'Featured Products', isRanked: false },
		{ name: 'attribute', label: 'By Attribute', isRanked: false },
		{ name: 'related', label: 'Related', isRanked: false },
		{
			name: 'maker',
			label: 'By Maker',
			taxonomy: 'maker',
			isRanked: false,
		},
	],
};
const { kindNamed, variations } = require( '../../blocks/product-grid/kinds' );

it( 'offers each registered kind in the inserter, another plugin’s too', () => {
	expect( variations.map( ( { attributes } ) => attributes.kind ) ).toEqual( [
		'new',
		'featured',
		'attribute',
		'related',
		'maker',
	] );
	expect( variations.at( -1 ).title ).toBe( 'By Maker' );
} );

it.each( [
	[ 'featured', 'product_cat', false, false ],
	[ 'attribute', 'attributes', true, false ],
	[ 'maker', 'maker', true, false ],
	[ 'related', null, false, true ],
] )( 'has the editor pick for %s: %s', ( name, picks, needsPick, isRanked ) => {
	expect( kindNamed( name ) ).toMatchObject( { picks, needsPick, isRanked } );
} );

it( 'keeps the name of a kind whose plugin is gone', () => {
	expect( kindNamed( 'gone' ).name ).toBe( 'gone' );
} );
