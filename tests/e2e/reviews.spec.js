import {
	FAILED_REQUEST,
	PHONE,
	expect,
	expectAccessible,
	test,
} from './support';
import {
	browseReviews,
	fillReview,
	numbered,
	photo,
	reviewedProduct,
	reviewsOn,
} from './support/reviews';

test.use( { contextOptions: { reducedMotion: 'reduce' } } );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'reviews show once, cost no request until used, and filter, sort and page in place', async ( {
		page,
		shop,
		shopper,
	} ) => {
		const { path, reviews } = await reviewedProduct( shop );
		const asked = [];
		page.on( 'request', ( request ) => asked.push( request.url() ) );
		await shopper.visit( path );
		await reviewsOn( page ).opener.scrollIntoViewIfNeeded();

		await expect( page.locator( '#reviews, .reviews_tab' ) ).toHaveCount(
			1
		);
		const data = await page
			.locator( '[type="application/ld+json"]' )
			.allTextContents();
		expect( data.join().match( /"reviewBody":"Review 9"/g ) ).toHaveLength(
			1
		);
		await expectAccessible( page, '.vitrin-reviews' );
		expect( asked.join() ).not.toMatch( /build\/reviews|vitrin-part/ );

		await browseReviews( page );
		expect(
			asked.filter(
				( url ) =>
					url.includes( path ) && ! url.includes( 'vitrin-part' )
			)
		).toHaveLength( 1 );

		// The server never sees the part after #, so the script fetches the later page.
		await page.goto( `${ path }#comment-${ reviews[ 1 ] }` );
		await expect(
			page.locator( `#comment-${ reviews[ 1 ] }` )
		).toBeInViewport();
		await page.getByRole( 'link', { name: 'customer reviews' } ).tap();
		await expect(
			page.getByRole( 'heading', { name: 'Reviews', exact: true } )
		).toBeInViewport();
	} );

	test( 'a review with photos waits for the moderator, who sees them, and they then open in the lightbox', async ( {
		page,
		shop,
		newShopper,
		errors,
	} ) => {
		test.slow();
		errors.allow( FAILED_REQUEST );
		const { id, path } = await reviewedProduct( shop );
		await shop.php( `update_option( 'comment_previously_approved', '0' );
			update_option( 'show_comments_cookies_opt_in', '1' );
			update_option( 'vitrin_settings', [ 'review_photos' => true ] + get_option( 'vitrin_settings' ) );` );
		shop.plugin( `add_filter( 'pre_wp_mail', '__return_true' );` );
		const jpeg = await photo( shop, 'one.jpg' );
		const { block, email, name, notice, opener, send, text } =
			reviewsOn( page );

		await page.goto( path );
		await fillReview( page, 'With photos', 'reviewer@localhost' );
		await block.getByRole( 'checkbox' ).check();
		const field = block.getByLabel( 'Photos (optional)' );
		await field.setInputFiles( jpeg );
		await field.setInputFiles(
			[ 'two', 'three', 'four' ].map( ( word ) => ( {
				...jpeg,
				name: `${ word }.jpg`,
			} ) )
		);
		await expect( block ).toContainText(
			'four.jpg: A review can have at most 3 photos.'
		);
		await send.tap();
		await expect( block ).toContainText( 'valid email address' );
		await expect( text ).toHaveValue( 'With photos' );
		await expectAccessible( page, '.vitrin-reviews' );

		await email.fill( 'reviewer@example.com' );
		await send.tap();
		await expect( notice ).toContainText( 'awaiting approval' );
		await expect( notice ).toBeFocused();

		const { page: admin } = await newShopper().then( async ( owner ) => {
			await owner.logIn();
			return owner;
		} );
		await admin.goto(
			'/wp-admin/edit.php?post_type=product&page=product-reviews&comment_status=moderated'
		);
		const first = admin.getByRole( 'img', { name: 'Photo 1' } );
		await expect( first ).toHaveJSProperty( 'naturalHeight', 900 );
		expect(
			( await page.request.get( await first.getAttribute( 'src' ) ) ).ok()
		).toBe( false );
		await admin.getByRole( 'link', { name: 'Delete photo 3' } ).click();
		await expect( admin.locator( '#vitrin-photos img' ) ).toHaveCount( 2 );
		await admin.getByLabel( 'Approved' ).check();
		await admin.getByRole( 'button', { name: 'Update' } ).click();
		await admin.waitForURL(
			( url ) => ! url.search.includes( 'editcomment' )
		);

		await page.goto( path );
		await expect(
			block.locator( '.vitrin-review__photos img' )
		).toHaveCount( 2 );
		await block
			.getByRole( 'button', { name: 'The reviewer’s photo 2' } )
			.tap();
		await expect(
			page.getByRole( 'dialog', { name: 'Images' } )
		).toContainText( '2 of 2' );
		await page.keyboard.press( 'Escape' );
		await opener.tap();
		await expect( name ).toHaveValue( 'Test reviewer' );
		await shop.php( `wp_delete_post( ${ id }, true );` );
	} );
} );

test.describe( 'without JavaScript', () => {
	test.use( { javaScriptEnabled: false } );

	test( 'the links and the form work, and a refused review keeps what she typed', async ( {
		page,
		shop,
		errors,
	} ) => {
		errors.allow( FAILED_REQUEST );
		const { path } = await reviewedProduct( shop );
		shop.plugin( `add_filter( 'pre_wp_mail', '__return_true' );` );
		const { link, notice, texts } = reviewsOn( page );

		await page.goto( path );
		await link( '4 stars' ).click();
		await expect( texts ).toHaveText( numbered( 7, 3 ) );
		await expect( page.locator( 'meta[name=robots]' ) ).toHaveAttribute(
			'content',
			/noindex/
		);

		await fillReview( page, 'It’s "warm" & dry', 'reviewer@localhost' );
		await page.getByRole( 'button', { name: 'Send review' } ).click();
		await expect( page.getByRole( 'alert' ).first() ).toContainText(
			'valid email address'
		);
		await expect( page.getByLabel( 'Your review' ) ).toHaveValue(
			'It’s "warm" & dry'
		);
		await page.getByLabel( 'E-mail' ).fill( 'reviewer@example.com' );
		await page.getByRole( 'button', { name: 'Send review' } ).click();

		await expect( page ).toHaveURL(
			`${ path }?review-sent=held#review-sent`
		);
		await expect( notice ).toContainText( 'awaiting approval' );
		await expect( notice ).toBeInViewport();
	} );
} );
