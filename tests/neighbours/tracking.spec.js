import {
	fakeTagManager,
	layerOrder,
	ready,
	settings,
	watchDataLayer,
} from '../e2e/support/ga4';
import { expect, test } from './support';

// These plugins log notices about their own code, on every request.
test.afterEach( ( { shop } ) =>
	expect(
		shop
			.takeLog()
			.split( '\n' )
			.filter(
				( line ) =>
					line &&
					! /domain was triggered too early|Deprecated.*\/neighbours\//.test(
						line
					)
			)
	).toEqual( [] )
);

test( 'Complianz: nothing is loaded or stored until she accepts, and then nothing is missing', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( [ 'wp-consent-api', 'complianz-gdpr' ] );
	await settings( shop, { tracking_container: 'GTM-TEST123' } );
	// As with its paid region lookup, only the browser knows whether she must be asked.
	shop.plugin(
		`add_filter( 'wp_consent_api_waitfor_consent_hook', '__return_true', 99 );
		add_filter( 'wp_get_consent_type', '__return_empty_string', 99 );
		add_action( 'wp_footer', fn() => print '<i id="registered">' . (int) consent_api_registered( plugin_basename( Vitrin\\FILE ) ) . '</i>' );`
	);
	const loads = await fakeTagManager( page );
	const cookies = [];
	page.on( 'response', async ( response ) =>
		cookies.push(
			await response.headerValue( 'set-cookie' ).catch( () => '' )
		)
	);
	const adds = async () =>
		( await layerOrder( page ) ).filter(
			( event ) => event === 'add_to_cart'
		).length;

	await shopper.visit( await shop.gridPage( [ 'milk-bottle' ] ) );
	await ready( page );
	await expect( page.locator( '#registered' ) ).toHaveText( '1' );
	await page.getByRole( 'button', { name: 'Deny' } ).click();
	await shopper.add();
	await expect.poll( adds ).toBe( 1 );
	expect( loads ).toEqual( [] );
	expect(
		`${ await page.evaluate( () => Object.keys( sessionStorage ) ) } ${ cookies }`
	).not.toContain( 'vitrin' );

	await shopper.closePanel();
	await page
		.locator( '.cmplz-manage-consent' )
		.first()
		.dispatchEvent( 'click' );
	await page.getByRole( 'button', { name: 'Accept' } ).click();
	await shopper.add();
	await expect.poll( adds ).toBe( 2 );
	expect( loads ).toHaveLength( 1 );
	expect( ( await layerOrder( page ) ).join( ' ' ) ).toMatch(
		/gtm\.js.* view_item_list.* add_to_cart/
	);
} );

test( 'GTM4WP: one container and one set of events, whichever of the two tracks the shop', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( 'duracelltomi-google-tag-manager' );
	await settings( shop, { tracking_container: 'GTM-TEST123' } );
	const loads = await fakeTagManager( page );
	const events = async () =>
		( await layerOrder( page ) )
			.filter( ( event ) => /^(gtm\.js|view_item)$/.test( event ) )
			.sort();

	await page.goto( '/product/milk-bottle/' );
	await ready( page );
	expect( [ await events(), loads.length ] ).toEqual( [
		[ 'gtm.js', 'view_item' ],
		1,
	] );

	await shop.options( {
		'gtm4wp-options': {
			'gtm-code': 'GTM-TEST123',
			'integrate-woocommerce-track-enhanced-ecommerce': true,
		},
	} );
	await page.reload();
	await expect(
		page.locator( '[data-vitrin=tracking], [data-vitrin-event]' )
	).toHaveCount( 0 );
	await expect.poll( events ).toEqual( [ 'gtm.js', 'view_item' ] );
	await shopper.addChosen();
	await expect.poll( () => layerOrder( page ) ).toContain( 'add_to_cart' );

	await shopper.logIn();
	expect(
		await (
			await page.request.get(
				'/wp-admin/options-general.php?page=vitrin'
			)
		).text()
	).toContain( 'GTM4WP already tracks this shop' );
} );

test( 'Discount Rules: every event has the price that she is shown', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( 'woo-discount-rules' );
	await settings( shop );
	const layer = await watchDataLayer( page );
	const prices = ( name ) =>
		layer
			.all()
			.flatMap( ( { event, ecommerce } ) =>
				ecommerce.items
					.filter( ( item ) => item.item_name === name )
					.map( ( { price } ) => `${ event } ${ price }` )
			);

	await page.goto( await shop.gridPage( [ 'ribbed-vase' ] ) );
	await layer.nth( 'view_item_list' );
	await page.getByRole( 'link', { name: 'Ribbed Vase' } ).last().click();
	await page.locator( '.vitrin-save' ).click();
	await layer.nth( 'add_to_wishlist' );
	await shopper.addChosen();
	await layer.nth( 'view_cart' );
	expect( prices( 'Ribbed Vase' ) ).toEqual(
		[
			'view_item_list',
			'select_item',
			'view_item',
			'add_to_wishlist',
			'add_to_cart',
			'view_cart',
		].map( ( event ) => `${ event } 356` )
	);

	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Medium' ).click();
	await expect
		.poll( () => prices( 'Harbour Parka' ).slice( -2 ) )
		.toEqual( [ 'view_item 1996', 'view_item 1996' ] );
} );

test( 'WPC Bundles: a bundle is worth what she pays for it, in and out of the cart', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( 'woo-product-bundle' );
	await settings( shop );
	const layer = await watchDataLayer( page );

	await shopper.visit( '/product/vase-set/' );
	await page
		.getByRole( 'main' )
		.getByRole( 'button', { name: 'Add to cart', exact: true } )
		.first()
		.click();
	await layer.nth( 'add_to_cart' );
	await shopper.visit( '/product/milk-bottle/' );
	await shopper.cartButton.click();
	await shopper.panel
		.getByRole( 'button', { name: /^Remove.*Vase Set/ } )
		.click();
	await layer.nth( 'remove_from_cart' );

	expect(
		[ 'view_item', 'add_to_cart', 'view_cart', 'remove_from_cart' ].map(
			( event ) => layer.named( event )[ 0 ].ecommerce.value
		)
	).toEqual( [ 576, 576, 576, 576 ] );
} );
