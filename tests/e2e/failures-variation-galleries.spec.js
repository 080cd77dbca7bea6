import { expect, test } from './support';
import { prepareForFailures, survives } from './support/failures';
import { giveGalleries, slidesIn } from './support/variation-galleries';

prepareForFailures();

test( 'a colour’s gallery', async ( { page, shop, shopper } ) => {
	const { red } = await giveGalleries( shop );
	await shopper.visitProduct( 'hoodie' );

	await survives( page, /\/gallery\?/, async () => {
		await shopper.option( 'Green' ).click();
		await shopper.option( 'Red' ).click();
	} );
	await expect.poll( () => slidesIn( page ) ).toEqual( red );
} );
