import { existsSync } from 'node:fs';
import { PHONE, block, expect, expectAccessible, test } from './support';
import {
	CARDS_ROUTE,
	columns,
	compareButton,
	compareFour,
	idsOf,
	shortcut,
	storeList,
	storedList,
} from './support/compare';

const button = ( page, name ) => page.getByRole( 'button', { name } );
const link = ( page, name ) => page.getByRole( 'link', { name } );
const sorted = ( ids ) => [ ...ids ].sort( ( a, b ) => a - b );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'she compares four products, keeps the differences, removes one and buys another', async ( {
		page,
		shopper,
	} ) => {
		test.slow();
		await compareFour( page );
		await expect( page ).toHaveTitle( /^Compare products/ );
		await expect( shortcut( page ) ).toBeHidden();

		// A row's name stays in sight at the last column.
		const price = page.getByRole( 'rowheader', { name: 'Price Differs' } );
		await columns( page ).last().scrollIntoViewIfNeeded();
		await expect( price.getByText( 'Price' ) ).toBeInViewport( {
			ratio: 1,
		} );

		const same = page.getByRole( 'rowheader', { name: /^Availability$/ } );
		await expect( same ).toBeVisible();
		await page.getByRole( 'switch', { name: 'Only differences' } ).check();
		await expect( same ).toBeHidden();

		await link( page, 'Remove Hoodie' ).tap();
		await expect( columns( page ) ).toHaveCount( 3 );
		await expect( page ).toHaveURL( /\?vitrin-compare=\d+,\d+,\d+$/ );
		await expect( page.getByRole( 'switch' ) ).toBeChecked();
		await button( page, 'Undo' ).tap();
		await expect( columns( page ).nth( 1 ) ).toHaveText( 'Hoodie' );

		await shopper.add( 'Ribbed Vase' );
		expect( await shopper.onServer() ).toEqual( [ 1 ] );
	} );
} );

test( 'someone’s link leaves her own list alone until she takes it, and what has gone is named', async ( {
	page,
	shop,
	context,
} ) => {
	const [ cap, belt, vase, hoodie ] = await idsOf( shop, [
		'woo-cap',
		'woo-belt',
		'ribbed-vase',
		'woo-hoodie',
	] );
	await shop.php( `wp_trash_post( $input );`, hoodie );
	await page.goto( '/?vitrin-compare=' );
	await expect( page.getByText( 'nothing to compare yet' ) ).toBeVisible();
	await storeList( page, 'compare', [ vase ] );

	const response = await page.goto(
		`/?vitrin-compare=${ [ cap, hoodie, belt ] }`
	);
	expect( response.headers()[ 'x-robots-tag' ] ).toContain( 'noindex' );
	await expect( page.locator( 'meta[name=robots]' ) ).toHaveAttribute(
		'content',
		/noindex/
	);
	await expect( columns( page ) ).toHaveText( [ 'Cap', 'Belt' ] );
	await expect(
		page.getByText( '1 product is not available' )
	).toBeVisible();
	await link( page, 'Remove Belt' ).click();
	await expect( columns( page ) ).toHaveText( [ 'Cap' ] );
	await link( page, /^Compare with Belt/ ).click();
	await expect( columns( page ) ).toHaveText( [ 'Cap', 'Belt' ] );
	expect( await storedList( page, 'compare' ) ).toEqual( [ vase ] );

	await context.grantPermissions( [ 'clipboard-read', 'clipboard-write' ] );
	await page.getByText( 'Share', { exact: true } ).click();
	await button( page, 'Copy link' ).click();
	await expect( page.getByText( 'The link was copied.' ) ).toBeVisible();
	expect( await page.evaluate( () => navigator.clipboard.readText() ) ).toBe(
		page.url()
	);
	await expectAccessible( page, 'main' );

	await button( page, 'Make it my list' ).click();
	expect( await storedList( page, 'compare' ) ).toEqual(
		sorted( [ cap, belt ] )
	);
	await button( page, 'Undo' ).click();
	await expect( columns( page ) ).toHaveText( [ 'Ribbed Vase' ] );

	// In her own list, what has gone makes room.
	await storeList( page, 'compare', [ hoodie ] );
	await page.reload();
	await button( page, 'Show my list' ).click();
	await expect(
		page.getByText( '1 product is not available' )
	).toBeVisible();
	await expect
		.poll( () => storedList( page, 'compare' ) )
		.toEqual( [ vase ] );
} );

