import { expect, test } from './support';
import { press, tabTo, type } from './support/keyboard';
import { numbered, reviewedProduct, reviewsOn } from './support/reviews';

test.use( { contextOptions: { reducedMotion: 'reduce' } } );

test( 'reviews are filtered, paged and written by keyboard', async ( {
	page,
	shop,
} ) => {
	const { path } = await reviewedProduct( shop );
	await shop.options( { comment_previously_approved: '0' } );
	shop.plugin( `add_filter( 'pre_wp_mail', '__return_true' );` );
	const reviews = reviewsOn( page );
	const { link, texts } = reviews;
	await page.goto( `${ path }#reviews` );

	await press( link( '4 stars' ) );
	await expect( texts ).toHaveText( numbered( 7, 3 ) );
	await expect( link( '4 stars' ) ).toBeFocused();
	await page.keyboard.press( 'Enter' );
	await press( link( 'Page 2' ) );
	await expect( texts ).toHaveText( numbered( 3, 2, 1 ) );
	await expect( page.locator( '#vitrin-list-reviews' ) ).toBeFocused();

	await tabTo( reviews.opener, 'Shift+Tab' );
	await page.keyboard.press( 'Space' );
	await press(
		page.getByRole( 'radio', { name: '1 of 5 stars' } ),
		'ArrowRight'
	);
	await type( reviews.text, 'Typed' );
	await type( reviews.name, 'Test reviewer' );
	await type( reviews.email, 'reviewer@example.com' );
	await press( reviews.send );

	await expect( reviews.notice ).toHaveText(
		'Thank you! Your review is published.'
	);
	await expect( reviews.notice ).toBeFocused();
	await expect( texts.first() ).toHaveText( 'Typed' );
	await expect(
		page.locator( '.vitrin-review .vitrin-stars' ).first()
	).toHaveAccessibleName( 'Rated 2 out of 5' );
} );
