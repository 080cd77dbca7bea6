import {
	FAILED_REQUEST,
	PHONE,
	block,
	expect,
	expectAccessible,
	hold,
	test,
} from './support';
import {
	PART,
	browse,
	cards,
	count,
	listed,
	more,
	option,
	settled,
} from './support/archive';

test( 'a tick is one request that gives its count, every state is an address, and Back undoes a step', async ( {
	page,
	shop,
	newShopper,
} ) => {
	// Its script reloads the page if a history entry has lost its mark.
	await shop.header( '<!-- wp:navigation /-->' );
	await browse( page, '/shop/' );
	const all = await listed( page );
	const requests = [];
	page.on(
		'request',
		( request ) =>
			request.resourceType() === 'fetch' && requests.push( request.url() )
	);

	for ( const name of [ 'Red', 'Medium', 'Blue' ] ) {
		const promised = await option( page, name )
			.locator( '..' )
			.locator( '.vitrin-option__count' )
			.textContent();
		await option( page, name ).focus();
		await page.keyboard.press( 'Space' );
		await expect( count( page ) ).toHaveText( `${ promised } products` );
		await expect( option( page, name ) ).toBeFocused();
	}
	expect( requests ).toHaveLength( 3 );
	await expect( page ).toHaveURL(
		'/shop/?filter_color=red,blue&query_type_color=or&filter_size=medium&query_type_size=or'
	);
	await expect(
		page.getByRole( 'button', { name: 'Filter (3 active)' } )
	).toBeVisible();
	await expectAccessible( page, 'main' );

	const fresh = ( await newShopper( { javaScriptEnabled: false } ) ).page;
	await fresh.goto( page.url() );
	expect( await listed( fresh ) ).toEqual( await listed( page ) );

	await page.getByRole( 'link', { name: 'Remove filter: Red' } ).click();
	await expect( option( page, 'Red' ) ).not.toBeChecked();
	await expect(
		page.getByRole( 'link', { name: 'Remove filter: Blue' } )
	).toBeFocused();

	await page.goBack();
	await expect( option( page, 'Red' ) ).toBeChecked();
	await page.evaluate( () => history.go( -3 ) );
	await expect.poll( () => listed( page ) ).toEqual( all );
	await expect( option( page, 'Medium' ) ).not.toBeChecked();
	expect( await page.evaluate( () => window.isSamePage ) ).toBe( true );
} );

test( 'price by field and slider, sorting, and a way out of an empty list', async ( {
	page,
} ) => {
	await browse( page, '/product-category/hard-cases/' );
	const field = ( name ) => page.getByRole( 'textbox', { name } );

	await field( 'Lowest price' ).fill( '12,50' );
	await page.keyboard.press( 'Enter' );
	await expect(
		page.getByRole( 'link', { name: /Remove filter: From 12,50/ } )
	).toBeVisible();

	await page
		.getByRole( 'combobox', { name: 'Sort by' } )
		.selectOption( 'price-desc' );
	await expect( cards( page ).first() ).toContainText( 'Made to Measure' );

	await page.getByRole( 'slider', { name: 'Highest price' } ).fill( '13' );
	await expect(
		page.getByText( 'No products match these filters' )
	).toBeVisible();
	await expect( field( 'Highest price' ) ).toHaveValue( '13' );

	await page.getByRole( 'link', { name: 'Clear all filters' } ).click();
	await expect( page ).toHaveURL(
		'/product-category/hard-cases/?orderby=price-desc'
	);
	await expect( field( 'Lowest price' ) ).toHaveValue( '' );
	await expect( count( page ) ).toBeFocused();
} );

test( 'a filtered card opens its variation, also in the quick view', async ( {
	page,
	shopper,
} ) => {
	await browse(
		page,
		'/product-category/hard-cases/?filter_color=red&filter_size=medium'
	);
	await cards( page ).hover();
	await page.getByRole( 'button', { name: 'Quick view: Any Size' } ).click();

	await expect( shopper.option( 'Red' ) ).toBeChecked();
	await expect( shopper.option( 'Medium' ) ).toBeChecked();
} );

test( 'nothing of the old list is appended when a filter changes while page 2 loads', async ( {
	page,
} ) => {
	await browse( page, '/shop/' );
	const release = await hold( page, /page\/2/ );
	await more( page ).click();
	await option( page, 'Music' ).check();
	await expect( cards( page ) ).toHaveCount( 2 );

	const late = page.waitForEvent( 'requestfinished', ( request ) =>
		request.url().includes( 'page/2' )
	);
	release();
	await late;
	await page.waitForTimeout( 300 );
	await expect( cards( page ) ).toHaveCount( 2 );
	await expect( page ).toHaveURL( '/shop/?categories=music' );
} );

test( 'ticks made before the script arrives, or before the last reply, all count', async ( {
	page,
} ) => {
	const releaseScript = await hold( page, /build\/browse\.js/ );
	await page.goto( '/shop/' );
	await option( page, 'Red' ).check();
	const release = await hold( page, PART );
	releaseScript();
	await expect( page.locator( '.vitrin-list' ) ).toHaveAttribute(
		'aria-busy'
	);
	await option( page, 'In stock' ).check();
	release();

	await expect( page ).toHaveURL(
		'/shop/?filter_color=red&query_type_color=or&filter_stock_status=instock'
	);
} );

