import {
	FAILED_REQUEST,
	PHONE,
	block,
	expect,
	expectAccessible,
	hold,
	test,
} from './support';
import { orderCart } from './support/order';

const opener = ( page, name ) =>
	page
		.getByRole( 'button', { name: `Quick view: ${ name }`, exact: true } )
		.first();
const view = ( page, name ) =>
	page.getByRole( 'dialog', { name, exact: true } );

test( 'a card’s swatch swaps its image, the quick view opens on it, and it is bought', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'woo-hoodie' ] ) );
	const start = await page.evaluate(
		() => window.navigation.currentEntry.index
	);

	await page.getByRole( 'button', { name: 'Green' } ).click();
	await expect(
		page.locator( '.vitrin-card__image' ).first()
	).toHaveAttribute( 'src', /green/ );
	await expect( page.locator( '.vitrin-card__title a' ) ).toHaveAttribute(
		'href',
		/attribute_pa_color=green/
	);
	await opener( page, 'Hoodie' ).click();
	await expect( shopper.option( 'Green' ) ).toBeChecked();
	await expect(
		page.locator( 'dialog .swiper-slide-active img' )
	).toHaveAttribute( 'src', /green/ );
	await shopper.option( 'No' ).click();
	await expect( shopper.form.locator( '[data-shows=price]' ) ).toHaveText(
		'900,00 kr'
	);
	await expectAccessible( page, 'dialog[open]' );
	await shopper.addChosen();

	await expect( view( page, 'Hoodie' ) ).toBeHidden();
	await expect( page ).not.toHaveURL( /attribute/ );
	await shopper.closePanel();
	await expect( opener( page, 'Hoodie' ) ).toBeFocused();
	expect(
		await page.evaluate( () => window.navigation.currentEntry.index )
	).toBe( start );

	await opener( page, 'Hoodie' ).click();
	await shopper.option( 'No' ).click();
	await shopper.form.getByRole( 'button', { name: 'Buy now' } ).click();
	await expect( page ).toHaveURL( '/checkout/' );
	expect( await shop.orderLines( await orderCart( shopper ) ) ).toEqual( [
		'Hoodie | 2 | No | Green',
	] );
} );

test( 'Escape in a lightbox over a quick view closes only the top one, and swatches work in a card that is added later', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'woo-hoodie' ] ) );
	await opener( page, 'Hoodie' ).click();
	const image = view( page, 'Hoodie' )
		.locator( '.vitrin-gallery__slide a' )
		.first();
	await image.click();
	await expect( view( page, 'Images' ) ).toBeVisible();

	await page.keyboard.press( 'Escape' );
	await expect( view( page, 'Images' ) ).toBeHidden();
	await expect( image ).toBeFocused();
	await expect
		.poll( () => page.evaluate( () => history.state.vitrinOverlay.depth ) )
		.toBe( 1 );

	await page.evaluate( () => history.back() );
	await expect( view( page, 'Hoodie' ) ).toBeHidden();
	await expect( opener( page, 'Hoodie' ) ).toBeFocused();

	await page
		.locator( '.vitrin-grid__items' )
		.evaluate( ( list ) =>
			list.insertAdjacentHTML( 'beforeend', list.innerHTML )
		);
	const later = page.locator( '.vitrin-card' ).last();

	await later.getByRole( 'button', { name: 'Green' } ).click();

	await expect( later.locator( 'img' ).first() ).toHaveAttribute(
		'src',
		/green/
	);
	await expect( page.locator( '.vitrin-card img' ).first() ).toHaveAttribute(
		'src',
		/red/
	);
} );

test( 'it is fetched on intent, once, and a newer request replaces an older', async ( {
	page,
	shop,
	shopper,
} ) => {
	const cap = await shop.php( `return id_of( 'woo-cap' );` );
	await shopper.visit( await shop.gridPage( [ 'woo-cap', 'woo-beanie' ] ) );
	const asked = [];
	page.on(
		'request',
		( request ) =>
			/\d\/quick-view/.test( request.url() ) && asked.push( request )
	);
	await hold( page, new RegExp( `${ cap }/quick-view` ) );

	await opener( page, 'Cap' ).click();
	await expect(
		view( page, 'Quick view' ).getByRole( 'progressbar' )
	).toBeVisible();
	await page.keyboard.press( 'Escape' );
	await opener( page, 'Beanie' ).hover();
	await expect.poll( () => asked.length ).toBe( 2 );
	await opener( page, 'Beanie' ).click();

	await expect(
		view( page, 'Beanie' ).getByRole( 'link', {
			name: 'View full details',
		} )
	).toBeVisible();
	expect( asked.map( ( request ) => request.failure()?.errorText ) ).toEqual(
		[ 'net::ERR_ABORTED', undefined ]
	);
} );

