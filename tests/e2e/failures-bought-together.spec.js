import { expect, test } from './support';
import { choose, offerOn, subtotal } from './support/bought-together';
import { prepareForFailures, survives } from './support/failures';

prepareForFailures();

test( 'bought together: the total, the add, and a reply that gets lost', async ( {
	page,
	shop,
	shopper,
} ) => {
	await choose( shop, 'ribbed-vase', [ 'milk-bottle', 'glass-bud-vase' ] );
	const offer = offerOn( page );
	const within = offer.root;
	await shopper.visitProduct( 'ribbed-vase' );
	await offer.root.getByRole( 'list' ).hover();
	await page.evaluate( () => window.vitrin.load( 'bought-together' ) );

	await survives(
		page,
		/v1\/together/,
		() => offer.tick( 'Milk Bottle' ).click(),
		{ within }
	);
	await expect( offer.button ).toHaveText( 'Add 2 items to cart' );

	// The server adds them, but the browser never hears of it.
	await page.route(
		/\/product\//,
		async ( route ) => {
			await route.fetch();
			await route.abort();
		},
		{ times: 1 }
	);
	await offer.button.click();
	await expect( offer.notices ).toContainText( 'probably offline' );

	await survives( page, /POST .*\/product\//, () => offer.button.click(), {
		within,
	} );
	await expect( offer.notices ).toContainText( 'Already in your cart' );
	expect( await shopper.onServer() ).toEqual( [ 1, 1 ] );
	await expect( offer.total ).toHaveText( await subtotal( page ) );
} );
