import {
	FAILED_REQUEST,
	PHONE,
	block,
	expect,
	expectAccessible,
	hold,
	test,
} from './support';
import { cards } from './support/archive';

const SEARCH = /vitrin\/v1\/search\?/;

const field = ( page ) =>
	page.getByRole( 'combobox', { name: 'Search products' } );
const products = ( page ) =>
	page.getByRole( 'group', { name: 'Products' } ).getByRole( 'option' );

async function withField( { page, shop }, attributes ) {
	const path = await shop.page( block( 'product-search', attributes ) );
	await page.goto( path );
	await field( page ).click();
	await expect( field( page ) ).toHaveAttribute( 'aria-controls' );
	return path;
}

test( 'suggestions start at 3 characters, work by keyboard, and Enter gives the same list', async ( {
	page,
	shop,
} ) => {
	const path = await withField( { page, shop }, { showCategories: true } );
	const asked = [];
	page.on(
		'request',
		( request ) =>
			SEARCH.test( request.url() ) && asked.push( request.url() )
	);

	await field( page ).pressSequentially( 'ho' );
	await page.waitForTimeout( 400 );
	expect( asked ).toEqual( [] );
	await field( page ).pressSequentially( 'o' );
	await expect( products( page ) ).toHaveCount( 6 );
	await expect( products( page ).first().locator( 'mark' ) ).toHaveText(
		'Hoo'
	);
	await expect(
		page.getByRole( 'option', { name: 'Hoodies' } )
	).toBeAttached();
	expect( asked[ 0 ] ).not.toContain( 'category' );
	await expectAccessible( page, 'main' );

	await page.keyboard.press( 'ArrowDown' );
	await expect( field( page ) ).toHaveAttribute(
		'aria-activedescendant',
		await products( page ).first().getAttribute( 'id' )
	);
	await page.keyboard.press( 'ArrowUp' );
	const names = await products( page )
		.locator( '.vitrin-suggestion__name' )
		.allTextContents();
	await page.keyboard.press( 'Escape' );
	await expect( field( page ) ).toHaveAttribute( 'aria-expanded', 'false' );
	await expect( field( page ) ).toHaveValue( 'hoo' );

	await page.keyboard.press( 'Enter' );
	await page.waitForURL( '/?s=hoo&post_type=product' );
	expect(
		( await cards( page ).getByRole( 'heading' ).allTextContents() ).slice(
			0,
			6
		)
	).toEqual( names );

	await page.goto( path );
	await field( page ).click();
	await expect(
		page.getByRole( 'option', { name: 'hoo', exact: true } )
	).toBeVisible();
	await page.getByRole( 'option', { name: 'Clear recent searches' } ).click();
	await expect( page.getByRole( 'listbox' ) ).toBeHidden();

	await page
		.getByRole( 'combobox', { name: 'Category' } )
		.selectOption( 'hard-cases' );
	await field( page ).fill( 'wool' );
	await expect( products( page ) ).toHaveCount( 1 );
	await page.getByRole( 'option', { name: 'View all results' } ).click();
	await expect( page ).toHaveURL( /product_cat=hard-cases/ );
	await expect( cards( page ) ).toHaveCount( 1 );
} );

