import { expect, test } from './support';
import { columns, compareButton, shortcut, viewed } from './support/compare';
import { press } from './support/keyboard';

test.use( { contextOptions: { reducedMotion: 'reduce' } } );

test( 'comparing, and clearing what she has viewed, by keyboard', async ( {
	page,
} ) => {
	test.slow();
	await page.goto( '/product/cap/' );
	await press( compareButton( page ), 'Space' );
	await expect( page.getByText( '1 product to compare.' ) ).toBeAttached();
	await page.goto( '/product/ribbed-vase/' );
	await press( compareButton( page ) );
	await expect( shortcut( page ) ).toHaveText( 'Compare (2)' );

	await press( page.getByRole( 'button', { name: 'Clear history' } ) );
	await expect( viewed( page ).getByText( 'were cleared' ) ).toBeFocused();
	await press( shortcut( page ) );

	await press( page.getByRole( 'switch' ), 'Space' );
	await expect( page.getByRole( 'switch' ) ).toBeChecked();
	await press( page.getByRole( 'link', { name: 'Remove Cap' } ) );
	await expect( columns( page ) ).toHaveText( [ 'Ribbed Vase' ] );
	// The focus has stayed at the table.
	await page.keyboard.press( 'Tab' );
	await expect(
		page.getByRole( 'region', { name: 'Comparison' } )
	).toBeFocused();
} );
