import { lineDetails } from '../../src/frontend/cart/line-details';

it( 'shows options and line data as text, without what is hidden or empty', () => {
	expect(
		lineDetails( {
			variation: [ { attribute: 'Size', value: '10&#8243;' } ],
			item_data: [
				{ key: 'Engraving', value: 'Åsa &amp; Bo', hidden: '' },
				{
					name: 'Wrap',
					value: '7',
					display: '<b>Gold</b><br>paper<img src=x onerror=alert(1)>',
				},
				{ key: 'Internal', value: '42', hidden: '1' },
				{ key: 'Note', value: '' },
			],
		} )
	).toEqual( [
		{ label: 'Size', value: '10″' },
		{ label: 'Engraving', value: 'Åsa & Bo' },
		{ label: 'Wrap', value: 'Gold paper' },
	] );
} );
