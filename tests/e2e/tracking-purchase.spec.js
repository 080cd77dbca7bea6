import { expect, test } from './support';
import { ready, title, watchDataLayer } from './support/ga4';

for ( const checkout of [ 'block', 'classic' ] ) {
	test( `from a list to a paid order in the ${ checkout } checkout, each event comes once with the right money`, async ( {
		page,
		shop,
		shopper,
		newShopper,
	} ) => {
		if ( checkout === 'classic' ) {
			await shop.useClassicCheckout();
		}
		await shop.plugin(
			`add_filter( 'woocommerce_bacs_process_payment_order_status', fn() => 'processing' );`
		);
		const layer = await watchDataLayer( page );
		await page.goto(
			await shop.gridPage( [ 'milk-bottle', 'harbour-parka' ] )
		);
		await layer.nth( 'view_item_list' );

		await page.setViewportSize( { width: 1440, height: 720 } );
		await title( page, 'Harbour Parka' ).click();
		await layer.nth( 'view_item' );
		await shopper.option( 'Medium' ).click();
		await layer.nth( 'view_item', 2 );
		await shopper.addChosen();
		expect( ( await layer.nth( 'add_to_cart' ) ).items ).toMatchObject( [
			{
				item_name: 'Harbour Parka',
				item_variant: 'Medium',
				item_group_id: 'harbour-parka',
				item_category: 'Clothing',
				price: 2495,
				quantity: 1,
				item_list_name: 'Handpicked Products',
				index: 2,
			},
		] );
		await layer.nth( 'view_cart' );

		await shopper.quantity().fill( '4' );
		await page.keyboard.press( 'Enter' );
		expect( await layer.nth( 'add_to_cart', 2 ) ).toMatchObject( {
			value: 7485,
		} );
		await shopper.panel
			.getByRole( 'button', { name: /^Decrease/ } )
			.click();
		await layer.nth( 'remove_from_cart' );
		await page.evaluate( () =>
			window.wp.data.dispatch( 'vitrin/cart' ).applyCoupon( 'WELCOME10' )
		);

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		await layer.nth( 'begin_checkout' );
		await page.getByRole( 'radio', { name: /Standard delivery/ } ).click();
		expect( await layer.nth( 'add_shipping_info' ) ).toMatchObject( {
			shipping_tier: 'Standard delivery',
		} );
		await expect( page.getByText( '6 785,50' ).last() ).toBeVisible();
		const id = await ( checkout === 'block'
			? shopper.placeOrder()
			: shopper.placeClassicOrder() );

		const purchase = await layer.nth( 'purchase' );
		const order = await shop.php(
			'$order = wc_get_order( $input ); return [ $order->is_paid(), (float) $order->get_total(), (float) $order->get_total_tax() ];',
			id
		);
		expect( [
			true,
			purchase.value + purchase.shipping,
			purchase.tax,
		] ).toEqual( order );
		expect( purchase ).toMatchObject( {
			transaction_id: `${ id }`,
			coupon: 'welcome10',
			items: [ { price: 2245.5, discount: 249.5, quantity: 3 } ],
		} );
		expect( await layer.nth( 'add_payment_info' ) ).toMatchObject( {
			payment_type: 'Bank transfer',
		} );

		const elsewhere = ( await newShopper() ).page;
		const other = await watchDataLayer( elsewhere );
		await Promise.all( [ page.reload(), elsewhere.goto( page.url() ) ] );
		await Promise.all( [ page, elsewhere ].map( ready ) );
		expect( other.all() ).toEqual( [] );

		// Which other lists come into view depends on the window.
		const events = layer
			.all()
			.filter(
				( { event, ecommerce } ) =>
					event !== 'view_item_list' ||
					ecommerce.item_list_name === 'Handpicked Products'
			);
		expect( events.map( ( { event } ) => event ).join( ' ' ) ).toBe(
			'view_item_list select_item view_item view_item add_to_cart view_cart add_to_cart remove_from_cart begin_checkout add_shipping_info add_payment_info purchase'
		);
		expect( JSON.stringify( layer.all() ) ).not.toMatch(
			/example\.com|Shopper|Testgatan|wc_order_/
		);
	} );
}

test( 'only someone who may see an order gets its purchase', async ( {
	page,
	shop,
	shopper,
} ) => {
	const [ own, old ] = await shop.php(
		`$make = function ( $customer, $age ) {
			$order = wc_create_order( [ 'customer_id' => $customer, 'status' => 'on-hold' ] );
			$order->add_product( wc_get_product( id_of( 'milk-bottle' ) ) );
			$order->set_props( [ 'billing_email' => 'a@example.com', 'date_created' => time() - $age ] );
			$order->calculate_totals();
			return wp_make_link_relative( $order->get_checkout_order_received_url() );
		};
		return [ $make( make_user( 'customer' ), 0 ), $make( 0, 3600 ) ];`
	);
	const has = async ( path ) =>
		( await ( await page.request.get( path ) ).text() ).includes(
			'"purchase"'
		);

	expect( [ await has( own ), await has( old ) ] ).toEqual( [
		false,
		false,
	] );
	await shopper.logIn( 'customer' );
	expect( [
		await has( `${ own }x` ),
		await has( own ),
		await has( own ),
	] ).toEqual( [ false, true, false ] );
} );
