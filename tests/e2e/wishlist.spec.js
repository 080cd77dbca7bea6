import {
	FAILED_REQUEST,
	expect,
	expectAccessible,
	hold,
	test,
} from './support';

const heart = ( page, name ) =>
	page
		.getByRole( 'button', {
			name: new RegExp( `^Save to wishlist ?: ${ name }` ),
		} )
		.first();
const count = ( page ) => page.locator( '.vitrin-wishlist-link__count' );
const titles = ( page ) =>
	page.locator( '.vitrin-wishlist .vitrin-card__title' );

test( 'a guest saves with no cookie or request, in two tabs, and the list adds, removes, undoes and shares', async ( {
	page,
	context,
	shopper,
	newShopper,
} ) => {
	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Large' ).click();
	await expect(
		shopper.form.locator( '[name=variation_id]' )
	).not.toHaveValue( '0' );
	const requests = [];
	context.on(
		'request',
		( request ) =>
			request.url().includes( 'v1/wishlist' ) && requests.push( request )
	);

	const other = await context.newPage();
	await other.goto( '/' );
	await Promise.all( [
		heart( page, 'Harbour Parka' ).click(),
		heart( other, 'Ribbed Vase' ).click(),
	] );
	await heart( other, 'Twin-Lens Camera' ).click();
	await expect( count( page ) ).toHaveText( '3' );
	await expect( heart( other, 'Harbour Parka' ) ).toHaveAttribute(
		'aria-pressed',
		'true'
	);
	await shopper.option( 'Small' ).click();
	await expect( heart( page, 'Harbour Parka' ) ).toHaveAttribute(
		'aria-pressed',
		'false'
	);
	expect( [ requests, await context.cookies() ] ).toEqual( [ [], [] ] );
	expect(
		await other.evaluate( () =>
			window.dataLayer.some(
				( { event } ) => event === 'add_to_wishlist'
			)
		)
	).toBe( true );

	await page.evaluate( () =>
		Object.assign( localStorage, {
			'vitrin_wishlist:5': '{oops',
			'vitrin_wishlist:999999': '999999 1',
		} )
	);
	await page.getByRole( 'link', { name: /^Wishlist/ } ).click();
	await expect( titles( page ) ).toHaveCount( 3 );
	await expect( page.getByText( 'Large · In stock' ) ).toBeVisible();
	await expect( count( page ) ).toHaveText( '3' );
	await expectAccessible( page, 'main' );

	await page.getByRole( 'button', { name: 'Remove Ribbed Vase' } ).click();
	await expect( page.getByRole( 'button', { name: 'Undo' } ) ).toBeFocused();
	await expect( titles( page ) ).toHaveCount( 2 );
	await page.keyboard.press( 'Enter' );
	await page.getByRole( 'button', { name: 'Share' } ).click();

	const friend = ( await newShopper() ).page;
	await friend.goto(
		await page.getByLabel( 'Link to this wishlist' ).inputValue()
	);
	await expect( titles( friend ) ).toHaveCount( 3 );
	await expect(
		friend.getByRole( 'button', { name: /^Remove/ } )
	).toHaveCount( 0 );

	await page.getByRole( 'button', { name: 'Add all to cart' } ).click();
	await expect( shopper.panel ).toContainText(
		'cannot be bought right now: Twin-Lens Camera'
	);
	expect( await shopper.onServer() ).toEqual( [ 1, 1 ] );
} );

