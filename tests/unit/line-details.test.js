import { lineDetails } from '../../src/frontend/cart/line-details';
import { nestRows } from '../../src/frontend/cart/nest-rows';

it( 'shows options as text, then what plugins say, without what is empty', () => {
	const details = [ { label: 'Engraving', value: 'Åsa &amp; <Bo>' } ];

	expect(
		lineDetails( {
			variation: [
				{ attribute: 'Size', value: '10&#8243;' },
				{ attribute: 'Colour', value: '' },
			],
			extensions: { vitrin: { details } },
		} )
	).toEqual( [ { label: 'Size', value: '10″' }, ...details ] );
} );

it( 'puts a bundle’s parts under it, unless they can be removed or it is hidden', () => {
	const row = ( key, ours ) => ( {
		line: {
			key,
			extensions: {
				vitrin: { visible: true, removable: ! ours?.partOf, ...ours },
			},
		},
	} );
	const rows = nestRows( [
		row( 'set' ),
		row( 'inner set', { partOf: 'set' } ),
		row( 'vase', { partOf: 'inner set' } ),
		row( 'secret part', { partOf: 'set', visible: false } ),
		row( 'extra', { partOf: 'set', removable: true } ),
		row( 'hidden set', { visible: false } ),
		row( 'cap', { partOf: 'hidden set' } ),
	] );

	expect(
		rows.map( ( { line, parts } ) => [
			line.key,
			...parts.map( ( { key } ) => key ),
		] )
	).toEqual( [ [ 'set', 'inner set', 'vase' ], [ 'extra' ], [ 'cap' ] ] );
} );
