import { expect, test } from './support';
import { press, tabTo } from './support/keyboard';
import { guide, guideLink, share } from './support/shared-content';

test( 'the size guide follows the size picker, and its table scrolls by keyboard', async ( {
	page,
	shop,
	shopper,
} ) => {
	await share( shop );
	await page.setViewportSize( { width: 360, height: 640 } );
	await shopper.visitProduct( 'harbour-parka' );

	await press( shopper.option( 'Small' ), 'Space' );
	await page.keyboard.press( 'Tab' );
	await expect( guideLink( page ) ).toBeFocused();
	await page.keyboard.press( 'Space' );

	const table = guide( page ).getByRole( 'group', { name: 'Table' } );
	await tabTo( table );
	await page.keyboard.press( 'ArrowRight' );
	await expect( table ).not.toHaveJSProperty( 'scrollLeft', 0 );
	await page.keyboard.press( 'Escape' );
	await expect( guideLink( page ) ).toBeFocused();
} );