test( 'a guest’s list that 0.1.0 stored opens whole, and the other lists leave it alone', async ( {
	page,
	shop,
} ) => {
	const [ cap, hoodie, red, belt ] = await shop.php(
		`return array_map( 'id_of', [ 'woo-cap', 'woo-hoodie', 'woo-hoodie-red', 'woo-belt' ] );`
	);
	const released = {
		[ `vitrin_wishlist:${ cap }` ]: `${ cap } 1700000000002`,
		[ `vitrin_wishlist:${ red }` ]: `${ hoodie } 1700000000003`,
		[ `vitrin_wishlist:${ belt }` ]: `${ belt } 1700000000001`,
	};
	await page.goto( '/product/belt/' );
	await page.evaluate(
		( items ) => void Object.assign( localStorage, items ),
		released
	);

	await page.goto( '/product/cap/' );
	await page.getByRole( 'button', { name: /^Compare ?: Cap/ } ).click();
	await page.getByRole( 'button', { name: 'Clear the comparison' } ).click();
	await page.getByRole( 'button', { name: 'Clear history' } ).click();
	await page.getByRole( 'link', { name: /^Wishlist/ } ).click();

	await expect( titles( page ) ).toHaveText( [ /^Hoodie/, 'Cap', 'Belt' ] );
	await expect( count( page ) ).toHaveText( '3' );
	expect(
		await page.evaluate( () => ( { ...localStorage } ) )
	).toMatchObject( released );
} );

test( 'it outlasts a deactivation, merges at login, follows to another device, needs a nonce, and is gone after logout', async ( {
	page,
	shop,
	shopper,
	newShopper,
} ) => {
	// WordPress forgets the list's address if it rebuilds its rules while the plugin is off.
	const plugin = await shop.php(
		`make_user( 'customer' );
		require_once ABSPATH . 'wp-admin/includes/plugin.php';
		deactivate_plugins( plugin_basename( Vitrin\\FILE ) );
		return plugin_basename( Vitrin\\FILE );`
	);
	await shop.php(
		`require_once ABSPATH . 'wp-admin/includes/plugin.php';
		flush_rewrite_rules( false );
		activate_plugin( $input );`,
		plugin
	);
	const phone = await newShopper();
	await phone.logIn( 'customer' );
	await phone.visit( '/' );
	await page.goto( '/' );
	await Promise.all( [
		heart( phone.page, 'Ribbed Vase' ).click(),
		heart( page, 'Harbour Parka' ).click(),
		phone.page.waitForResponse(
			( reply ) => reply.request().method() === 'POST'
		),
	] );
	await expect( count( page ) ).toHaveText( '1' );

	await shopper.logIn( 'customer' );
	await page.goto( '/my-account/' );
	await page
		.getByRole( 'main' )
		.getByRole( 'link', { name: 'Wishlist' } )
		.click();
	await expect( titles( page ) ).toHaveCount( 2 );
	await phone.page.reload();
	await expect( count( phone.page ) ).toHaveText( '2' );

	const write = async ( headers ) =>
		(
			await page.request.post( '/wp-json/vitrin/v1/wishlist', {
				data: { add: [ 1 ] },
				headers,
			} )
		).status();
	expect( [
		await write(),
		await write( { 'X-WP-Nonce': 'stale' } ),
	] ).toEqual( [ 401, 403 ] );
	expect(
		await (
			await page.request.post(
				'/wp-admin/admin-ajax.php?action=yith_wcwl_update_wishlist_count'
			)
		).json()
	).toEqual( { count: 2 } );

	await page.locator( '.vitrin-account summary' ).click();
	await page
		.locator( '.vitrin-account' )
		.getByRole( 'link', { name: 'Log out' } )
		.click();
	await expect( page.getByRole( 'tab', { name: 'Login' } ) ).toBeVisible();
	await page.goto( '/wishlist/' );
	await expect( page.getByText( 'Nothing is saved yet.' ) ).toBeVisible();
} );

