import { expect, test } from './support';

/** Answers these addresses as a page cache would that was filled before an update. */
const cacheFromBefore = ( page, addresses, change = ( html ) => html ) =>
	page.route( addresses, async ( route ) => {
		const response = await route.fetch();
		const html = await response.text();
		const [ , build ] = /"build":"(\w+)"/.exec( html );
		await route.fulfill( {
			response,
			body: change( html.replaceAll( build, 'before' ) ),
		} );
	} );

test( 'a page that was cached before an update is opened anew', async ( {
	page,
	shopper,
} ) => {
	await cacheFromBefore( page, /\/shop\/\?orderby=price$/ );
	await page.goto( '/shop/?orderby=price', { waitUntil: 'commit' } );
	await page.waitForURL( '/shop/?orderby=price&vitrin-outdated=before' );
	await shopper.add();
} );

test( 'where a cache ignores the new address, the old page stays and its forms work', async ( {
	page,
	shopper,
} ) => {
	await cacheFromBefore( page, /\/shop\/\?vitrin-outdated=before$/ );
	const asked = page.waitForResponse( /outdated-page\.js/ );
	await page.goto( '/shop/?vitrin-outdated=before' );
	await asked;
	expect( await page.evaluate( () => window.vitrin ) ).toBeUndefined();

	await page.unrouteAll();
	const posted = page.waitForResponse(
		( response ) => response.request().method() === 'POST'
	);
	await shopper.addButton( '' ).click();
	await posted;
	expect( await shopper.onServer() ).toEqual( [ 1 ] );
} );

test( 'scripts whose addresses have no version run on any page', async ( {
	page,
	shopper,
} ) => {
	await cacheFromBefore( page, /\/shop\/$/, ( html ) =>
		html.replaceAll( '?ver=before', '' )
	);
	await shopper.visit( '/shop/' );
	await shopper.add();
	await expect( page ).toHaveURL( '/shop/' );
} );
