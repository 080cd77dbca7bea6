import { FAILED_REQUEST, expect, hold, test } from './support';

test( 'five quick clicks on plus end at 6, and the number never jumps back @mariadb', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	// Each reply is quicker than the one before it, so overlapping requests would come back out of order.
	let delay = 1200;
	await page.route( /update-item/, async ( route ) => {
		const wait = ( delay /= 2 );
		const response = await route.fetch();
		setTimeout( () => route.fulfill( { response } ), wait );
	} );
	await shopper.quantity().evaluate( ( input ) => {
		window.shown = [];
		new window.MutationObserver( () =>
			window.shown.push( input.getAttribute( 'aria-valuenow' ) )
		).observe( input, { attributeFilter: [ 'aria-valuenow' ] } );
	} );

	await shopper.plus().click( { clickCount: 5, delay: 40 } );

	expect( await shopper.onServer() ).toEqual( [ 6 ] );
	expect( await page.evaluate( () => window.shown.join() ) ).toBe(
		'2,3,4,5,6'
	);
	await expect( shopper.panel ).toContainText( '2 670,00 kr' );
} );

test( 'typed quantities are read, clamped or reverted', async ( {
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'hard-metre' ] ) );
	await shopper.add();
	await expect( shopper.quantity() ).toHaveValue( '0.5' );
	await expect( shopper.panel ).toContainText( '240,00 kr / m' );

	for ( const [ typed, result ] of [
		[ '1,25', 1.25 ],
		[ ' 2 ', 2 ],
		[ 'abc', 2 ],
		[ '2,1', 2 ],
		[ '-1', 0.5 ],
		[ '1e9', 40 ],
	] ) {
		await shopper.quantity().fill( typed );
		await shopper.quantity().blur();
		await expect( shopper.quantity() ).toHaveValue( String( result ) );
		expect( await shopper.onServer(), typed ).toEqual( [ result ] );
	}
	await expect( shopper.plus() ).toBeDisabled();
} );

test( 'adding more than is in stock says why, and shows what the server has', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( /400.*add-item/ );
	await shopper.visit( await shop.gridPage( [ 'hard-last-three' ] ) );
	await page
		.locator( '.vitrin-card [name=quantity]' )
		.evaluate( ( field ) => ( field.value = '2' ) );
	await shopper.add();
	await shopper.closePanel();

	await shopper.addButton( 'Last Three' ).click();

	await expect( page.getByRole( 'alert' ) ).toContainText(
		'You cannot add that amount of "Last Three" to the cart because there is not enough stock'
	);
	await expect( shopper.count ).toHaveText( '2' );
	expect( await shopper.onServer() ).toEqual( [ 2 ] );
} );

test( 'a quantity that WooCommerce clamps is explained, and an unreadable one is 1', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit(
		await shop.gridPage( [ 'hard-individual', 'woo-cap' ] )
	);
	await page
		.locator( '.vitrin-card [name=quantity]' )
		.evaluateAll( ( [ first, second ] ) => {
			first.value = '4';
			second.value = 'many';
		} );

	await shopper.add( 'One Per Order' );
	await expect( shopper.panel ).toContainText(
		'The quantity of “One Per Order” was changed to 1'
	);
	await expect( shopper.quantity() ).toHaveCount( 0 );
	await shopper.closePanel();
	await shopper.add( 'Cap' );

	expect( await shopper.onServer() ).toEqual( [ 1, 1 ] );
} );

test( 'a failed write restores the line and says why', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await shopper.visit( await shop.gridPage( [ 'hard-last-three' ] ) );
	await shopper.add();

	await page.context().setOffline( true );
	await shopper.plus().click();
	await expect( shopper.panel.getByRole( 'alert' ) ).toHaveText(
		'You are probably offline.'
	);
	await expect( shopper.quantity() ).toHaveValue( '1' );
	await page.context().setOffline( false );

	await shop.php(
		`change_product( id_of( 'hard-last-three' ), [ 'stock_quantity' => 1 ] );`
	);
	await shopper.plus().click();
	await expect( shopper.panel.getByRole( 'alert' ) ).toHaveText(
		'The maximum quantity of "Last Three" allowed in the cart is 1'
	);
	await expect( shopper.quantity() ).toHaveValue( '1' );
	await expect( shopper.plus() ).toBeDisabled();
} );

