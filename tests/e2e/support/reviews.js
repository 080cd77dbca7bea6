import { resolve } from 'node:path';
import { expect, expectAccessible } from '.';

const BUILDERS = `require '${ resolve( 'tests/support/reviews.php' ) }';`;

/** A product with nine reviews, "Review 1" the oldest. The newest is a buyer's and has the shop's reply. */
export const reviewedProduct = ( shop ) =>
	shop.php( `${ BUILDERS }
		$id = make_product( [ 'name' => 'Reviewed coat', 'description' => 'Warm', 'image_id' => get_post_thumbnail_id( id_of( 'harbour-parka' ) ) ] );
		$reviews = make_reviews( $id, [ 5, 1, 4, 5, 3, 5, 4, 5, 5 ] );
		update_comment_meta( $reviews[8], 'verified', 1 );
		make_review( $id, 0, [ 'comment_parent' => $reviews[8], 'comment_type' => 'comment', 'user_id' => 1, 'comment_content' => 'Thank you.' ] );
		return [ 'id' => $id, 'path' => wp_make_link_relative( get_permalink( $id ) ), 'reviews' => $reviews ];` );

export const photo = async ( shop, name ) => ( {
	name,
	mimeType: 'image/jpeg',
	buffer: Buffer.from(
		await shop.php(
			`${ BUILDERS } return base64_encode( make_jpeg( 6, 900, 600 ) );`
		),
		'base64'
	),
} );

export const reviewsOn = ( page ) => {
	const block = page.getByRole( 'region', { name: 'Reviews' } );
	return {
		block,
		texts: block.locator(
			'.vitrin-reviews__list > li > div > .vitrin-review__text'
		),
		link: ( name ) => block.getByRole( 'link', { name } ),
		opener: block.locator( 'summary' ),
		text: block.getByRole( 'textbox', { name: 'Your review' } ),
		name: block.getByRole( 'textbox', { name: /^Name/ } ),
		email: block.getByRole( 'textbox', { name: /^E-mail/ } ),
		send: block.getByRole( 'button', { name: 'Send review' } ),
		notice: block.locator( '#review-sent' ),
	};
};

export const numbered = ( ...numbers ) =>
	numbers.map( ( number ) => `Review ${ number }` );

export async function fillReview( page, text, email = 'reviewer@example.com' ) {
	const reviews = reviewsOn( page );
	await reviews.opener.click();
	await page.getByRole( 'radio', { name: '4 of 5 stars' } ).check();
	await reviews.text.fill( text );
	await reviews.name.fill( 'Test reviewer' );
	await reviews.email.fill( email );
}

/** Filters, sorts and turns the page of `reviewedProduct()`. */
export async function browseReviews( page ) {
	const { block, link, texts } = reviewsOn( page );
	await expect( texts ).toHaveText( numbered( 9, 8, 7, 6, 5, 4 ) );
	await expect( block.locator( '.vitrin-review' ).first() ).toContainText(
		/Verified buyer.*Reply from.*Thank you/s
	);

	await link( '5 stars' ).tap();
	await expect( texts ).toHaveText( numbered( 9, 8, 6, 4, 1 ) );
	await link( 'Oldest' ).tap();
	await expect( texts ).toHaveText( numbered( 1, 4, 6, 8, 9 ) );
	await expectAccessible( page, '.vitrin-reviews' );
	await link( 'Show all reviews' ).tap();
	await link( 'Next page' ).tap();
	await expect( texts ).toHaveText( numbered( 7, 8, 9 ) );
	await expect( texts.first() ).toBeInViewport();
	await expect( page ).toHaveURL( /\?review-order=oldest&review-page=2#/ );
}
