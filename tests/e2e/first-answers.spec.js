import { FAILED_REQUEST, PHONE, block, expect, hold, test } from './support';

const REACT = /vendor\/react-dom|dist\/data\./;

/** Whether React or the stores are asked for while the page is left alone. */
async function wakesAlone( page, go ) {
	// Chromium has a pointer of its own somewhere over the page, which would count as a sign of life.
	await page.addInitScript( () => {
		const sheet = new window.CSSStyleSheet();
		sheet.replaceSync( '* { pointer-events: none !important }' );
		document.adoptedStyleSheets.push( sheet );
		window.addEventListener(
			'pointermove',
			( event ) => event.stopImmediatePropagation(),
			true
		);
	} );
	const asked = [];
	// With a cart, WooCommerce prefetches its checkout's files, React among them. Those are not run.
	const note = ( request ) =>
		request.resourceType() === 'script' && asked.push( request.url() );
	page.on( 'request', note );
	await go();
	await page.waitForFunction( () => window.vitrin.has( 'starter' ) );
	// What waits for an idle moment is started within half a second.
	await page.evaluate(
		() => new Promise( ( resolve ) => setTimeout( resolve, 800 ) )
	);
	page.off( 'request', note );
	return asked.some( ( url ) => REACT.test( url ) );
}

const heart = ( page ) =>
	page.locator( '[data-vitrin-action="wishlist:toggle"]' ).first();

const isThere = ( page, feature ) =>
	page.waitForFunction( ( name ) => window.vitrin.has( name ), feature );

test.use( PHONE );

for ( const path of [
	'/shop/',
	'/product/harbour-parka/',
	'/product/ribbed-vase/',
] ) {
	test( `an untouched page fetches neither React nor the stores (${ path })`, async ( {
		page,
	} ) => {
		expect( await wakesAlone( page, () => page.goto( path ) ) ).toBe(
			false
		);
	} );
}

test( 'each sign of life fetches them', async ( { page } ) => {
	for ( const sign of [
		() => page.mouse.move( 200, 300 ),
		() => page.keyboard.press( 'Tab' ),
		() => page.evaluate( () => window.scrollBy( 0, 50 ) ),
		() => page.getByRole( 'heading', { level: 1 } ).tap(),
	] ) {
		await page.goto( 'about:blank' );
		await page.goto( '/shop/' );
		await sign();
		await isThere( page, 'cart' );
		expect( await page.evaluate( () => typeof wp.data ) ).toBe( 'object' );
	}
} );

test( 'a stored cart and wishlist are shown without them', async ( {
	page,
	shop,
	shopper,
} ) => {
	// The demo's header has a free shipping bar, which needs the cart itself.
	await shop.header( block( 'wishlist-link' ) + block( 'mini-cart' ) );
	await shopper.visit( '/shop/' );
	await heart( page ).tap();
	await shopper.add();
	const next = await page.context().newPage();

	expect( await wakesAlone( next, () => next.goto( '/shop/' ) ) ).toBe(
		false
	);
	await expect( next.locator( '.vitrin-mini-cart__count' ) ).toHaveText(
		'1'
	);
	await expect( heart( next ) ).toHaveAttribute( 'aria-pressed', 'true' );
	await expect(
		next.locator( '.vitrin-wishlist-link__count' ).first()
	).toHaveText( '1' );

	// The sleeping tab follows a change in the other.
	await shopper.panel.getByRole( 'button', { name: /^Remove/ } ).tap();
	await expect( next.locator( '.vitrin-mini-cart__count' ) ).toBeEmpty();
} );

test( 'stored state that needs them fetches them', async ( {
	page,
	shop,
	shopper,
} ) => {
	const id = await shop.php( `return id_of( 'ribbed-vase' );` );
	await page.goto( '/product/harbour-parka/?attribute_pa_size=m' );
	await isThere( page, 'product' );

	// A cart that only WooCommerce's cookie tells of.
	await page.request.get( `/?add-to-cart=${ id }` );
	await page.goto( '/shop/' );
	await expect( shopper.count ).toHaveText( '1' );

	await shopper.logIn();
	await page.goto( '/shop/' );
	await isThere( page, 'wishlist' );
} );

