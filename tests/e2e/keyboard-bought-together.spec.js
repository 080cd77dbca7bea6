import { expect, test } from './support';
import { choose, offerOn } from './support/bought-together';
import { press, tabTo } from './support/keyboard';

test.use( { contextOptions: { reducedMotion: 'reduce' } } );

test( 'bought together: untick, choose a size and add, by keyboard', async ( {
	page,
	shop,
	shopper,
} ) => {
	await choose( shop, 'ribbed-vase', [ 'milk-bottle', 'fell-knit' ] );
	const offer = offerOn( page );
	await shopper.visitProduct( 'ribbed-vase' );

	await press( offer.tick( 'Milk Bottle' ), 'Space' );
	await expect( offer.button ).toHaveText( 'Add 2 items to cart' );
	await tabTo( offer.list( 'Size: Fell Knit' ) );
	await page.keyboard.press( 'ArrowDown' );
	await expect( offer.total ).toBeVisible();
	await expect( offer.list( 'Size: Fell Knit' ) ).toBeFocused();

	await press( offer.button );
	await expect( shopper.panel ).toContainText( /Ribbed Vase.*Fell Knit/ );
	await shopper.closePanel();
	await expect( offer.button ).toBeFocused();
} );
