import { expect, test } from './support';
import { ready, settings, title, watchDataLayer } from './support/ga4';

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
		await settings( shop );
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
		await page.reload();
		await ready( page );
		const ship = async ( name, total ) => {
			await page.getByRole( 'radio', { name } ).click();
			await expect(
				page
					.getByRole( 'row', { name: /^Total/ } )
					.or(
						page.locator(
							'.wc-block-components-totals-footer-item'
						)
					)
					.last()
			).toContainText( total );
		};
		await ship( /Standard delivery/, '6 785,50' );
		expect( await layer.nth( 'add_shipping_info' ) ).toMatchObject( {
			shipping_tier: 'Standard delivery',
		} );

		// The empty form is refused.
		await ship( /Free shipping/, '6 736,50' );
		await page.getByRole( 'button', { name: /Place order/i } ).click();
		await expect(
			page.getByText( /valid email address|is a required field/ ).first()
		).toBeVisible();
		await ship( /Standard delivery/, '6 785,50' );
		const id = await ( checkout === 'block'
			? shopper.placeOrder()
			: shopper.placeClassicOrder() );

		const purchase = await layer.nth( 'purchase' );
		expect(
			layer
				.named( 'add_shipping_info' )
				.map( ( { ecommerce } ) => ecommerce.shipping_tier )
		).toEqual( [
			'Standard delivery',
			'Free shipping',
			'Standard delivery',
		] );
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
			'view_item_list select_item view_item view_item add_to_cart view_cart add_to_cart remove_from_cart begin_checkout add_shipping_info add_shipping_info add_payment_info add_shipping_info purchase'
		);
		expect( JSON.stringify( layer.all() ) ).not.toMatch(
			/example\.com|Shopper|Testgatan|wc_order_/
		);
	} );
}
