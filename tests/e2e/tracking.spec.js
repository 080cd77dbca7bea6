import { FAILED_REQUEST, block, expect, hold, test } from './support';
import { ready, settings, title, watchDataLayer } from './support/ga4';

const TAG_MANAGER = /googletagmanager/;

test( 'a click waits only for a tag manager that has loaded, and other clicks open a tab', async ( {
	page,
	shop,
	context,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await settings( shop, {
		tracking_container: ' gtm-test123',
		tracking_timeout: 5000,
	} );
	const layer = await watchDataLayer( page );
	const path = await shop.gridPage( [ 'milk-bottle' ] );

	await context.route( TAG_MANAGER, ( route ) => route.abort() );
	await page.goto( path );
	await ready( page );
	await title( page, 'Milk Bottle' ).click();
	await page.waitForURL( /milk-bottle/ );
	expect( layer.named( 'select_item' )[ 0 ] ).not.toHaveProperty(
		'eventTimeout'
	);

	await page.route( /gtm\.js\?id=GTM-TEST123/, ( route ) =>
		route.fulfill( {
			body: 'window.google_tag_manager = {};',
			contentType: 'text/javascript',
		} )
	);
	await page.goto( path );
	await page.waitForFunction( () => window.google_tag_manager );
	for ( const how of [
		{ button: 'middle' },
		{ modifiers: [ 'Control' ] },
	] ) {
		await Promise.all( [
			context.waitForEvent( 'page' ),
			title( page, 'Milk Bottle' ).click( how ),
		] );
	}
	await title( page, 'Milk Bottle' ).click();
	await layer.nth( 'select_item', 4 );
	await expect( page ).toHaveURL( path );
	await page.evaluate( () => window.dataLayer.at( -1 ).eventCallback() );
	await page.waitForURL( /milk-bottle/ );
} );

test( 'what happened before the reporter loaded is not missed, even on the page before', async ( {
	page,
	shop,
	shopper,
} ) => {
	const layer = await watchDataLayer( page );
	const release = await hold( page, /build\/tracking\.js/ );
	await shopper.visit(
		await shop.gridPage( [ 'milk-bottle', 'ribbed-vase' ] )
	);
	await shopper.add( 'Milk Bottle' );
	await shopper.closePanel();
	await title( page, 'Ribbed Vase' ).click();
	await page.waitForURL( /ribbed-vase/ );
	expect( layer.all() ).toEqual( [] );

	release();
	expect( ( await layer.nth( 'add_to_cart' ) ).items ).toMatchObject( [
		{ item_id: 'milk-bottle', index: 1 },
	] );
	expect(
		layer
			.all()
			// The mini cart's own list may or may not have slid into view.
			.filter(
				( { ecommerce } ) =>
					ecommerce.item_list_name !== 'Cross-Sell Products'
			)
			.slice( 0, 3 )
			.map( ( { event } ) => event )
	).toEqual( [ 'view_item_list', 'select_item', 'view_item' ] );
} );

test( 'administrators see the events, and off it adds nothing', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( /400.*v1\/settings/ );
	const path = await shop.page( block( 'product-grid' ) );
	const html = async () => ( await page.request.get( path ) ).text();
	const TRACES =
		/vitrin-(item=|event|list-name|debug)|vitrinSignals|"tracking"|vitrin-tracking/;
	expect( await html() ).not.toContain( 'vitrin-debug' );

	await shopper.logIn();
	await page.goto( path );
	await page.getByRole( 'button', { name: 'Data layer' } ).click();
	await expect(
		page.getByRole( 'log' ).getByText( 'view_item_list' ).first()
	).toBeVisible();

	// The options of a GTM4WP that has been deactivated.
	await shop.options( {
		'gtm4wp-options': {
			'integrate-woocommerce-track-enhanced-ecommerce': true,
		},
	} );
	expect( await html() ).toMatch( TRACES );
	await shop.options( { vitrin_settings: {} } );
	expect( await html() ).not.toMatch( TRACES );

	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	await page.getByLabel( 'Container ID' ).fill( 'GTM-1"><script>' );
	await page.getByRole( 'button', { name: 'Save settings' } ).click();
	await expect(
		page.getByRole( 'main' ).getByText( '“Container ID” is not allowed' )
	).toBeVisible();
} );
