import { expect, test } from './support';
import { prepareForFailures, survives } from './support/failures';
import {
	fillReview,
	numbered,
	reviewedProduct,
	reviewsOn,
} from './support/reviews';

prepareForFailures();

test( 'reviews: filtering, turning the page and sending', async ( {
	page,
	shop,
	shopper,
} ) => {
	const { path } = await reviewedProduct( shop );
	shop.plugin( `add_filter( 'pre_wp_mail', '__return_true' );` );
	const { block, link, notice, send, texts } = reviewsOn( page );
	await shopper.visit( path );
	await page.evaluate( () => window.vitrin.load( 'reviews' ) );

	await survives( page, /vitrin-part=reviews/, () =>
		link( 'Next page' ).click()
	);
	await expect( texts ).toHaveText( numbered( 3, 2, 1 ) );
	await survives( page, /vitrin-part=reviews/, () =>
		link( '4 stars' ).click()
	);
	await expect( texts ).toHaveText( numbered( 7, 3 ) );

	await fillReview( page, 'Kept through it all' );
	await survives( page, /POST.*wp-comments-post/, () => send.click(), {
		within: block,
	} );
	await expect( notice ).toContainText( 'awaiting approval' );
	expect(
		await shop.php(
			`return array_column( get_comments( [ 'type' => 'review', 'status' => 'hold' ] ), 'comment_content' );`
		)
	).toEqual( [ 'Kept through it all' ] );
} );