test( 'line data shows as text, and survives remove and undo @mariadb', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'hard-engraved' ] ) );
	await shopper.add();
	await shopper.plus().click();
	await expect( shopper.panel ).toContainText( 'Engraving: Åsa & Bo' );

	await shopper.panel
		.getByRole( 'button', { name: 'Remove Engraved Bracelet' } )
		.click();
	await expect( shopper.panel ).toContainText( 'Your cart is empty.' );
	await expect(
		shopper.panel.getByRole( 'button', { name: 'Undo' } )
	).toBeFocused();
	await page.keyboard.press( 'Enter' );

	await expect( shopper.panel ).toContainText( 'Engraving: Åsa & Bo' );
	await expect(
		shopper.panel.getByRole( 'link', { name: 'Engraved Bracelet' } )
	).toBeFocused();
	expect( await shopper.onServer() ).toEqual( [ 2 ] );
} );

test( 'undo works after a page view in another tab', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'hard-engraved' ] ) );
	await shopper.add();
	await shopper.panel
		.getByRole( 'button', { name: 'Remove Engraved Bracelet' } )
		.click();
	expect( await shopper.onServer() ).toEqual( [] );

	await page.request.get( '/lookbook/' );
	await shopper.panel.getByRole( 'button', { name: 'Undo' } ).click();

	await expect( shopper.panel ).toContainText( 'Engraving: Åsa & Bo' );
} );

test( 'a line that is cut to the stock is told on the next page, and again in the panel', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'hard-last-three' ] ) );
	await shopper.add();
	await shopper.quantity().fill( '3' );
	await shopper.quantity().blur();
	expect( await shopper.onServer() ).toEqual( [ 3 ] );
	await shop.php(
		`change_product( id_of( 'hard-last-three' ), [ 'stock_quantity' => 2 ] );`
	);

	await shopper.visit( '/lookbook/' );

	await expect( page.locator( '.vitrin-toast' ) ).toContainText(
		'changed from 3 to 2'
	);
	await shopper.cartButton.click();
	await expect( shopper.panel ).toContainText( 'changed from 3 to 2' );
	await expect( shopper.quantity() ).toHaveValue( '2' );
} );

