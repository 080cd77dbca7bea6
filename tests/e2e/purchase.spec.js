import { PHONE, expect, test } from './support';

test.use( PHONE );

test( 'a guest on a phone finds a product with managed stock, and buys a variation with a coupon', async ( {
	page,
	shop,
	shopper,
} ) => {
	const { panel } = shopper;
	await page.goto( '/' );
	await page
		.getByRole( 'banner' )
		.getByRole( 'button', { name: 'Search' } )
		.tap();
	await page.locator( 'dialog [name=s]' ).fill( 'red sold out' );
	await page.getByRole( 'option', { name: /Red Sold Out/ } ).tap();

	await expect(
		page.locator( '.vitrin-form__notices[aria-live]' )
	).toBeAttached();
	await shopper.option( 'Blue' ).tap();
	await shopper.form.getByRole( 'button', { name: 'Add to cart' } ).tap();
	await shopper.plus().tap();
	await panel.getByText( 'Add a coupon' ).tap();
	await panel.getByLabel( 'Coupon code' ).fill( 'WELCOME10' );
	await panel.getByRole( 'button', { name: 'Apply' } ).tap();
	await expect( panel ).toContainText( '900,00 kr' );
	await panel.getByRole( 'link', { name: 'Checkout' } ).tap();
	const id = await shopper.placeOrder( {
		press: ( button ) => button.tap(),
	} );

	// Two at 500 kr, less 10%, of which a fifth is VAT. Five were in stock.
	await expect( page.getByRole( 'main' ) ).toContainText( '900,00' );
	expect(
		await shop.php(
			`$order = wc_get_order( $input );
			$line = current( $order->get_items() );
			return [
				'status'  => $order->get_status(),
				'lines'   => [ count( $order->get_items() ), $line->get_quantity(), $line->get_meta( 'pa_color' ) ],
				'coupons' => $order->get_coupon_codes(),
				'total'   => (float) $order->get_total(),
				'tax'     => (float) $order->get_total_tax(),
				'stock'   => array_map( fn( $id ) => wc_get_product( $id )->get_stock_quantity(), wc_get_product( id_of( 'hard-red-sold-out' ) )->get_children() ),
			];`,
			id
		)
	).toEqual( {
		status: 'on-hold',
		lines: [ 1, 2, 'blue' ],
		coupons: [ 'welcome10' ],
		total: 900,
		tax: 180,
		stock: [ 0, 3 ],
	} );
} );