test( 'a popup fetches them only if it is going to open', async ( {
	page,
	shop,
} ) => {
	const path = await shop.page(
		'<!-- wp:vitrin/popup --><!-- wp:paragraph --><p>Ten off</p><!-- /wp:paragraph --><!-- /wp:vitrin/popup -->'
	);
	await page.goto( path );
	await expect( page.getByRole( 'dialog' ) ).toContainText( 'Ten off' );

	expect( await wakesAlone( page, () => page.goto( path ) ) ).toBe( false );
} );

test( 'hearts, swatches, filters and the quantity answer while React is held back', async ( {
	page,
} ) => {
	const release = await hold( page, REACT );
	await page.setViewportSize( { width: 1440, height: 900 } );
	await page.goto( '/shop/' );

	await heart( page ).tap();
	await expect( heart( page ) ).toHaveAttribute( 'aria-pressed', 'true' );
	await expect(
		page.locator( '.vitrin-wishlist-link__count' ).first()
	).toHaveText( '1' );

	await page.locator( '.vitrin-filters input[value=clothing]' ).check();
	await expect( page ).toHaveURL( /categories=clothing/ );
	await expect( page.locator( '.vitrin-chip' ) ).toHaveCount( 1 );

	await page.goto( '/?s=hoodie&post_type=product' );
	const swatch = page
		.locator( '[data-vitrin-action="card-swatches:pick"]' )
		.nth( 1 );
	await swatch.tap();
	await expect( swatch ).toHaveAttribute( 'aria-pressed', 'true' );

	await page.goto( '/product/ribbed-vase/' );
	const form = page.locator( '.vitrin-form' ).first();
	await form.getByRole( 'button', { name: /^Increase/ } ).tap();
	await expect( form.getByRole( 'spinbutton' ) ).toHaveValue( '2' );
	expect( await page.evaluate( () => typeof window.ReactDOM ) ).toBe(
		'undefined'
	);

	// The store takes over what was done without it.
	release();
	await isThere( page, 'wishlist' );
	expect(
		await page.evaluate( () =>
			wp.data.select( 'vitrin/wishlist' ).getItems()
		)
	).toHaveLength( 1 );
	await expect( form.getByRole( 'spinbutton' ) ).toHaveValue( '2' );
} );

