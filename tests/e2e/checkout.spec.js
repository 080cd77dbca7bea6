import { expect, test } from './support';

for ( const isClassic of [ false, true ] ) {
	for ( const hasTables of [ true, false ] ) {
		test( `a guest and a customer order in the ${ isClassic ? 'classic' : 'block' } checkout, with order tables ${ hasTables ? 'on' : 'off' }`, async ( {
			shop,
			newShopper,
		} ) => {
			if ( isClassic ) {
				await shop.useClassicCheckout();
			}
			const customer = await shop.php(
				`wc_get_container()->get( Automattic\\WooCommerce\\Internal\\DataStores\\Orders\\DataSynchronizer::class )->create_database_tables();
				update_option( 'woocommerce_custom_orders_table_enabled', $input );
				return make_user( 'customer' );`,
				hasTables ? 'yes' : 'no'
			);

			for ( const user of [ 0, customer ] ) {
				const shopper = await newShopper();
				if ( user ) {
					await shopper.logIn( 'customer' );
				}
				await shopper.visit( '/' );
				await shopper.add( 'Ribbed Vase' );
				await shopper.panel
					.getByRole( 'link', { name: 'Checkout' } )
					.click();
				const id = await ( isClassic
					? shopper.placeClassicOrder()
					: shopper.placeOrder() );

				expect(
					await shop.php(
						`$order = wc_get_order( $input ); return [ $order->get_customer_id(), (float) $order->get_total(), $order->get_meta( '_ga_tracked' ), 'shop_order' !== get_post_type( $input ) ];`,
						id
					)
				).toEqual( [ user, 494, '1', hasTables ] );
			}
		} );
	}

	test( `the ${ isClassic ? 'classic' : 'block' } cart has the bar and the slider, and its checkout shows the terms in a popup`, async ( {
		page,
		shop,
		shopper,
	} ) => {
		if ( isClassic ) {
			await shop.useClassicCheckout();
		}
		await shopper.visit( '/' );
		await shopper.add( 'Ribbed Vase' );
		await page.goto( '/cart/' );
		const bar = page.locator( '.vitrin-cart-bar' );
		await expect( bar ).toContainText( '55,00 kr left' );
		await expect(
			page
				.getByRole( 'main' )
				.getByRole( 'link', { name: 'Milk Bottle', exact: true } )
		).toHaveCount( 1 );

		const plus = page
			.getByRole( 'main' )
			.getByRole( 'button', { name: /^Increase quantity/ } );
		await plus.click();
		await expect( bar ).toContainText( 'ships for free' );
		await expect( plus ).toBeFocused();

		await page.goto( '/checkout/' );
		await page.waitForSelector( '.vitrin-overlay--terms', {
			state: 'attached',
		} );
		await page
			.getByRole( 'link', { name: /terms and conditions/i } )
			.click();
		await expect(
			page.getByRole( 'dialog', { name: 'Terms and conditions' } )
		).toContainText( 'Nothing is charged' );
	} );
}

test( 'the classic checkout floats its labels, and shows its errors together and in view', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.useClassicCheckout();
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	await page.goto( '/checkout/' );
	const row = page.locator( '#billing_first_name_field' );
	await expect( row ).toHaveClass( /float-label/ );

	await row.getByRole( 'textbox' ).fill( 'Åsa' );
	await expect( row ).toHaveClass( /(?=.*has-val)(?=.*has-focus)/ );
	await page
		.locator( '.vitrin-before-checkout' )
		.getByText( 'enter your code' )
		.click();
	await expect( page.locator( '#coupon_code' ) ).toBeVisible();

	await page.getByRole( 'button', { name: 'Place order' } ).click();
	await expect(
		page
			.locator( '.woocommerce-NoticeGroup-checkout' )
			.getByText( 'Last name' )
	).toBeInViewport();
	await expect( row ).toHaveClass( /^(?=.*has-val)(?!.*has-focus)/ );
} );
