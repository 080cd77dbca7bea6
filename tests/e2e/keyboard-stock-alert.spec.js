import { FAILED_REQUEST, expect, test as base } from './support';
import { press, tabTo, type } from './support/keyboard';
import {
	alertOn,
	linkIn,
	makeCardigan,
	withInbox,
} from './support/stock-alert';

const test = withInbox( base );

// As at 200% zoom.
test.use( {
	viewport: { width: 720, height: 450 },
	contextOptions: { reducedMotion: 'reduce' },
} );

test( 'she asks for a stock alert, mends a typo and confirms, by keyboard', async ( {
	page,
	shop,
	shopper,
	inbox,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await makeCardigan( shop );
	await shopper.visitProduct( 'alpaca-cardigan' );
	const form = alertOn( page );
	const email = form.getByLabel( 'E-mail address' );

	await press( form.locator( 'summary' ) );
	await tabTo( form.getByLabel( 'Size' ) );
	await page.keyboard.press( 'ArrowDown' );
	await type( email, 'anna@example' );
	await page.keyboard.press( 'Enter' );
	await expect( form.getByRole( 'status' ) ).toContainText( 'such as' );
	await expect( email ).toBeFocused();
	await expect( email ).toHaveAttribute( 'aria-invalid', 'true' );

	await page.keyboard.press( 'ControlOrMeta+A' );
	await page.keyboard.insertText( inbox.address );
	await page.keyboard.press( 'Enter' );
	await expect( form.getByRole( 'status' ) ).toContainText( inbox.address );

	await page.goto( linkIn( await inbox.receive(), 'Confirm the alert' ) );
	await press( page.getByRole( 'button', { name: 'Confirm the alert' } ) );
	await expect( page.getByRole( 'heading' ) ).toHaveText(
		'Your alert is on'
	);
} );
