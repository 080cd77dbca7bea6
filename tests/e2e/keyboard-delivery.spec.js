import { expect, test } from './support';
import {
	BACKORDER,
	EARLY,
	line,
	setShopTime,
	setUpDelivery,
	visitEstimate,
} from './support/delivery';
import { press, tabTo } from './support/keyboard';

test( 'a later delivery is announced, and the focus stays', async ( {
	page,
	shop,
	shopper,
} ) => {
	await setUpDelivery( shop );
	await setShopTime( shop, '10:00' );
	await visitEstimate( shopper );
	await expect( line( page ) ).toHaveText( EARLY );

	const quantity = shopper.form.getByRole( 'spinbutton' );
	await press( shopper.option( 'V0' ), 'Space' );
	await tabTo( quantity );
	await page.keyboard.press( 'ArrowUp' );
	await page.keyboard.press( 'ArrowUp' );
	await expect(
		page.locator( '[aria-live], [role=status]', { hasText: BACKORDER } )
	).toBeAttached();
	await expect( quantity ).toBeFocused();
} );
