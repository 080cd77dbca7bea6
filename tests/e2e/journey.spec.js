import { PHONE, expect, test } from './support';

test( 'an editor publishes a grid, and a shopper buys from it @mariadb', async ( {
	admin,
	editor,
	page,
	shop,
	shopper,
	newShopper,
} ) => {
	test.slow();
	await shopper.logIn();
	await admin.createNewPost( { postType: 'page', title: 'Gifts' } );
	await page.getByRole( 'button', { name: 'Block Inserter' } ).click();
	await page
		.getByRole( 'searchbox', { name: 'Search', exact: true } )
		.fill( 'New Products' );
	await page
		.getByRole( 'option', { name: 'New Products', exact: true } )
		.click();
	await expect( editor.canvas.locator( '.vitrin-card' ) ).toHaveCount( 8 );
	const id = await editor.publishPost();

	const guest = await newShopper( PHONE );
	await guest.page.goto( `/?p=${ id }` );
	await guest.addButton( 'Ribbed Vase' ).tap();
	await expect( guest.panel ).toContainText(
		'55,00 kr left to free shipping'
	);
	await guest.plus().tap();
	await expect( guest.panel ).toContainText( 'Your order ships for free' );
	await guest.panel.getByRole( 'link', { name: 'Checkout' } ).tap();
	const order = await guest.placeOrder();

	expect(
		await shop.php(
			'$order = wc_get_order( $input ); return [ $order->get_item_count(), (float) $order->get_subtotal(), $order->get_status() ];',
			order
		)
	).toEqual( [ 2, 712, 'on-hold' ] );
	await guest.visit( '/' );
	await expect
		.poll( () =>
			guest.page.evaluate( () => localStorage.getItem( 'vitrin_cart' ) )
		)
		.toBeNull();
	await expect( guest.count ).toBeEmpty();
} );

test( 'a shopper without JavaScript adds a product and reaches the cart', async ( {
	newShopper,
} ) => {
	const guest = await newShopper( { javaScriptEnabled: false } );
	await guest.page.goto( '/lookbook/' );

	await guest.addButton( 'Beanie' ).click();

	await expect(
		guest.page.getByText( 'has been added to your cart' )
	).toBeVisible();
	await guest.page.getByRole( 'link', { name: 'Cart', exact: true } ).click();
	await expect( guest.page ).toHaveURL( '/cart/' );
} );