test( 'the block on the owner’s page follows the cards of another tab, and costs nothing until then', async ( {
	page,
	shop,
	context,
} ) => {
	const requests = [];
	page.on( 'request', ( request ) => requests.push( request.url() ) );
	const table = await shop.page( block( 'compare' ) );
	await shop.options( {
		vitrin_card: `<!-- wp:vitrin/card-image -->${ block( 'compare-button', { showLabel: false } ) }<!-- /wp:vitrin/card-image -->${ block( 'card-title' ) }`,
	} );
	await page.goto( table );
	await page.evaluate( () => window.vitrin.load( 'cart' ) );
	expect(
		requests.filter(
			( url ) => CARDS_ROUTE.test( url ) || /build\/compare/.test( url )
		)
	).toEqual( [] );

	const other = await context.newPage();
	await other.goto( '/shop/' );
	await compareButton( other, 'Ribbed Vase' ).click();
	await compareButton( other, 'Harbour Parka' ).click();
	await expect( shortcut( other ) ).toHaveAttribute(
		'href',
		new RegExp( `${ table }\\?vitrin-compare=\\d+,\\d+$` )
	);
	await expect( columns( page ) ).toHaveText( [
		'Ribbed Vase',
		'Harbour Parka',
	] );

	await link( page, 'Remove Ribbed Vase' ).click();
	await expect( compareButton( other, 'Ribbed Vase' ) ).toHaveAttribute(
		'aria-pressed',
		'false'
	);
	await button( other, 'Clear the comparison' ).click();
	await expect( page.getByText( 'nothing to compare yet' ) ).toBeVisible();
} );

test( 'where storage is blocked she is told, and can compare on the page', async ( {
	page,
} ) => {
	await page.addInitScript( () =>
		Object.defineProperty( window, 'localStorage', {
			get() {
				throw new DOMException( 'Denied', 'SecurityError' );
			},
		} )
	);
	await page.goto( '/product/cap/' );
	await compareButton( page ).click();
	await expect( page.getByRole( 'alert' ) ).toContainText( 'does not let' );

	await link( page, 'View comparison' ).click();
	await link( page, /^Compare with Belt/ ).click();

	await expect( columns( page ) ).toHaveText( [ 'Cap', 'Belt' ] );
} );

test.describe( 'without JavaScript', () => {
	test.use( { javaScriptEnabled: false } );

	for ( const theme of [ 'twentytwentyfive', 'twentytwentyone' ] ) {
		test( `a comparison is built by its links, with plain permalinks (${ theme })`, async ( {
			page,
			shop,
		} ) => {
			test.skip(
				! existsSync(
					`${ process.env.VITRIN_SITE }/wp-content/themes/${ theme }`
				),
				'The theme could not be fetched'
			);
			await shop.php(
				`if ( get_stylesheet() !== $input ) { switch_theme( $input ); delete_option( 'theme_switched' ); }
				$GLOBALS['wp_rewrite']->set_permalink_structure( '' ); delete_option( 'rewrite_rules' );`,
				theme
			);
			await page.goto(
				await shop.page(
					'[vitrin_compare_button product_id={{woo-cap}}]'
				)
			);

			await compareButton( page ).click();
			await link( page, /^Compare with Belt/ ).click();
			await expect( columns( page ) ).toHaveText( [ 'Cap', 'Belt' ] );
			await expect( page.getByRole( 'contentinfo' ) ).toBeVisible();
			const { width, height } = await page
				.locator( '.vitrin-compare__pictures img' )
				.first()
				.boundingBox();
			expect( width / height ).toBeCloseTo( 3 / 4 );
			await page.getByRole( 'switch' ).check();
			await expect(
				page.getByRole( 'rowheader', { name: 'Availability' } )
			).toBeHidden();
			await link( page, 'Remove Cap' ).click();

			await expect( columns( page ) ).toHaveText( [ 'Belt' ] );
		} );
	}
} );
