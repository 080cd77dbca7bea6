import { expect, test } from './support';

test( 'logging in by the popup with Two Factor ends where the shopper was', async ( {
	page,
	beside,
} ) => {
	const code = await beside( 'two-factor' );
	await page.goto( '/lookbook/?from=here' );
	await page.getByRole( 'button', { name: 'Log in' } ).click();
	const popup = page.getByRole( 'dialog', { name: 'Your account' } );
	await popup.getByLabel( 'Username or email' ).fill( 'customer' );
	await popup.locator( '#password' ).fill( 'password' );
	await page.keyboard.press( 'Enter' );

	await page.locator( '#authcode' ).fill( code );
	await page.keyboard.press( 'Enter' );

	await expect( page.locator( '.vitrin-account' ) ).toBeVisible();
	await expect( page ).toHaveURL( '/lookbook/?from=here' );
} );
