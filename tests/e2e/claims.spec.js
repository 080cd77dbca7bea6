import { PHONE, block, expect, expectAccessible, test } from './support';
import { STATED, makeSales } from './support/sales';

test.use( PHONE );

test( 'a reduction has its prior price from the page to the checkout, and a sale that is none is a plain price', async ( {
	page,
	shop,
	shopper,
} ) => {
	await makeSales( shop );
	await shop.productTemplate(
		'<!-- wp:post-title {"level":1} /-->' +
			block( 'add-to-cart' ) +
			'<!-- wp:spacer {"height":"2000px"} --><div style="height:2000px" aria-hidden="true" class="wp-block-spacer"></div><!-- /wp:spacer -->' +
			block( 'sticky-product-bar' )
	);
	const bar = page.locator( '.vitrin-bar' );

	await shopper.visitProduct( 'dearer-lamp' );
	await expect( page.locator( 'del' ) ).toHaveCount( 0 );
	await shopper.addChosen();
	await expect( shopper.panel ).toContainText( 'Dearer Lamp' );
	await expect( page.getByText( 'Lowest price' ) ).toHaveCount( 0 );

	await shopper.visitProduct( 'coat', '?attribute_size=V1' );
	await expect( shopper.form ).not.toContainText( STATED );
	await shopper.option( 'V0' ).check();
	await expect( shopper.form.getByText( STATED ) ).toHaveCount( 1 );
	await page.evaluate( () => window.scrollTo( 0, 1200 ) );
	await expect( bar.locator( 'del' ) ).toHaveText( '100,00 kr' );
	await expect( bar.getByText( STATED ) ).toBeInViewport( { ratio: 1 } );
	await expectAccessible( page, '.vitrin-bar' );
	await bar.getByRole( 'button' ).click();
	await expect( shopper.panel.getByText( STATED ) ).toHaveCount( 1 );

	await page.goto( '/cart/' );
	const line = ( hasText ) =>
		page.locator( '.wc-block-cart-items__row', { hasText } );
	await expect( line( 'Coat' ).locator( 'del' ) ).toHaveText( '100,00 kr' );
	await expect( line( 'Coat' ) ).toContainText( /Save\s25,00\skr/ );
	await expect( line( 'Coat' ) ).toContainText( STATED );
	await expect( line( 'Dearer Lamp' ) ).not.toContainText( /Save\s\d|150/ );

	await page.goto( '/checkout/' );
	const summary = page.locator( '.wc-block-components-order-summary' ).last();
	await expect( summary.locator( 'del' ) ).toHaveText( [ '100,00 kr' ] );
	await expect( summary ).toContainText( STATED );
	expect( await shop.orderLines( await shopper.placeOrder() ) ).toEqual( [
		'Dearer Lamp | 1',
		'Coat | 1 | V0',
	] );
} );
