import { expect, test } from './support';
import { press } from './support/keyboard';
import { giveGalleries, slidesIn } from './support/variation-galleries';

test( 'a colour’s gallery comes without taking the focus, and can be leafed through', async ( {
	page,
	shop,
	shopper,
} ) => {
	const { blue } = await giveGalleries( shop );
	await shopper.visitProduct( 'hoodie' );

	await press( shopper.option( 'Blue' ), 'Space' );
	await expect.poll( () => slidesIn( page ) ).toEqual( blue );
	await expect( shopper.option( 'Blue' ) ).toBeFocused();
	await press(
		page.getByRole( 'button', { name: 'Image 2 of 2', exact: true } )
	);
	await expect( page.locator( '.vitrin-gallery__counter' ) ).toHaveText(
		'2 / 2'
	);
} );
