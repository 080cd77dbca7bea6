import { expect, test } from './support';
import { prepareForFailures } from './support/failures';
import { guideLink, share } from './support/shared-content';

prepareForFailures();

test( 'the size guide opens even if its script does not come', async ( {
	page,
	shop,
	shopper,
} ) => {
	await share( shop );
	await page.route( /build\/size-guide/, ( route ) => route.abort() );
	await shopper.visitProduct( 'harbour-parka' );
	const cell = page.getByRole( 'cell', { name: '95–101' } );

	await guideLink( page ).click();
	await expect( cell ).toBeInViewport();
	await page.getByRole( 'link', { name: 'Close' } ).click();
	await expect( cell ).toBeHidden();
	await expect( guideLink( page ) ).toBeFocused();
} );
