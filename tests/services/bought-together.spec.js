import { PHONE, expect, test } from '../e2e/support';
import {
	PARKA,
	buyTheLook,
	choose,
	dressParka,
} from '../e2e/support/bought-together';

test.afterEach( ( { shop } ) => choose( shop, 'harbour-parka', [] ) );

test( 'bought together works on a page that was cached for someone else', async ( {
	shop,
	newShopper,
} ) => {
	test.slow();
	await dressParka( shop );

	for ( const isCached of [ false, true ] ) {
		const shopper = await newShopper( PHONE );
		// An address of its own, which no other test has put in the cache.
		const response = await shopper.page.goto( `${ PARKA }?look` );
		expect( Number( response.headers()[ 'x-hits' ] ) > 0 ).toBe( isCached );
		await buyTheLook( shopper );
	}
} );