test( 'jQuery’s listeners can stop an add or add to it, and hear of each change once, as from WooCommerce', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_script( 'wc-add-to-cart' ) );
		add_filter( 'woocommerce_add_cart_item_data', fn( $data ) => $data + wp_array_slice_assoc( $_POST, [ 'gift' ] ) );
		add_filter( 'woocommerce_get_item_data', fn( $rows, $line ) => [ [ 'key' => 'Gift', 'value' => $line['gift'] ?? '' ] ], 10, 2 );`
	);
	await shopper.visit(
		await shop.gridPage( [ 'woo-cap', 'woo-belt', 'woo-beanie' ] )
	);
	await page.evaluate( () => {
		window.heard = [];
		const sku = ( button ) => button.data( 'product_sku' );
		window
			.jQuery( document.body )
			.on(
				'should_send_ajax_request.adding_to_cart',
				( event, button ) => sku( button ) !== 'woo-belt'
			)
			.on( 'ajax_request_not_sent.adding_to_cart', () =>
				window.heard.push( 'stopped' )
			)
			.on( 'adding_to_cart', ( event, button, data ) => {
				Object.assign(
					data,
					sku( button ) === 'woo-beanie' && { gift: 'Wrapped' }
				);
			} )
			.on(
				'added_to_cart removed_from_cart',
				( { type }, fragments, hash, button ) =>
					window.heard.push(
						[
							type,
							'div.widget_shopping_cart_content' in fragments,
							hash.length,
							button.data( 'product_id' ) > 0,
						].join()
					)
			);
	} );

	await shopper.addButton( 'Belt' ).click();
	await shopper.add( 'Cap' );
	await shopper.closePanel();
	await shopper.add( 'Beanie' );
	await expect( shopper.panel ).toContainText( 'Gift: Wrapped' );
	await shopper.panel.getByRole( 'button', { name: 'Remove Cap' } ).click();

	expect( await shopper.onServer() ).toEqual( [ 1 ] );
	expect( await page.evaluate( () => window.heard ) ).toEqual( [
		'stopped',
		'added_to_cart,true,32,true',
		'added_to_cart,true,32,true',
		'removed_from_cart,true,32,true',
	] );
	await expect( page.locator( 'a.added_to_cart' ) ).toHaveCount( 0 );
} );

test( 'a variation shows its options', async ( { page, shop, shopper } ) => {
	const id = await shop.php( `return id_of( 'woo-hoodie-blue-logo' );` );
	await shopper.visit( '/' );

	await page.evaluate(
		( variation ) =>
			wp.data.dispatch( 'vitrin/cart' ).addItem( { id: variation } ),
		id
	);
	await shopper.cartButton.click();

	await expect( shopper.panel.locator( '.vitrin-line__detail' ) ).toHaveText(
		[ 'Logo: Yes', 'Color: Blue' ]
	);
} );

test( 'a coupon is refused in place, applied and removed', async ( {
	page,
	shopper,
	errors,
} ) => {
	errors.allow( /400.*apply-coupon/ );
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	const field = shopper.panel.getByRole( 'textbox', { name: 'Coupon code' } );

	await shopper.panel.getByText( 'Add a coupon' ).click();
	await field.fill( 'nope' );
	await page.keyboard.press( 'Enter' );
	await expect( field ).toHaveAccessibleDescription(
		/"nope".* does not exist/
	);
	await expect( field ).toHaveValue( 'nope' );

	await field.fill( ' Welcome10 ' );
	await page.keyboard.press( 'Enter' );
	await expect( shopper.panel.getByRole( 'definition' ) ).toHaveText( [
		'445,00 kr',
		'-44,50 kr',
		'400,50 kr',
	] );

	await shopper.panel
		.getByRole( 'button', { name: 'Remove coupon welcome10' } )
		.click();
	await expect( shopper.panel.getByRole( 'definition' ) ).toHaveText( [
		'445,00 kr',
	] );
} );

test( 'a cross-sell is added from the panel, which keeps the focus', async ( {
	shopper,
} ) => {
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );

	await shopper.panel
		.getByRole( 'button', { name: /Add to cart.*Milk Bottle/ } )
		.click();

	await expect( shopper.quantity( 'Milk Bottle' ) ).toHaveValue( '1' );
	await expect(
		shopper.panel.getByRole( 'link', { name: 'Milk Bottle' } )
	).toBeFocused();
} );

test( 'checkout waits for a quantity that was just typed', async ( {
	page,
	shop,
	shopper,
} ) => {
	// As on a real site, where a prefetched checkout would show the old quantity.
	shop.plugin(
		`remove_all_filters( 'wp_speculation_rules_configuration' );`
	);
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	const release = await hold( page, /update-item/ );
	const checkout = shopper.panel.getByRole( 'link', { name: 'Checkout' } );

	await shopper.quantity().fill( '3' );
	await checkout.click();
	await expect( checkout ).toHaveAttribute( 'aria-busy', 'true' );
	release();

	await expect( page ).toHaveURL( '/checkout/' );
	await expect(
		page
			.locator( '.wc-block-components-order-summary-item__quantity' )
			.first()
	).toContainText( '3' );
} );

test( 'with minicart_auto off, a message confirms the add', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.options( { vitrin_settings: { minicart_auto: false } } );
	await shopper.visit( '/' );

	await shopper.addButton( 'Ribbed Vase' ).click();

	await expect( page.locator( '.vitrin-toast' ) ).toContainText(
		'“Ribbed Vase” is in your cart. View cart'
	);
	await expect( shopper.count ).toHaveText( '1' );
	await expect( shopper.panel ).toBeHidden();
} );

test( 'WooCommerce’s redirect to the cart is honoured', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.options( { woocommerce_cart_redirect_after_add: 'yes' } );
	await shopper.visit( '/' );

	await shopper.addButton( 'Ribbed Vase' ).click();

	await expect( page ).toHaveURL( '/cart/' );
	await expect( shopper.count ).toHaveText( '1' );
} );

test( 'the button is a link on the cart page, and everywhere with cart_icon set so', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( '/' );
	await expect( shopper.cartButton ).toHaveRole( 'button' );
	await shopper.visit( '/cart/' );
	await expect( shopper.cartButton ).toHaveRole( 'link' );

	await shop.options( { vitrin_settings: { cart_icon: 'link' } } );
	await shopper.visit( '/' );
	await shopper.addButton( 'Ribbed Vase' ).click();
	await expect( shopper.count ).toHaveText( '1' );
	await shopper.cartButton.click();

	await expect( page ).toHaveURL( '/cart/' );
} );

test( 'a customer’s cart works as a guest’s does', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php( `make_user( 'customer' );` );
	await shopper.logIn( 'customer' );
	await shopper.visit( '/' );

	await shopper.add( 'Ribbed Vase' );
	await shopper.plus().click();
	expect( await shopper.onServer() ).toEqual( [ 2 ] );
	await page.reload();

	await expect( shopper.count ).toHaveText( '2' );
} );
