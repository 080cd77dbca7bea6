import { FAILED_REQUEST, block, expect, hold, test } from './support';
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

const toEnd = ( page ) =>
	page
		.locator( '.vitrin-pager' )
		.evaluate( ( pager ) => pager.scrollIntoView( { block: 'end' } ) );

/** Three of the shop's usual pages take long to render. */
const withPagesOfEight = ( shop ) =>
	shop.php(
		`$template = get_block_template( 'twentytwentyfive//vitrin-shop', 'wp_template_part' );
		wp_update_post( wp_slash( [ 'ID' => $template->wp_id, 'post_content' => str_replace( '"perPage":24', '"perPage":8', $template->content ) ] ) );`
	);

test( 'the button loads a page once, moves focus to it, and goes at the end', async ( {
	page,
} ) => {
	await page.goto( '/product-category/accessories/' );
	const release = await hold( page, PART );
	let requests = 0;
	page.on(
		'request',
		( request ) => ( requests += PART.test( request.url() ) )
	);

	await more( page ).click( { clickCount: 3 } );
	release();
	await expect(
		cards( page ).nth( 24 ).getByRole( 'heading' ).getByRole( 'link' )
	).toBeFocused();
	const total = await cards( page ).count();
	await expect( page.locator( '.vitrin-pager__progress' ) ).toHaveText(
		`${ total } of ${ total }`
	);
	await expect( more( page ) ).toHaveCount( 0 );
	await expect( page ).toHaveURL( '/product-category/accessories/page/2/' );
	expect( requests ).toBe( 1 );

	const all = await listed( page );
	// The address, opened anew.
	await page.goto( `${ page.url() }?shared` );
	await page.getByRole( 'link', { name: 'Show previous' } ).click();
	await expect.poll( () => listed( page ) ).toEqual( all );
} );