test( 'a slider that is moved before the script arrives counts, and the other keeps its exact limit', async ( {
	page,
} ) => {
	const release = await hold( page, /build\/browse\.js/ );
	await page.goto( '/product-category/hard-cases/?min_price=12.5' );
	await page.getByRole( 'slider', { name: 'Highest price' } ).fill( '500' );
	release();

	await expect( page ).toHaveURL(
		'/product-category/hard-cases/?min_price=12.5&max_price=500'
	);
} );

test( 'a failed request says so, and the ticks go back to what the list shows', async ( {
	page,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await browse( page, '/shop/' );

	for ( const reply of [
		{ status: 500 },
		{ status: 200, body: '<p>Maintenance</p>' },
	] ) {
		await page.route( PART, ( route ) => route.fulfill( reply ), {
			times: 1,
		} );
		await option( page, 'Red' ).click();
		await expect(
			page.getByText( 'The products could not be loaded.' )
		).toBeVisible();
		await expect( option( page, 'Red' ) ).not.toBeChecked();
		await settled( page );
	}
	await expect( page ).toHaveURL( '/shop/' );
	await page.getByRole( 'link', { name: 'Try again' } ).click();
	await expect( option( page, 'Red' ) ).toBeChecked();
} );

test( 'the display mode and a hidden sidebar are back before any script has loaded', async ( {
	page,
} ) => {
	await browse( page, '/shop/' );
	await page.getByRole( 'button', { name: 'List', exact: true } ).click();
	await page
		.getByRole( 'button', { name: 'Filter', expanded: true } )
		.click();
	expect( await page.evaluate( () => localStorage.display ) ).toBe( 'list' );

	await page.route( /vitrin\/build\/.*\.js/, ( route ) =>
		route.fulfill( { body: '' } )
	);
	await page.reload();
	await expect(
		page.getByRole( 'button', { name: 'List', pressed: true } )
	).toBeVisible();
	await expect(
		page.getByRole( 'button', { name: 'Filter', expanded: false } )
	).toBeVisible();
	await expect( option( page, 'Red' ) ).toBeHidden();
	expect(
		( await cards( page ).first().boundingBox() ).width
	).toBeGreaterThan( 1200 );
} );

test( 'a page past the end leads to the last, with its filters', async ( {
	page,
} ) => {
	await page.goto( '/shop/page/99/?filter_color=red' );
	await expect( page ).toHaveURL(
		'/shop/page/2/?filter_color=red&query_type_color=or'
	);
	await page.goto( '/shop/page/2/?tags=none' );
	await expect( page ).toHaveURL( '/shop/?tags=none' );
	expect(
		( await page.request.get( '/product-category/none/page/2/' ) ).status()
	).toBe( 404 );
} );

test( 'filters work where the shop is the front page, and on an ordinary page', async ( {
	page,
	shop,
} ) => {
	const own = await shop.page(
		block( 'product-filters', { layout: 'drawer' } ) +
			block( 'product-grid', { kind: 'archive' } )
	);
	await browse( page, own );
	await page.getByRole( 'button', { name: 'Filter' } ).click();
	await option( page, 'Music' ).check();
	await page.getByRole( 'button', { name: 'Show 2 products' } ).click();
	await expect( cards( page ) ).toHaveCount( 2 );

	await shop.php(
		`wp_delete_post( get_block_template( 'twentytwentyfive//front-page' )->wp_id, true ); update_option( 'page_on_front', wc_get_page_id( 'shop' ) );`
	);
	await browse( page, '/' );
	await option( page, 'Music' ).check();
	await expect( page ).toHaveURL( '/?categories=music' );
	await page.reload();
	await expect( cards( page ) ).toHaveCount( 2 );
} );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'the drawer stays open while filtering, and Back closes it before it undoes a filter', async ( {
		page,
	} ) => {
		await browse( page, '/shop/' );
		const drawer = page.getByRole( 'dialog', { name: 'Filters' } );
		await page.getByRole( 'button', { name: 'Filter' } ).tap();
		await option( page, 'Music' ).tap();
		await expect(
			drawer.getByRole( 'button', { name: 'Show 2 products' } )
		).toBeVisible();
		await expectAccessible( page, 'dialog[open]' );

		await page.goBack();
		await expect( drawer ).toBeHidden();
		await expect( page ).toHaveURL( '/shop/?categories=music' );
		await expect( cards( page ) ).toHaveCount( 2 );

		await page.goBack();
		await expect( cards( page ) ).toHaveCount( 24 );
		expect(
			await page.evaluate(
				() => window.isSamePage && document.documentElement.scrollWidth
			)
		).toBe( 390 );
	} );

	test( 'without JavaScript the form filters, sorts and pages', async ( {
		newShopper,
	} ) => {
		const { page } = await newShopper( {
			...PHONE,
			javaScriptEnabled: false,
		} );
		await page.goto( '/shop/' );
		await page.getByRole( 'link', { name: 'Filter' } ).click();
		await option( page, 'Red' ).check();
		await option( page, 'Blue' ).check();
		await page.getByRole( 'button', { name: 'Apply filters' } ).click();
		await expect( page ).toHaveURL(
			'/shop/?filter_color=blue,red&query_type_color=or'
		);

		await page.getByRole( 'combobox' ).selectOption( 'price' );
		await page.getByRole( 'button', { name: 'Sort' } ).click();
		await page.getByRole( 'link', { name: 'Page 2' } ).click();
		await expect( page ).toHaveURL(
			'/shop/page/2/?orderby=price&filter_color=blue,red&query_type_color=or'
		);
	} );
} );
