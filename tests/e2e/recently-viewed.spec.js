import { PHONE, block, expect, expectAccessible, test } from './support';
import {
	idsOf,
	storeList,
	storedList,
	viewed,
	viewedNames,
} from './support/compare';

const GRID = { kind: 'recently-viewed', heading: 'Seen' };

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'it costs a new visitor nothing, then follows her, and can be cleared', async ( {
		page,
		shopper,
	} ) => {
		test.slow();
		const requests = [];
		page.on( 'request', ( request ) => requests.push( request.url() ) );
		// Her own product is no history, also the second time.
		await shopper.visitProduct( 'cap' );
		await shopper.visitProduct( 'cap' );
		await expect( viewed( page ) ).toHaveCSS( 'display', 'none' );
		expect(
			requests.filter( ( url ) =>
				/wp-json|build\/(recently-viewed|compare)/.test( url )
			)
		).toEqual( [] );

		await page.goto( '/product/ribbed-vase/' );
		await page.goto( '/product/belt/' );
		await expect( viewedNames( page ) ).toHaveText( [
			'Ribbed Vase',
			'Cap',
		] );
		// The page comes from the back-forward cache, with no `load`.
		await page.goBack( { waitUntil: 'commit' } );
		await expect( viewedNames( page ) ).toHaveText( [ 'Belt', 'Cap' ] );
		await viewed( page ).scrollIntoViewIfNeeded();
		await expect(
			viewed( page ).locator( '.vitrin-slider__viewport--ready' )
		).toBeVisible();
		await expectAccessible( page, 'main' );
		await viewed( page )
			.getByRole( 'button', { name: /^Add to cart ?: Cap/ } )
			.tap();
		await expect( shopper.panel ).toContainText( 'Cap' );
		await shopper.closePanel();

		await page.getByRole( 'button', { name: 'Clear history' } ).tap();
		await expect(
			viewed( page ).getByText( 'were cleared' )
		).toBeFocused();
		expect( await storedList( page, 'viewed' ) ).toEqual( [] );
	} );
} );

test( 'a page that is prerendered counts once it is shown, and the oldest views give way', async ( {
	page,
	shop,
} ) => {
	const [ cap ] = await idsOf( shop, [ 'woo-cap' ] );
	const old = Array.from( { length: 25 }, ( _, at ) => 900000 + at );
	// Chromium does not prerender while a test drives it. This is what a page sees of it.
	await page.addInitScript( () =>
		Object.defineProperty( document, 'hidden', {
			value: true,
			writable: true,
		} )
	);
	await page.goto( '/product/cap/' );
	expect( await storedList( page, 'viewed' ) ).toEqual( [] );
	await storeList( page, 'viewed', old );

	await page.evaluate( () => {
		document.hidden = false;
		document.dispatchEvent( new Event( 'visibilitychange' ) );
	} );

	expect( await storedList( page, 'viewed' ) ).toEqual( [
		cap,
		...old.slice( 1 ),
	] );
} );

test( 'a product page without Vitrin’s blocks notes the view with no request, for a grid elsewhere', async ( {
	page,
	shop,
} ) => {
	await shop.header( '' );
	await shop.productTemplate( '' );
	await shop.options( { vitrin_settings: [] } );
	const grid = await shop.page(
		`<!-- wp:vitrin/product-grid ${ JSON.stringify( { ...GRID, layout: 'masonry' } ) } -->${ block( 'card-title' ) }<!-- /wp:vitrin/product-grid -->`
	);
	const requests = [];
	page.on( 'request', ( request ) => requests.push( request.url() ) );

	await page.goto( '/product/cap/' );
	await page.goto( '/product/belt/' );
	expect(
		requests.filter( ( url ) => url.includes( '/plugins/vitrin/' ) )
	).toEqual( [] );
	await storeList( page, 'viewed', [ 900000 ] );
	await page.goto( grid );

	await expect( viewedNames( page ) ).toHaveText( [ 'Belt', 'Cap' ] );
	await expect( page.locator( '.vitrin-masonry--packed' ) ).toBeVisible();
	await expect( viewed( page ).locator( 'img' ) ).toHaveCount( 0 );
	expect( await storedList( page, 'viewed' ) ).not.toContain( 900000 );
} );
