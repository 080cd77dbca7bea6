import { FAILED_REQUEST, expect, test } from './support';

const vitrinMarkup = ( page, html ) =>
	page.evaluate(
		( source ) =>
			[
				...new window.DOMParser()
					.parseFromString( source, 'text/html' )
					.querySelectorAll(
						'[class*="wp-block-vitrin"], [id^="vitrin"]'
					),
			].map( ( element ) => element.outerHTML ),
		html
	);

/** Every nonce issued so far is now too old, as after two days. */
const ageNonces = ( shop ) =>
	shop.plugin( `add_filter( 'nonce_life', fn() => 3600 );` );

test( 'a page cached two days ago adds to the cart, with no reload and no error', async ( {
	page,
	shop,
	shopper,
	request,
} ) => {
	// Another plugin has put apiFetch on the page, with its nonce.
	shop.plugin(
		`add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_script( 'wp-api-fetch' ) );`
	);
	const cached = await ( await request.get( '/' ) ).text();
	ageNonces( shop );
	let loads = 0;
	await page.route( '/', ( route ) =>
		route
			.fulfill( { contentType: 'text/html', body: cached } )
			.then( () => loads++ )
	);

	await page.goto( '/' );
	await shopper.add( 'Ribbed Vase' );

	expect( await shopper.onServer() ).toEqual( [ 1 ] );
	expect( loads ).toBe( 1 );
} );

for ( const beside of [ 'alone', 'beside WooCommerce’s middleware' ] ) {
	test( `a tab left open for two days renews its nonce, ${ beside }`, async ( {
		shop,
		shopper,
		errors,
	} ) => {
		errors.allow( /403.*update-item/ );
		if ( beside !== 'alone' ) {
			shop.plugin(
				`add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_script( 'wc-blocks-middleware' ), 20 );`
			);
		}
		await shopper.visit( '/' );
		await shopper.add( 'Ribbed Vase' );
		ageNonces( shop );

		await shopper.plus().click();

		expect( await shopper.onServer() ).toEqual( [ 2 ] );
		await expect( shopper.panel.getByRole( 'alert' ) ).toHaveCount( 0 );
	} );
}

test( 'two guests get the same markup, and one sees nothing of the other’s cart @mariadb', async ( {
	page,
	shopper,
	newShopper,
} ) => {
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	const other = await newShopper();

	const theirs = await other.page.goto( '/' );
	const markup = await vitrinMarkup( page, await theirs.text() );

	expect( markup.length ).toBeGreaterThan( 5 );
	expect(
		await vitrinMarkup(
			page,
			await ( await page.request.get( '/' ) ).text()
		)
	).toEqual( markup );
	expect( markup.join() ).not.toMatch( /NonceMiddleware|_wpnonce/ );
	expect( await theirs.headerValue( 'set-cookie' ) ).toBeNull();
	await other.cartButton.click();
	await expect( other.panel ).toContainText( 'Your cart is empty.' );
} );

test( 'a change in another tab shows in this one', async ( {
	context,
	shopper,
} ) => {
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	const tab = new shopper.constructor( await context.newPage() );
	await tab.visit( '/' );

	await tab.cartButton.click();
	await tab.plus().click();
	await expect( shopper.quantity() ).toHaveValue( '2' );
	await expect( shopper.count ).toHaveText( '2' );

	await tab.panel
		.getByRole( 'button', { name: 'Remove Ribbed Vase' } )
		.click();
	await expect( shopper.panel ).toContainText( 'Your cart is empty.' );
} );

test( 'a page that Back restores shows the current cart', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );
	await page.evaluate( () => ( window.isFirstView = true ) );
	await shopper.visit( '/lookbook/' );
	await shopper.add( 'Beanie' );
	await shopper.closePanel();

	// Playwright's locators do not follow a restored page, so this one is read over the protocol.
	const session = await page.context().newCDPSession( page );
	await page.evaluate( () => history.back() );
	const expression = `[ window.isFirstView, document.querySelector( '.vitrin-mini-cart__count' )?.textContent ]`;

	await expect
		.poll(
			async () =>
				(
					await session.send( 'Runtime.evaluate', {
						expression,
						returnByValue: true,
					} )
				).result.value
		)
		.toEqual( [ true, '1' ] );
} );

test( 'the cart shows after the browser has been closed', async ( {
	context,
	shopper,
	newShopper,
} ) => {
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	const state = await context.storageState();
	const lasting = state.cookies.filter( ( { expires } ) => expires > 0 );
	expect( lasting.map( ( { name } ) => name ) ).not.toContain(
		'woocommerce_items_in_cart'
	);

	const reopened = await newShopper( {
		storageState: { ...state, cookies: lasting },
	} );
	// From a page cache, so that WooCommerce cannot set its cookies again.
	const cached = await (
		await ( await newShopper() ).page.request.get( '/' )
	).text();
	await reopened.page.route( '/', ( route ) =>
		route.fulfill( { contentType: 'text/html', body: cached } )
	);
	await reopened.page.goto( '/' );

	await expect( reopened.cartButton ).toHaveAccessibleName(
		'Cart, 1 item 445,00 kr'
	);
} );

test( 'blocked storage does not get in the way', async ( {
	page,
	shopper,
} ) => {
	await page.addInitScript( () =>
		Object.defineProperty( window, 'localStorage', {
			get() {
				throw new window.DOMException( 'Blocked', 'SecurityError' );
			},
		} )
	);
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );

	await page.reload();

	await expect( shopper.count ).toHaveText( '1' );
} );

test( 'a cart that cannot be loaded offers to try again', async ( {
	page,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	await page.route( /store\/v1\/cart/, ( route ) => route.abort() );
	await shopper.visit( '/lookbook/' );
	await expect( shopper.count ).toHaveText( '1' );

	await shopper.cartButton.click();
	await page.evaluate( () => wp.data.dispatch( 'vitrin/cart' ).settle() );
	await expect( shopper.panel.getByRole( 'alert' ) ).toHaveText(
		'You are probably offline.'
	);
	await page.unrouteAll();
	await shopper.panel.getByRole( 'button', { name: 'Try again' } ).click();

	await expect( shopper.quantity() ).toHaveValue( '1' );
} );