test( 'a failed load restores the page and offers the product’s link', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await shopper.visit( await shop.gridPage( [ 'woo-cap' ] ) );
	await page.route( /\d\/quick-view/, ( route ) =>
		route.fulfill( { status: 500, body: '<h1>Error</h1>' } )
	);

	await opener( page, 'Cap' ).click();

	await expect( page.getByRole( 'alert' ) ).toContainText(
		'The content could not be loaded'
	);
	await expect( page.locator( 'html' ) ).not.toHaveClass( /vitrin-locked/ );
	await page.getByRole( 'link', { name: 'Go to the product' } ).click();
	await expect( page ).toHaveURL( '/product/cap/' );
} );

test( 'the block opens its product, as a bottom sheet on a phone', async ( {
	shop,
	newShopper,
} ) => {
	const { page } = await newShopper( { ...PHONE, reducedMotion: 'reduce' } );
	await page.goto(
		await shop.page(
			block( 'quick-view', {
				productId: '{{woo-beanie}}',
				label: 'See the hat',
			} )
		)
	);

	await page.getByRole( 'button', { name: 'See the hat' } ).tap();

	await expect(
		view( page, 'Beanie' ).getByRole( 'button', { name: 'Add to cart' } )
	).toBeVisible();
	const { y, width, height } = await view( page, 'Beanie' ).boundingBox();
	expect( [ y > 0, width, Math.round( y + height ) ] ).toEqual( [
		true,
		390,
		844,
	] );
} );

test( 'its prices have the shopper’s tax, a stale nonce is a guest’s, and the cart is left alone', async ( {
	page,
	shop,
	shopper,
	request,
} ) => {
	const id = await shop.php(
		`make_user( 'customer' ); return id_of( 'woo-cap' );`
	);
	const route = `/wp-json/vitrin/v1/products/${ id }/quick-view`;
	const anonymous = await request.get( route, {
		headers: { 'X-WP-Nonce': 'stale' },
	} );
	expect( ( await anonymous.json() ).html ).toContain( '320,00' );
	expect( anonymous.headers() ).not.toHaveProperty( 'set-cookie' );

	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	const { nonce } = (
		await page.request.get( '/wp-json/wc/store/v1/cart' )
	).headers();
	await page.request.post( '/wp-json/wc/store/v1/cart/update-customer', {
		headers: { nonce },
		data: {
			shipping_address: { country: 'NO' },
			billing_address: { country: 'NO' },
		},
	} );
	const abroad = await page.request.get( route );
	expect( ( await abroad.json() ).html ).toContain( '256,00' );
	expect( abroad.headers()[ 'cache-control' ] ).toContain( 'no-store' );

	await shopper.logIn( 'customer' );
	await shopper.visit( '/' );
	expect( await shopper.onServer() ).toEqual( [ 1 ] );
	const session = async () =>
		( await page.context().cookies() )
			.find( ( { name } ) =>
				name.startsWith( 'wp_woocommerce_session_' )
			)
			.value.split( /%7C|\|/ )[ 0 ];
	const owner = await session();
	await page.request.get( route );
	expect(
		await shop.php(
			`return (bool) ( new WC_Session_Handler() )->get_session( $input );`,
			owner
		)
	).toBe( true );
} );

test( 'goya_product_ajax answers on both addresses', async ( {
	shop,
	request,
} ) => {
	const id = await shop.php( `return id_of( 'woo-hoodie' );` );

	for ( const url of [
		'/wp-admin/admin-ajax.php',
		'/?wc-ajax=goya_product_ajax',
	] ) {
		const ask = ( product ) =>
			request.post( url, {
				form: { action: 'goya_product_ajax', product_id: product },
			} );
		expect( await ( await ask( id ) ).text() ).toMatch(
			/vitrin-gallery.*Hoodie.*attribute_pa_color/s
		);
		expect( ( await ask( 1 ) ).status() ).toBe( 404 );
	}
} );
