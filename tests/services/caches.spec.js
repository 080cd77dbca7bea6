import { expect, test } from '../e2e/support';
import { cards, more, option } from '../e2e/support/archive';

test.use( { contextOptions: { reducedMotion: 'reduce' } } );

const hits = ( response ) => Number( response.headers()[ 'x-hits' ] );

test( 'the whole journey works on pages that were cached for someone else', async ( {
	shop,
	newShopper,
} ) => {
	test.setTimeout( 240000 );
	expect(
		await shop.php(
			`wp_cache_set( 'proof', 7 ); return wp_using_ext_object_cache();`
		)
	).toBe( true );
	expect( await shop.php( `return wp_cache_get( 'proof' );` ) ).toBe( 7 );
	await shop.php(
		`username_exists( 'customer' ) || make_user( 'customer' );`
	);

	for ( const size of [ 'Small', 'Large' ] ) {
		const shopper = await newShopper();
		const { page } = shopper;
		const seen = [];
		page.on( 'response', ( response ) => {
			if (
				/^\/(shop\/.*|product\/.*|wishlist\/)?$/.test(
					new URL( response.url() ).pathname
				) &&
				! response.url().includes( 'ajax' )
			) {
				seen.push( hits( response ) );
			}
		} );

		await shopper.visit( '/' );
		await expect( shopper.count ).toBeEmpty();
		await shopper.add( 'Ribbed Vase' );
		await shopper.closePanel();

		await page.goto( '/shop/' );
		await expect( shopper.count ).toHaveText( '1' );
		await more( page ).click();
		await expect( cards( page ) ).toHaveCount( 48 );
		await option( page, 'Home' ).click();
		await expect( page ).toHaveURL( /categories=home/ );
		await page
			.getByRole( 'button', { name: /^Save to wishlist ?: Milk Bottle/ } )
			.click();
		await page
			.getByRole( 'button', { name: 'Quick view: Glass Bud Vase' } )
			.click();
		await shopper.addChosen();
		await shopper.closePanel();

		await page.getByRole( 'button', { name: 'Search' } ).click();
		await page.locator( 'dialog [name=s]' ).fill( 'parkka' );
		await page.getByRole( 'option', { name: /Harbour Parka/ } ).click();
		await shopper.option( size ).click();
		await shopper.addChosen();
		await page.goto( '/wishlist/' );
		await expect(
			page.locator( '.vitrin-wishlist .vitrin-card__title' )
		).toHaveText( [ 'Milk Bottle' ] );

		// The first shopper fills the cache, and checks out as a guest. The second gets only their pages, and logs in.
		if ( size === 'Large' ) {
			expect( seen.length ).toBeGreaterThan( 5 );
			expect( seen ).not.toContain( 0 );
			await page.getByRole( 'button', { name: 'Log in' } ).click();
			await page.getByLabel( 'Username or email' ).fill( 'customer' );
			await page.locator( '#password' ).fill( 'password' );
			await page.keyboard.press( 'Enter' );
			await expect( page.locator( '.vitrin-account' ) ).toBeVisible();
			await expect(
				page.locator( '.vitrin-wishlist .vitrin-card' )
			).toHaveCount( 1 );
		}
		await shopper.cartButton.click();
		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		expect( await shop.orderLines( await shopper.placeOrder() ) ).toEqual( [
			'Ribbed Vase | 1',
			'Glass Bud Vase | 1',
			`Harbour Parka | 1 | ${ size }`,
		] );
		await page.close();
	}
} );

test( 'a change of price and stock shows with no purge by hand', async ( {
	page,
	shop,
	shopper,
	request,
	baseURL,
} ) => {
	const id = await shop.php(
		`return make_variable( [ [ 'regular_price' => '400' ], [ 'regular_price' => '400' ] ], [ 'name' => 'Purged Poncho', 'category_ids' => [ term_id( 'Ponchos', 'product_cat' ) ] ] );`
	);
	const [ product, category, filtered ] = [
		'/product/purged-poncho/',
		'/product-category/ponchos/',
		'/product-category/ponchos/?min_price=700&filter_stock_status=instock',
	];
	const price = page.locator( '.vitrin-buy__price' );
	const look = async ( amount, isSoldOut, matches ) => {
		await shopper.visitProduct( 'purged-poncho' );
		await shopper.option( 'V0' ).click();
		await expect(
			page.locator( '[data-shows=announcement]' )
		).toContainText( amount );
		await expect( price ).toHaveText( amount );
		await expect( shopper.option( 'V1' ) ).toHaveAccessibleName(
			isSoldOut ? /Sold out/ : 'V1'
		);
		await page.goto( category );
		await expect( cards( page ) ).toContainText( amount );
		await page
			.getByRole( 'button', { name: 'Quick view: Purged Poncho' } )
			.click();
		await expect( price ).toContainText( amount );
		await page.goto( filtered );
		await expect( cards( page ) ).toHaveCount( matches );
	};
	await look( '500,00 kr', false, 0 );

	// The manual's snippet.
	const change = ( code ) =>
		shop.php(
			`add_action( 'vitrin_purge_pages', function ( $ids ) {
				foreach ( $ids ? array_map( 'get_permalink', $ids ) : [ home_url( '/' ) ] as $url ) {
					wp_remote_request( '${ baseURL }' . wp_make_link_relative( $url ), [ 'method' => 'PURGE' ] );
				}
			} );
			${ code }`,
			id
		);
	await change(
		`change_product( $input, [ 'purchase_note' => 'Thanks' ] );`
	);
	for ( const path of [ product, category ] ) {
		expect( hits( await request.get( path ) ) ).toBeGreaterThan( 0 );
	}

	await change(
		`change_product( $input + 1, [ 'regular_price' => '640' ] );
		change_product( $input + 2, [ 'regular_price' => '640', 'stock_status' => 'outofstock' ] );`
	);
	await look( '800,00 kr', true, 1 );
} );

test( 'restoring and applying the storefront get past the object cache', async ( {
	shop,
	request,
} ) => {
	const product = async () =>
		(
			await request.get(
				`${ process.env.VITRIN_ORIGIN }/product/hoodie/`
			)
		).text();
	expect( await product() ).toContain( 'vitrin-form' );

	await shop.php(
		`( new Vitrin\\Setup\\StorefrontSetup() )->restore( 'product' );`
	);
	expect( await product() ).toContain( 'wp-block-woocommerce-add-to-cart' );

	await shop.php(
		`( new Vitrin\\Setup\\StorefrontSetup() )->apply( Vitrin\\Setup\\OfferedParts::all()['product'] );`
	);
	expect( await product() ).toContain( 'vitrin-form' );
} );
