import { expect, test } from './support';
import {
	EARLY,
	IN_DAYS,
	line,
	more,
	setShopTime,
	setUpDelivery,
	visitEstimate,
} from './support/delivery';
import { prepareForFailures, survives } from './support/failures';

prepareForFailures();

test.beforeEach( async ( { shop } ) => {
	await setUpDelivery( shop );
	await setShopTime( shop, '10:00' );
} );

test( 'a page of unknown age keeps to working days until the server answers', async ( {
	page,
	shopper,
} ) => {
	await page.route( /\/delivery\?/, ( route ) => route.abort() );
	await Promise.all( [
		page.waitForEvent( 'requestfailed', ( request ) =>
			request.url().includes( '/delivery?' )
		),
		visitEstimate( shopper ),
	] );
	await expect( line( page ) ).toHaveText( IN_DAYS );

	await page.unrouteAll();
	await expect( line( page ) ).toHaveText( EARLY );
} );

test( 'the estimate for another choice', async ( { page, shopper } ) => {
	await visitEstimate( shopper );
	await expect( line( page ) ).toHaveText( EARLY );
	await Promise.all( [
		page.waitForResponse( /\/delivery\?variation=[1-9]/ ),
		shopper.option( 'V0' ).click(),
	] );

	await survives( page, /\/delivery\?/, () => more( shopper ).click() );
	await expect( line( page ) ).toHaveText( /Tue, Mar 23/ );
} );
