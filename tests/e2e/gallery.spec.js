import {
	FAILED_REQUEST,
	PHONE,
	block,
	expect,
	expectAccessible,
	test,
} from './support';

const giveImages = ( shop, count ) =>
	shop.php(
		`$ids = get_posts( [ 'post_type' => 'attachment', 'numberposts' => $input, 'fields' => 'ids', 'orderby' => 'ID' ] );
		change_product( id_of( 'woo-cap' ), [ 'image_id' => array_shift( $ids ), 'gallery_image_ids' => $ids ] );`,
		count
	);
async function ready( page ) {
	const viewport = page.locator( '.vitrin-gallery__viewport' );
	// Its script is fetched when the shopper reaches for it.
	await page.mouse.move( 0, 0 );
	await viewport.hover( { position: { x: 20, y: 20 } } );
	await expect( viewport ).toHaveClass( /swiper-initialized/ );
}
const wholeThumbnails = ( page ) =>
	page.locator( '.vitrin-gallery__thumbnails' ).evaluate( ( strip ) => {
		const { right, bottom } = strip.getBoundingClientRect();
		return [ ...strip.querySelectorAll( 'li' ) ]
			.map( ( item ) => item.getBoundingClientRect() )
			.filter(
				( box ) => box.right < right + 1 && box.bottom < bottom + 1
			).length;
	} );

test( 'more than six thumbnails become a carousel of 6, 5 and 4, beside or below', async ( {
	page,
	shop,
} ) => {
	await giveImages( shop, 9 );
	await page.goto( '/product/cap/' );
	await ready( page );

	for ( const [ width, count ] of [
		[ 1200, 5 ],
		[ 700, 5 ],
		[ 576, 4 ],
		[ 1440, 6 ],
	] ) {
		await page.setViewportSize( { width, height: 1200 } );
		await expect
			.poll( () => wholeThumbnails( page ), `at ${ width } px` )
			.toBe( count );
	}
	await page
		.getByRole( 'button', { name: 'Image 6 of 9', exact: true } )
		.click();
	await expect( page.locator( '.vitrin-gallery__counter' ) ).toHaveText(
		'6 / 9'
	);
	await page
		.getByRole( 'button', { name: 'Image 9 of 9', exact: true } )
		.click();
	await page.getByRole( 'button', { name: 'Next image' } ).click();
	await expect( page.locator( '.vitrin-gallery__counter' ) ).toHaveText(
		'1 / 9'
	);

	await giveImages( shop, 6 );
	await page.reload();
	await ready( page );
	await expect(
		page.locator( '.vitrin-gallery__thumbnails.swiper-initialized' )
	).toHaveCount( 0 );
} );

test( 'it zooms on hover, and the lightbox counts, follows the keys and closes on Back', async ( {
	page,
	shopper,
} ) => {
	await shopper.visitProduct( 'hoodie' );
	await ready( page );
	const image = page.locator( '.vitrin-gallery__slide a' ).first();
	const lightbox = page.getByRole( 'dialog', { name: 'Images' } );

	await image.hover();
	await expect( image.locator( 'img' ) ).toHaveCSS( 'scale', '2' );
	await image.click();
	await expect( lightbox ).toContainText( '1 of 4' );
	await expectAccessible( page, 'dialog[open]' );
	await page.keyboard.press( 'ArrowRight' );
	await lightbox
		.getByRole( 'button', { name: 'Next (Right arrow key)' } )
		.click();
	await expect( lightbox ).toContainText( '3 of 4' );
	await expect(
		lightbox.getByRole( 'button', { name: 'Close (Esc)' } )
	).toBeVisible();
	await page.evaluate( () => history.back() );

	await expect( lightbox ).toBeHidden();
	await expect( image ).toBeFocused();
} );

