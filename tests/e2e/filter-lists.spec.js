import {
	FAILED_REQUEST,
	PHONE,
	block,
	expect,
	expectAccessible,
	hold,
	test,
} from './support';
import { PART, browse, cards, count, option } from './support/archive';

const heading = ( page, name ) =>
	page.locator( '.vitrin-filters__group summary', { hasText: name } );

/** Gives one product 20 brands, and another 200 categories, half of them below the first. */
const addTerms = ( shop ) =>
	shop.php(
		`wp_defer_term_counting( true );
		$add = fn( $taxonomy, $name, $parent = 0 ) => wp_insert_term( $name, $taxonomy, compact( 'parent' ) )['term_id'];
		wp_set_object_terms( id_of( 'woo-beanie' ), array_map( fn( $n ) => $add( 'product_brand', 7 === $n ? 'Café Nord' : "Maker $n" ), range( 1, 20 ) ), 'product_brand' );
		$top = array_map( fn( $n ) => $add( 'product_cat', "Aisle $n" ), range( 101, 200 ) );
		wp_set_object_terms( id_of( 'woo-cap' ), [ ...$top, ...array_map( fn( $n ) => $add( 'product_cat', "Shelf $n", $top[0] ), range( 101, 200 ) ) ], 'product_cat' );`
	);

test( 'long lists are searched and unfolded, and keep what is shown through a tick', async ( {
	page,
	shop,
	errors,
	newShopper,
} ) => {
	await addTerms( shop );
	const path = await shop.page(
		block( 'product-filters', { filters: [ 'categories', 'brands' ] } ) +
			block( 'product-grid', { kind: 'archive', perPage: 2 } )
	);
	await browse( page, path );
	const search = ( name ) =>
		page.getByRole( 'searchbox', { name: `Search in ${ name }` } );
	const brands = page.getByRole( 'group', { name: 'Brand' } );
	const toggle = { name: 'Options under Aisle 101' };

	await search( 'Brand' ).fill( 'cafe' );
	await expect( brands.getByRole( 'checkbox' ) ).toHaveCount( 1 );
	await search( 'Brand' ).fill( 'nobody' );
	await expect( brands.getByText( 'Nothing found.' ) ).toBeVisible();

	await page.getByRole( 'button', toggle ).press( 'Enter' );
	await expect(
		page.getByRole( 'button', { ...toggle, expanded: true } )
	).toBeFocused();
	await page.getByRole( 'button', { name: 'Show more' } ).first().click();
	await expect( option( page, 'Shelf 131' ) ).toBeFocused();
	await page.keyboard.press( 'Space' );
	await expect( cards( page ) ).toHaveCount( 1 );
	await expect( page ).toHaveURL( `${ path }?categories=shelf-131` );
	await expect( option( page, 'Shelf 131' ) ).toBeFocused();
	await expect( option( page, 'Shelf 200' ) ).toBeVisible();
	await expectAccessible( page, '.vitrin-filters' );

	// A search that is typed while a tick is on its way is not undone by the tick's answer.
	const release = await hold( page, PART );
	await option( page, 'Shelf 132' ).check();
	await search( 'Category' ).fill( 'aisle 199' );
	await page.waitForRequest( /199/ );
	release();
	await expect( option( page, 'Aisle 199' ) ).toBeVisible();
	await expect( page ).toHaveURL( /=shelf-131,shelf-132$/ );
	await expect( search( 'Category' ) ).toBeFocused();

	errors.allow( FAILED_REQUEST );
	await page.route( PART, ( route ) => route.fulfill( { status: 500 } ) );
	await search( 'Category' ).fill( 'aisle' );
	await expect(
		page.getByText( 'The options could not be loaded.' )
	).toBeVisible();

	const plain = ( await newShopper( { ...PHONE, javaScriptEnabled: false } ) )
		.page;
	await plain.goto( `${ path }#vitrin-filters` );
	await option( plain, 'Aisle 102' ).check();
	await plain.getByRole( 'button', toggle ).click();
	await expect( option( plain, 'Shelf 101' ) ).toBeVisible();
	await plain
		.getByRole( 'searchbox', { name: 'Category' } )
		.fill( 'sle 200' );
	await plain.keyboard.press( 'Enter' );
	await option( plain, 'Aisle 200' ).check();
	await plain.getByRole( 'button', { name: 'Apply filters' } ).click();
	await expect( plain ).toHaveURL( /categories=aisle-200,aisle-102/ );
} );