test.describe( 'the first add', () => {
	test( 'is confirmed before React, and a second waits its turn', async ( {
		page,
		shop,
		shopper,
	} ) => {
		const release = await hold( page, REACT );
		await page.goto(
			await shop.gridPage( [ 'ribbed-vase', 'hard-metre' ] )
		);
		await page.evaluate( () => {
			window.changes = [];
			document.addEventListener( 'vitrin:cart-changed', ( { detail } ) =>
				window.changes.push(
					detail.changes.map( ( { difference } ) => difference )
				)
			);
		} );
		const buttons = page.locator( '[data-vitrin-action="cart:add"]' );

		await buttons.first().dblclick();
		await expect( buttons.first() ).toHaveAccessibleName( /^Added/ );
		await expect( shopper.count ).toHaveText( '1' );
		await buttons.last().tap();
		await expect( buttons.last() ).toHaveAttribute( 'aria-busy', 'true' );
		release();

		await expect( shopper.quantity( 'Linen' ) ).toHaveValue( '0.5' );
		expect( await shopper.onServer() ).toEqual( [ 1, 0.5 ] );
		expect( await page.evaluate( () => window.changes ) ).toEqual( [
			[ 1 ],
			[ 0.5 ],
		] );
		await expect( buttons.first() ).toContainText( 'Add to cart' );
	} );

	test( 'says why it was refused', async ( {
		page,
		shop,
		shopper,
		errors,
	} ) => {
		errors.allow( /400.*add-item/ );
		const release = await hold( page, REACT );
		await page.goto( await shop.gridPage( [ 'ribbed-vase' ] ) );
		await shop.php(
			`wc_update_product_stock_status( id_of( 'ribbed-vase' ), 'outofstock' );`
		);

		const answer = page.waitForResponse( /add-item/ );
		await shopper.addButton( 'Ribbed Vase' ).tap();
		await answer;
		release();

		await expect( page.locator( '.vitrin-toast' ) ).toContainText(
			'out of stock'
		);
		await expect( shopper.count ).toBeEmpty();
	} );

	test( 'by a product’s form is confirmed before React too, and other plugins may stop it', async ( {
		page,
		shopper,
	} ) => {
		const release = await hold( page, REACT );
		await page.goto( '/product/ribbed-vase/' );
		await isThere( page, 'starter' );
		const form = page.locator( '.vitrin-form' ).first();
		const button = form.locator( '.vitrin-form__add' );
		await form.getByRole( 'spinbutton' ).fill( '3' );

		await form.evaluate( ( element ) =>
			element.addEventListener(
				'submit',
				( event ) => event.preventDefault(),
				{ once: true }
			)
		);
		await button.tap();
		await expect( button ).not.toHaveAttribute( 'aria-busy' );
		expect( await shopper.onServer() ).toEqual( [] );

		await button.tap();
		await expect( button ).toHaveText( 'Added' );
		await expect( shopper.count ).toHaveText( '3' );
		release();

		await expect( shopper.quantity( 'Ribbed Vase' ) ).toHaveValue( '3' );
		await expect( button ).toHaveText( 'Add to cart' );
		expect( await shopper.onServer() ).toEqual( [ 3 ] );
	} );

	test( 'by a product’s form is refused in the form, which then shows the true stock', async ( {
		page,
		shop,
		errors,
	} ) => {
		errors.allow( /400.*add-item/ );
		const release = await hold( page, REACT );
		await page.goto( '/product/ribbed-vase/' );
		await shop.php(
			`wc_update_product_stock_status( id_of( 'ribbed-vase' ), 'outofstock' );`
		);

		const answer = page.waitForResponse( /add-item/ );
		await page.locator( '.vitrin-form__add' ).first().tap();
		await answer;
		release();

		const buy = page.locator( '.vitrin-buy' ).first();
		await expect( buy.getByRole( 'alert' ) ).toContainText(
			'out of stock'
		);
		await expect( buy.locator( '[data-shows=stock]' ) ).toContainText(
			'Sold out'
		);
	} );

	test( 'is one request, unless the server has a cart that the browser has forgotten', async ( {
		page,
		shopper,
		errors,
	} ) => {
		const calls = [];
		page.on( 'response', ( response ) =>
			calls.push(
				...( /(?<=store\/v1\/)cart[^?]*/
					.exec( response.url() )
					?.map( ( route ) => `${ response.status() } ${ route }` ) ??
					[] )
			)
		);
		await shopper.visit( '/shop/' );
		await shopper.add( 'Ribbed Vase' );
		expect( calls ).toEqual( [ '201 cart/add-item' ] );

		errors.allow( /401.*add-item/ );
		await page.evaluate( () => window.localStorage.clear() );
		await page.goto( 'about:blank' );
		await page.route( '/shop/', async ( route ) => {
			// As a page cache would answer: with no cookie that tells of the cart.
			await route.fulfill( {
				response: await route.fetch( { headers: { cookie: '' } } ),
			} );
		} );
		await page.context().clearCookies( { name: /^woocommerce_/ } );
		await shopper.visit( '/shop/' );
		calls.length = 0;
		await shopper.add( 'Ribbed Vase' );

		expect( calls ).toEqual( [
			'401 cart/add-item',
			'200 cart',
			'201 cart/add-item',
		] );
		expect( await shopper.onServer() ).toEqual( [ 2 ] );
	} );

	test( 'is all that needs no nonce', async ( { page, shop } ) => {
		const id = await shop.php( `return id_of( 'ribbed-vase' );` );
		const status = async ( route, options ) =>
			(
				await page.request.post(
					`/wp-json/wc/store/v1/cart/${ route }`,
					options
				)
			).status();

		expect( [
			await status( 'add-item', { data: { id } } ),
			await status( 'add-item?first=1', { form: { id } } ),
			await status( 'update-customer?first=1', { data: {} } ),
			await status( 'add-item?first=1', { data: { id } } ),
			await status( 'add-item?first=1', { data: { id } } ),
		] ).toEqual( [ 401, 401, 401, 201, 401 ] );
	} );

	test( 'is not sent again when its answer is lost', async ( {
		page,
		shop,
		shopper,
		errors,
	} ) => {
		errors.allow( FAILED_REQUEST );
		const release = await hold( page, REACT );
		await page.route( /add-item/, async ( route ) => {
			await route.fetch();
			await route.abort();
			release();
		} );
		await page.goto( await shop.gridPage( [ 'ribbed-vase' ] ) );

		await shopper.addButton( 'Ribbed Vase' ).tap();

		await expect( page.locator( '.vitrin-toast' ) ).toContainText(
			'You are probably offline.'
		);
		expect( await shopper.onServer() ).toEqual( [ 1 ] );
	} );
} );
