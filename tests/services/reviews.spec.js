import { PHONE, expect, test } from '../e2e/support';
import {
	browseReviews,
	fillReview,
	reviewedProduct,
	reviewsOn,
} from '../e2e/support/reviews';

test.use( { ...PHONE, contextOptions: { reducedMotion: 'reduce' } } );

test( 'reviews are read and written on a page that was cached for someone else', async ( {
	shop,
	newShopper,
} ) => {
	test.slow();
	const { id, path } = await reviewedProduct( shop );
	try {
		const { page: writer } = await newShopper( PHONE );
		await writer.goto( path );
		await browseReviews( writer );
		await fillReview( writer, 'Behind a cache' );
		await writer.getByRole( 'checkbox', { name: 'Save my name' } ).check();
		await reviewsOn( writer ).send.tap();
		await expect( reviewsOn( writer ).notice ).toContainText(
			'awaiting approval'
		);

		const { page: reader } = await newShopper( PHONE );
		const response = await reader.goto( path );
		expect( Number( response.headers()[ 'x-hits' ] ) ).toBeGreaterThan( 0 );
		expect( await response.text() ).not.toMatch(
			/Behind a cache|reviewer@example/
		);
		await browseReviews( reader );
	} finally {
		await shop.php( `wp_delete_post( ${ id }, true );` );
	}
} );
