import { expect, expectAccessible, test } from './support';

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

test( 'it merges at login, follows to another device, needs a nonce, and is gone after logout', async ( {
	page,
	shop,
	shopper,
	newShopper,
} ) => {
	await shop.php( `make_user( 'customer' );` );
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

test( 'blocked storage is explained', async ( { page } ) => {
	await page.addInitScript( () => {
		Storage.prototype.setItem = () => {
			throw new Error( 'Full' );
		};
	} );
	await page.goto( '/' );
	await heart( page, 'Ribbed Vase' ).click();

	await expect(
		page.getByText( 'does not let this shop keep a wishlist' )
	).toBeVisible();
	await expect( heart( page, 'Ribbed Vase' ) ).toHaveAttribute(
		'aria-pressed',
		'false'
	);
} );

test( 'YITH’s data is imported once, and its events update the count', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`global $wpdb;
		$wpdb->query( "CREATE TABLE {$wpdb->prefix}yith_wcwl ( ID bigint NOT NULL AUTO_INCREMENT, prod_id bigint, user_id bigint, dateadded datetime, PRIMARY KEY ( ID ) )" );
		foreach ( [ [ 'milk-bottle', 1 ], [ 'milk-bottle', 1 ], [ 'woo-hoodie-green', 1 ], [ 'ribbed-vase', null ] ] as [ $sku, $user_id ] ) {
			$wpdb->insert( "{$wpdb->prefix}yith_wcwl", [ 'prod_id' => id_of( $sku ), 'user_id' => $user_id, 'dateadded' => '2024-01-01 10:00:00' ] );
		}`
	);
	await shopper.logIn();
	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	for ( const imported of [ 2, 0 ] ) {
		await page
			.getByRole( 'button', { name: 'Import from YITH Wishlist' } )
			.click();
		await expect(
			page.getByText( `Saved products imported: ${ imported }` )
		).toBeVisible();
	}

	shop.plugin( `function yith_wcwl_count_all_products() { return 7; }` );
	await page.goto( '/' );
	await expect( count( page ) ).toHaveText( '2' );
	await page.evaluate( () =>
		window.jQuery( 'body' ).trigger( 'removed_from_wishlist' )
	);
	await expect( count( page ) ).toHaveText( '7' );
} );