test( 'a stale reply never replaces a newer one, and a failure says so', async ( {
	page,
	shop,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await withField( { page, shop } );
	const release = await hold( page, /query=vase/ );
	const slow = page.waitForRequest( /query=vase/ );
	await field( page ).fill( 'vase' );
	await slow;
	await field( page ).fill( 'sweter' );
	await expect(
		page
			.getByRole( 'status' )
			.filter( { hasText: 'Showing results for “sweater”' } )
	).toBeAttached();
	release();
	await page.waitForTimeout( 1000 );
	await expect( products( page ) ).toHaveText( [ /Red Wool Sweater/ ] );

	await field( page ).fill( '<img src=x' );
	await expect( products( page ) ).toHaveText( [
		/^<img src=x onerror=alert\(1\)> & "Co"/,
	] );
	await field( page ).fill( 'qqqq' );
	await expect( page.locator( '.vitrin-suggestions' ) ).toHaveText(
		'No results for “qqqq”'
	);

	await page.route( SEARCH, ( route ) => route.abort() );
	await field( page ).fill( 'parka' );
	await expect( page.locator( '.vitrin-suggestions' ) ).toHaveText(
		'You are probably offline.'
	);
} );

test( 'an input method keeps its keys, and nothing is asked until it is done', async ( {
	page,
	shop,
} ) => {
	await shop.php( `make_product( [ 'name' => 'ウールのセーター' ] );` );
	await withField( { page, shop } );
	const asked = [];
	page.on(
		'request',
		( request ) =>
			SEARCH.test( request.url() ) &&
			asked.push( new URL( request.url() ).searchParams.get( 'query' ) )
	);

	const keyboard = await page.context().newCDPSession( page );
	await keyboard.send( 'Input.imeSetComposition', {
		text: 'せーたー',
		selectionStart: 4,
		selectionEnd: 4,
	} );
	await page.waitForTimeout( 400 );
	await keyboard.send( 'Input.insertText', { text: 'セーター' } );
	await expect( products( page ) ).toHaveCount( 1 );
	expect( asked ).toEqual( [ 'セーター' ] );

	await field( page ).dispatchEvent( 'keydown', {
		key: 'ArrowDown',
		isComposing: true,
	} );
	await expect( field( page ) ).not.toHaveAttribute(
		'aria-activedescendant'
	);
} );

test( 'without JavaScript even the icon is a plain form', async ( {
	newShopper,
} ) => {
	const { page } = await newShopper( { javaScriptEnabled: false } );
	await page.goto( '/' );
	await page.getByRole( 'searchbox' ).fill( 'sweter' );
	await page.keyboard.press( 'Enter' );

	await expect( cards( page ) ).toHaveText( [ /Red Wool Sweater/ ] );
} );

test( 'guests’ answers may be cached, a shopper’s may not, and Goya’s action answers', async ( {
	page,
	shopper,
} ) => {
	const caching = async () =>
		(
			await page.request.get( '/wp-json/vitrin/v1/search?query=wool' )
		).headers();
	expect( await caching() ).toMatchObject( {
		'cache-control': 'public, max-age=60',
	} );
	expect( await caching() ).not.toHaveProperty( 'set-cookie' );

	const goya = async ( params ) =>
		(
			await (
				await page.request.get(
					`/wp-admin/admin-ajax.php?action=goya_search_products_ajax&${ params }`
				)
			).json()
		).suggestions;
	expect( await goya( 'query=sweter' ) ).toMatchObject( [
		{ value: 'Red Wool Sweater', price: expect.stringContaining( '895' ) },
		{ id: -2, url: expect.stringContaining( 's=sweter' ) },
	] );
	expect( await goya( 'query=sweter&category_slug=music' ) ).toMatchObject( [
		{ id: -1, url: 'No results' },
	] );
	expect(
		(
			await page.request.get(
				`/?post_type=product&s=${ 'a'.repeat( 201 ) }`
			)
		).status()
	).toBe( 400 );

	await shopper.visit( '/' );
	await shopper.add();
	expect( ( await caching() )[ 'cache-control' ] ).toContain( 'no-store' );
} );

test( 'the settings take synonyms and rebuild the index', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`global $wpdb; $wpdb->update( $wpdb->posts, [ 'post_title' => 'Gansey' ], [ 'ID' => id_of( 'hard-sweater' ) ] );`
	);
	await shopper.logIn();
	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	await page
		.getByLabel( 'Synonyms', { exact: true } )
		.fill( 'a, b\n\nJumper\tgansey' );
	await page.getByRole( 'button', { name: 'Save settings' } ).click();
	await expect(
		page.getByRole( 'main' ).getByText( 'Settings saved.' )
	).toBeVisible();

	const release = await hold( page, /search-index/ );
	await page.route( /search-index/, ( route ) => route.continue(), {
		times: 1,
	} );
	await page
		.getByRole( 'button', { name: 'Rebuild the search index' } )
		.click();
	await expect( page.getByRole( 'progressbar' ) ).toBeVisible();
	release();
	await expect( page.getByText( 'The index was built on' ) ).toBeVisible();

	await page.goto( '/?post_type=product&s=jumper' );
	await expect( cards( page ) ).toHaveText( [ /Gansey/ ] );
} );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'what is typed before the panel has arrived is searched for', async ( {
		page,
	} ) => {
		const release = await hold( page, /build\/search\.js/ );
		await page.goto( '/' );
		const icon = page
			.getByRole( 'banner' )
			.getByRole( 'button', { name: 'Search' } )
			.first();
		await icon.tap();
		await page.keyboard.type( 'rib' );
		release();
		await page.keyboard.type( 'bed vase of stoneware', { delay: 30 } );

		await expect( field( page ) ).toHaveValue( 'ribbed vase of stoneware' );
		await expect( field( page ) ).toBeFocused();
		await expect( products( page ).first() ).toContainText( 'Ribbed Vase' );
		await page.keyboard.press( 'Escape' );
		await expect( icon ).toBeFocused();
	} );

	test( 'the icon opens a full-screen panel, and a variation’s SKU opens that variation', async ( {
		page,
		shopper,
	} ) => {
		await page.goto( '/' );
		const icon = page
			.getByRole( 'banner' )
			.getByRole( 'button', { name: 'Search' } );
		const panel = page.getByRole( 'dialog', { name: 'Search' } );
		await icon.tap();
		await expect( field( page ) ).toBeFocused();
		await page.keyboard.press( 'Escape' );
		await expect( icon ).toBeFocused();

		await icon.tap();
		await field( page ).fill( 'woo-hoodie-green' );
		await expect( products( page ).first() ).toBeVisible();
		await expectAccessible( page, 'dialog[open]' );
		expect( await panel.boundingBox() ).toEqual( {
			x: 0,
			y: 0,
			...PHONE.viewport,
		} );

		await products( page ).first().tap();
		await expect( shopper.option( 'Green' ) ).toBeChecked();
	} );
} );