for ( const isCached of [ true, false ] ) {
	test( `Back from a product shows the same three pages at the same place, ${ isCached ? 'from' : 'without' } the browser’s cache`, async ( {
		page,
		shop,
	} ) => {
		await withPagesOfEight( shop );
		await browse( page, '/shop/' );
		await page.evaluate(
			() => ( new BroadcastChannel( 'evict' ).onmessage = () => {} )
		);
		for ( const total of [ 16, 24 ] ) {
			await more( page ).click();
			await expect( cards( page ) ).toHaveCount( total );
		}
		const before = await listed( page );
		const link = cards( page )
			.nth( 13 )
			.getByRole( 'heading' )
			.getByRole( 'link' );
		await link.hover();
		const top = await page.evaluate( () => window.scrollY );
		await link.click();
		await page.waitForURL( /\/product\// );

		if ( ! isCached ) {
			// A page that gets a message while in that cache is dropped from it.
			await page.evaluate( () =>
				new BroadcastChannel( 'evict' ).postMessage( '' )
			);
			await page.waitForTimeout( 500 );
		}
		await page.evaluate( () => history.back() );
		await page.waitForURL( /page\/3/, { waitUntil: 'commit' } );
		await expect
			.poll( () =>
				page.evaluate( () => [ !! window.isSamePage, window.scrollY ] )
			)
			.toEqual( [ isCached, top ] );
		expect(
			await page.evaluate( () =>
				[ ...document.querySelectorAll( '.vitrin-card' ) ].map(
					( { dataset } ) => dataset.productId
				)
			)
		).toEqual( before );
	} );
}

test( 'scrolling loads five pages and then lets the footer be reached, and a new product causes no repeat', async ( {
	page,
	shop,
} ) => {
	await shop.options( { vitrin_settings: { shop_update_url: false } } );
	const path = await shop.page(
		block( 'product-grid', { paging: 'scroll', perPage: 12 } )
	);
	await page.goto( path );
	await shop.php( 'make_product();' );

	for ( const total of [ 23, 35, 47, 59, 71 ] ) {
		await toEnd( page );
		await expect( cards( page ) ).toHaveCount( total );
	}
	await page.getByRole( 'contentinfo' ).scrollIntoViewIfNeeded();
	await page.waitForTimeout( 1500 );
	expect( new Set( await listed( page ) ).size ).toBe( 71 );
	await expect( page ).toHaveURL( path );

	await more( page ).click();
	await expect( cards( page ) ).toHaveCount( 83 );
} );

test( 'the list she had is back after a reload, and after a filter or an order and Back, with its controls', async ( {
	page,
	shop,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await withPagesOfEight( shop );
	await browse( page, '/shop/' );
	const order = page.getByLabel( 'Sort by' );
	const usual = await order.inputValue();
	await page.route( PART, ( route ) => route.abort(), { times: 1 } );

	await more( page ).click();
	await page
		.getByRole( 'link', { name: 'That did not load. Try again' } )
		.click();
	await expect( cards( page ) ).toHaveCount( 16 );
	await more( page ).click();
	await expect( cards( page ) ).toHaveCount( 24 );
	const had = await listed( page );
	const total = await count( page ).innerText();

	// A reload also asks for today's products.
	await shop.php(
		`change_product( $input, [ 'name' => wc_get_product( $input )->get_name() . ' anew' ] );`,
		Number( had[ 10 ] )
	);
	await page.reload();
	await expect( cards( page ).filter( { hasText: 'anew' } ) ).toHaveCount(
		1
	);
	expect( await listed( page ) ).toEqual( had );

	await page.evaluate( () => window.vitrin.load( 'browse' ) );
	await option( page, 'Music' ).check();
	await expect( cards( page ) ).toHaveCount( 2 );
	await page.goBack();
	await expect.poll( () => listed( page ) ).toEqual( had );
	await expect( option( page, 'Music' ) ).not.toBeChecked();
	await expect( count( page ) ).toHaveText( total );

	for ( const value of [ 'price', 'date' ] ) {
		await order.selectOption( value );
		await expect( page ).toHaveURL( `/shop/?orderby=${ value }` );
		await settled( page );
		await expect( order ).toHaveValue( value );
	}
	await page.goBack();
	await expect( order ).toHaveValue( 'price' );
	await page.goBack();
	await expect.poll( () => listed( page ) ).toEqual( had );
	await expect( order ).toHaveValue( usual );
} );

test( 'at 360 px the Swedish toolbar is one row, whatever the order is called', async ( {
	page,
	shop,
} ) => {
	shop.plugin( `add_filter( 'locale', fn() => 'sv_SE' );` );
	await page.setViewportSize( { width: 360, height: 740 } );
	await browse( page, '/shop/?orderby=popularity&tags=organic' );
	await expect( count( page ) ).toContainText( 'produkt' );

	const boxes = await page
		.locator(
			'.vitrin-filter-button, .vitrin-toolbar select, .vitrin-toolbar__displays button'
		)
		.filter( { visible: true } )
		.evaluateAll( ( all ) =>
			all.map( ( each ) => each.getBoundingClientRect().toJSON() )
		);
	expect( boxes.length ).toBeGreaterThan( 3 );
	boxes.slice( 1 ).forEach( ( { left, right, top, width }, index ) => {
		expect( top ).toBeLessThan( boxes[ 0 ].bottom );
		expect( left ).toBeGreaterThanOrEqual( boxes[ index ].right );
		expect( right ).toBeLessThanOrEqual( 360 );
		expect( width ).toBeGreaterThanOrEqual( 24 );
	} );
} );

test( 'masonry keeps the reading order, and nothing moves as images or pages arrive', async ( {
	page,
	shop,
} ) => {
	const path = await shop.page(
		block( 'product-grid', {
			layout: 'masonry',
			paging: 'button',
			perPage: 12,
			align: 'wide',
		} )
	);
	const release = await hold( page, /uploads\// );
	await page.goto( path, { waitUntil: 'domcontentloaded' } );
	await page.evaluate( () =>
		document.fonts
			.load( '1em Manrope' )
			.then( () => document.fonts.load( '1em Platypi' ) )
	);
	const boxes = () =>
		cards( page ).evaluateAll( ( all ) =>
			all.map( ( { offsetLeft, offsetTop, offsetHeight } ) => [
				offsetLeft,
				offsetTop,
				offsetHeight,
			] )
		);
	await page.waitForTimeout( 300 );
	const first = await boxes();

	release();
	await more( page ).click();
	await expect( cards( page ) ).toHaveCount( 24 );
	const all = await boxes();
	const tops = all.map( ( [ , top ] ) => top );

	// An image's stated size is rounded, so its height may differ by a pixel, and a row is 4.
	first.forEach( ( [ left, top ], index ) => {
		expect( all[ index ][ 0 ] ).toBe( left );
		expect( Math.abs( all[ index ][ 1 ] - top ) ).toBeLessThanOrEqual( 4 );
	} );
	expect( tops ).toEqual( tops.toSorted( ( a, b ) => a - b ) );
	expect( new Set( tops ).size ).toBeGreaterThan( 6 );
	for ( const [ left, top, height ] of all ) {
		expect(
			all.filter(
				( other ) =>
					other[ 0 ] === left &&
					other[ 1 ] > top &&
					other[ 1 ] < top + height
			)
		).toEqual( [] );
	}
} );