test( 'nothing of a guest’s list is lost to “any”, a card’s heart, the stock, the network or the storage', async ( {
	page,
	context,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	const path = await shop.gridPage( [
		'hard-any-size',
		'milk-bottle',
		'ribbed-vase',
	] );
	const button = ( name ) => page.getByRole( 'button', { name } );
	const details = page.locator( '.vitrin-wishlist__details' );
	const stock = ( status ) =>
		shop.php(
			`update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
			change_product( id_of( 'milk-bottle' ), [ 'manage_stock' => false, 'stock_status' => $input ] );`,
			status
		);

	await shopper.visitProduct( 'hard-any-size' );
	await shopper.option( 'Red' ).click();
	for ( const [ at, size ] of [ 'Small', 'Medium' ].entries() ) {
		await shopper.option( size ).click();
		await expect(
			shopper.form.locator( '[name=variation_id]' )
		).not.toHaveValue( '0' );
		await heart( page, 'Any Size' ).click();
		await expect( count( page ) ).toHaveText( `${ at + 1 }` );
	}
	await page.waitForFunction( () =>
		window.dataLayer.some(
			( { event, ecommerce } ) =>
				event === 'add_to_wishlist' &&
				ecommerce.items[ 0 ].item_variant === 'Red, Medium'
		)
	);

	await page.goto( path );
	await heart( page, 'Milk Bottle' ).click();
	await heart( page, 'Any Size' ).click();
	await expect(
		page.getByText( '2 saved options of this product were removed' ).first()
	).toBeVisible();
	await button( 'Undo' ).click();
	await expect( count( page ) ).toHaveText( '3' );

	await page.evaluate( () => {
		Storage.prototype.setItem = () => {
			throw new Error( 'Full' );
		};
	} );
	await heart( page, 'Ribbed Vase' ).click();
	await expect(
		page.getByText( 'does not let this shop keep a wishlist' ).first()
	).toBeVisible();
	await expect( heart( page, 'Ribbed Vase' ) ).toHaveAttribute(
		'aria-pressed',
		'false'
	);

	await stock( 'outofstock' );
	await shopper.visit( '/wishlist/' );
	await expect( details ).toHaveText( [
		'Red, Medium · In stock',
		'Red, Small · In stock',
	] );
	await expect(
		page.getByText( '1 saved product is not available right now.' )
	).toBeVisible();
	await expect( count( page ) ).toHaveText( '2' );
	await expectAccessible( page, 'main' );

	await context.setOffline( true );
	await button( 'Add all to cart' ).click();
	await expect(
		page.getByText( 'You are probably offline.', { exact: true } ).first()
	).toBeVisible();
	await context.setOffline( false );
	await shopper.add( 'Any Size' );
	await expect( shopper.panel ).toContainText( 'Medium' );
	await shopper.closePanel();
	await button( 'Add all to cart' ).click();
	await expect( shopper.panel ).toContainText( 'Small' );
	expect( await shopper.onServer() ).toEqual( [ 2, 1 ] );

	await stock( 'instock' );
	await page.goto( '/wishlist/' );
	await expect( titles( page ) ).toHaveCount( 3 );
	await expect( count( page ) ).toHaveText( '3' );

	await page.goto( '/wishlist/?wishlist-items=999998,999999' );
	await expect(
		page.getByText( '2 saved products are no longer available' )
	).toBeVisible();
	await expect(
		page.getByText(
			'The products of this shared wishlist are not available.'
		)
	).toBeVisible();
} );

for ( const query of [ '', '?attribute_pa_size=small' ] ) {
	test( `a size that is chosen before the form’s script has come is the one saved, from /${ query }`, async ( {
		page,
		shopper,
	} ) => {
		const release = await hold( page, /build\/product\.js/ );
		await page.goto( `/product/harbour-parka/${ query }` );
		await shopper.option( 'Medium' ).click();
		await heart( page, 'Harbour Parka' ).click();
		await page.evaluate( () => window.vitrin.load( 'wishlist' ) );
		release();
		await expect( count( page ) ).toHaveText( '1' );

		await shopper.visit( '/wishlist/' );
		await expect( page.locator( '.vitrin-wishlist__details' ) ).toHaveText(
			'Medium · In stock'
		);
		await shopper.add( 'Harbour Parka' );
		await expect( shopper.panel ).toContainText( 'Medium' );
	} );
}