test( 'the bar’s drop-downs work by keyboard and pointer, without JavaScript, and in the drawer', async ( {
	page,
	shop,
	newShopper,
} ) => {
	await shop.php(
		`make_product( [ 'weight' => '0.2' ] );
		make_product( [ 'weight' => '3' ] );
		$part = get_block_template( 'twentytwentyfive//vitrin-shop', 'wp_template_part' );
		wp_update_post( wp_slash( [ 'ID' => $part->wp_id, 'post_content' => str_replace( 'product-filters /', 'product-filters {"layout":"bar","filters":["categories","attributes","range:weight","price","stock","sale","brands","tags","rating"]} /', $part->content ) ] ) );`
	);
	await page.setViewportSize( { width: 1100, height: 800 } );
	await browse( page, '/shop/' );
	const color = heading( page, 'Color' );
	await expect( page.getByRole( 'button', { name: 'Filter' } ) ).toBeHidden();

	await color.press( 'Enter' );
	await option( page, 'Red' ).focus();
	const place = await option( page, 'Red' ).boundingBox();
	await page.keyboard.press( 'Space' );
	await expect( color ).toContainText( '(1 active)' );
	expect( await option( page, 'Red' ).boundingBox() ).toEqual( place );
	await expectAccessible( page, 'main' );
	await page.keyboard.press( 'Escape' );
	await expect( color ).toBeFocused();
	await expect( option( page, 'Red' ) ).toBeHidden();

	await color.click();
	await page.keyboard.press( 'Shift+Tab' );
	await expect( option( page, 'Red' ) ).toBeHidden();

	const panel = page.locator( '.vitrin-filters__group[open] > div' );
	for ( const each of await heading( page, '' ).all() ) {
		await each.click();
		await expect
			.poll( async () => {
				const { x, width } = await panel.boundingBox();
				return x + width;
			} )
			.toBeLessThan( 1100 );
	}
	await count( page ).click();
	await expect( panel ).toHaveCount( 0 );
	await page.getByRole( 'link', { name: 'Remove filter: Red' } ).click();
	await expect( page ).toHaveURL( '/shop/' );

	await heading( page, 'Weight' ).click();
	await page.getByRole( 'slider', { name: 'Weight up to' } ).fill( '0.5' );
	await expect( page ).toHaveURL( '/shop/?max_weight=0.5' );
	await expect(
		page.getByRole( 'textbox', { name: 'Weight up to' } )
	).toHaveValue( '0,5' );
	await expect( cards( page ) ).toHaveCount( 1 );

	await page.setViewportSize( PHONE.viewport );
	await page.getByRole( 'button', { name: 'Filter' } ).click();
	await color.click();
	await expect( option( page.getByRole( 'dialog' ), 'Red' ) ).toBeVisible();
	await page.setViewportSize( { width: 1100, height: 800 } );
	await expect( heading( page.getByRole( 'main' ), 'Color' ) ).toBeVisible();

	const plain = ( await newShopper( { javaScriptEnabled: false } ) ).page;
	await plain.goto( '/shop/' );
	await heading( plain, 'Color' ).click();
	await option( plain, 'Red' ).check();
	await plain.getByRole( 'button', { name: 'Apply filters' } ).click();
	await expect( plain ).toHaveURL(
		'/shop/?filter_color=red&query_type_color=or'
	);
} );