test( 'on a phone the lightbox is pinched, and says when an image fails', async ( {
	newShopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	const guest = await newShopper( PHONE );
	const { page } = guest;
	await page.route( /hoodie-with-zipper-blue/, ( route ) => route.abort() );
	await guest.visitProduct( 'hoodie' );
	await page.locator( '.vitrin-gallery__slide a' ).first().tap();
	await expect(
		page.locator( '.pswp--zoom-allowed.pswp--ui-visible' )
	).toBeVisible();
	const session = await page.context().newCDPSession( page );
	const spread = ( type, gap ) =>
		session.send( 'Input.dispatchTouchEvent', {
			type,
			touchPoints: gap
				? [ 195 - gap, 195 + gap ].map( ( x, id ) => ( {
						x,
						y: 420,
						id,
					} ) )
				: [],
		} );

	await spread( 'touchStart', 30 );
	for ( let gap = 40; gap < 130; gap += 15 ) {
		await spread( 'touchMove', gap );
		await page.evaluate(
			() => new Promise( window.requestAnimationFrame )
		);
	}
	await spread( 'touchEnd' );
	await expect( page.locator( '.pswp--zoomed-in' ) ).toBeVisible();

	await page.keyboard.press( 'z' );
	await expect( page.locator( '.pswp__error-msg' ) ).toHaveText(
		'The image could not be loaded'
	);
} );

test( 'the video’s site is not contacted before the click, and closing stops it', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`update_post_meta( id_of( 'woo-cap' ), '_vitrin_video_url', 'https://vimeo.com/123456' );`
	);
	const contacted = [];
	await page.route(
		/vimeo\.com/,
		( route ) =>
			contacted.push( route.request().url() ) &&
			route.fulfill( { contentType: 'text/html', body: 'Player' } )
	);
	await shopper.visitProduct( 'cap' );
	const button = page.getByRole( 'button', { name: 'Watch video' } );
	await button.hover();
	await page.evaluate( () => window.vitrin.load( 'lightbox' ) );
	expect( contacted ).toEqual( [] );

	await button.click();
	await expect
		.poll( () => contacted )
		.toEqual( [
			'https://player.vimeo.com/video/123456?autoplay=1&dnt=1',
		] );
	await page.getByRole( 'button', { name: 'Close (Esc)' } ).click();

	await expect( page.locator( 'dialog iframe' ) ).toHaveCount( 0 );
} );

test( 'the layouts place their images, bring the chosen one forward, and are sliders on a phone', async ( {
	page,
	shop,
	shopper,
} ) => {
	const rows = () =>
		page
			.locator( '.vitrin-gallery__slide' )
			.evaluateAll(
				( slides ) =>
					new Set( slides.map( ( slide ) => slide.offsetTop ) ).size
			);

	for ( const [ layout, count ] of Object.entries( {
		stacked: 4,
		grid: 2,
		showcase: 1,
	} ) ) {
		await shop.productTemplate(
			block( 'add-to-cart' ) + block( 'product-gallery', { layout } )
		);
		await page.setViewportSize( { width: 1440, height: 1100 } );
		await shopper.visitProduct( 'hoodie' );
		await ready( page );
		expect( await rows(), layout ).toBe( count );

		await shopper.option( 'Green' ).click();
		await expect(
			page.locator( '.vitrin-gallery__image[src*=green]' ),
			layout
		).toBeInViewport( { ratio: 0.2 } );
		await page.setViewportSize( { width: 390, height: 900 } );
		await expect.poll( rows, layout ).toBe( 1 );
	}
} );

test( 'either column can stay in view', async ( { page, shop } ) => {
	const column = ( content ) =>
		`<!-- wp:column --><div class="wp-block-column">${ content }</div><!-- /wp:column -->`;

	for ( const [ sticky, positions ] of Object.entries( {
		gallery: [ 'sticky', 'static' ],
		summary: [ 'static', 'sticky' ],
	} ) ) {
		await shop.productTemplate(
			`<!-- wp:columns --><div class="wp-block-columns">${ column( block( 'product-gallery', { sticky } ) ) }${ column( block( 'add-to-cart' ) ) }</div><!-- /wp:columns -->`
		);
		await page.goto( '/product/hoodie/' );
		expect(
			await page
				.locator( '.wp-block-column' )
				.evaluateAll( ( all ) =>
					all.map( ( each ) => getComputedStyle( each ).position )
				)
		).toEqual( positions );
	}
} );
