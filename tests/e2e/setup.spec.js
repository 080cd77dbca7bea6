import { expect, test } from './support';

test( 'the shop and Home both work, whichever of them is made the front page last', async ( {
	shop,
	request,
} ) => {
	const SHOP_FIRST = `update_option( 'show_on_front', 'page' ); update_option( 'page_on_front', wc_get_page_id( 'shop' ) );`;
	const STOREFRONT = '( new Vitrin\\Setup\\StorefrontSetup() )';
	const shown = async ( path ) => {
		const html = await ( await request.get( path ) ).text();
		const has = {
			shop: /class="[^"]*vitrin-toolbar/,
			home: /the long light/,
		};
		return Object.keys( has )
			.filter( ( name ) => has[ name ].test( html ) )
			.join();
	};

	await shop.php(
		`${ STOREFRONT }->restore( 'home' ); ${ SHOP_FIRST } flush_rewrite_rules();`
	);
	expect( await shown( '/' ) ).toBe( 'shop' );

	const shopUrl = await shop.php(
		`${ STOREFRONT }->apply( Vitrin\\Setup\\OfferedParts::all()['home'] );
		return wp_make_link_relative( wc_get_page_permalink( 'shop' ) );`
	);
	expect( [ await shown( '/' ), await shown( shopUrl ) ] ).toEqual( [
		'home',
		'shop',
	] );

	await shop.php( SHOP_FIRST );
	expect( [ await shown( '/' ), await shown( '/home/' ) ] ).toEqual( [
		'shop',
		'home',
	] );
} );

test( 'the welcome screen tells what the owner has changed since, and a fault until it is dismissed', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`update_option( 'page_on_front', get_page_by_path( 'lookbook' )->ID );
		update_option( 'vitrin_settings', [ 'dress_checkout' => false ] + get_option( 'vitrin_settings' ) );
		update_option( 'vitrin_setup', [ 'footer' => 'damaged' ] + get_option( 'vitrin_setup' ) );`
	);
	// The previews are in install.spec.js.
	shop.plugin( `isset( $_GET['vitrin-part-preview'] ) && exit;` );
	await shopper.logIn();
	await page.goto( '/wp-admin/themes.php?page=vitrin-storefront' );

	await expect(
		page.locator( '.vitrin-part--home' ).getByRole( 'checkbox' )
	).not.toBeChecked();
	await expect( page.locator( '.vitrin-part--checkout' ) ).toContainText(
		'Partly in use'
	);
	await expect( page.getByText( 'In use', { exact: true } ) ).toHaveCount(
		5
	);

	const notice = page.locator( '.notice', { hasText: 'pieced together' } );
	await notice.getByRole( 'link', { name: 'Dismiss' } ).click();
	await expect( notice ).toHaveCount( 0 );
	await expect( page.locator( '.vitrin-part' ) ).toHaveCount( 7 );
} );
