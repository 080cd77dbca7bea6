/** A few cases for every run. The suite `neighbours-lean` runs all the others with lean pages too. */
import { classicAssets } from '../e2e/support/lean-pages';
import { expect, test } from './support';

test.use( { isLean: true } );

test( 'Yoast SEO and the Consent API need no jQuery, and a shopper buys without it', async ( {
	page,
	shopper,
	beside,
} ) => {
	await beside( [ 'wordpress-seo', 'wp-consent-api' ] );

	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Medium' ).click();
	await shopper.addChosen();

	expect( await classicAssets( page ) ).toEqual( [] );
} );

test( 'Advanced Product Fields keeps the jQuery that its fields run on', async ( {
	page,
	shopper,
	beside,
} ) => {
	await beside( 'advanced-product-fields-for-woocommerce' );

	await shopper.visitProduct( 'ribbed-vase' );
	await shopper.form.getByRole( 'textbox' ).fill( 'ÅB' );
	await page.keyboard.press( 'Tab' );

	await expect( page.locator( '.wapf-grand-total' ) ).toHaveText( /545,00/ );
	expect( await classicAssets( page ) ).toContain( 'jQuery' );
} );

test( 'Autoptimize is handed the lean page', async ( {
	page,
	shopper,
	beside,
} ) => {
	await beside( 'autoptimize' );

	const response = await page.goto( '/shop/' );
	await shopper.add( 'Ribbed Vase' );

	expect( await response.text() ).toContain( '/cache/autoptimize/js/' );
	expect( await classicAssets( page ) ).toEqual( [] );
} );
