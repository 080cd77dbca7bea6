import { expect, test } from './support';

// 99.99 without VAT is 124.9875 with it, so every rounding shows.
for ( const [ currency, decimals, price ] of [
	[ 'SEK', 2, '124,99 kr' ],
	[ 'JPY', 0, '125 ¥' ],
	[ 'TND', 3, '124,988 د.ت' ],
] ) {
	test( `card, mini cart and checkout agree in ${ currency }, with ${ decimals } decimals`, async ( {
		page,
		shop,
		shopper,
	} ) => {
		await shop.php(
			`make_product( [ 'sku' => 'odd', 'regular_price' => '99.99' ] );`
		);
		await shop.options( {
			woocommerce_currency: currency,
			woocommerce_price_num_decimals: decimals,
		} );
		await shopper.visit( await shop.gridPage( [ 'odd' ] ) );

		await expect( page.locator( '.vitrin-card__price' ) ).toHaveText(
			price
		);
		await shopper.add();
		await expect(
			shopper.panel.locator( '.vitrin-line__total' )
		).toHaveText( price );
		await shopper.quantity().fill( '3' );
		await shopper.quantity().blur();
		expect( await shopper.onServer() ).toEqual( [ 3 ] );
		const subtotal = await shopper.panel
			.getByRole( 'definition' )
			.textContent();
		await expect( page.locator( '.vitrin-mini-cart__total' ) ).toHaveText(
			subtotal
		);

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		await expect(
			page
				.locator(
					'.wp-block-woocommerce-checkout-order-summary-subtotal-block .wc-block-components-totals-item__value'
				)
				.first()
		).toHaveText( subtotal );
	} );
}

for ( const [ beforeCoupon, message, freeOptions ] of [
	[ 'no', '30,00 kr left to free shipping', 0 ],
	[ 'yes', 'Your order ships for free', 1 ],
] ) {
	test( `the bars agree with checkout for 520 less a coupon of 50 (counted before the coupon: ${ beforeCoupon })`, async ( {
		page,
		shop,
		shopper,
	} ) => {
		await shop.php(
			`make_coupon( 'fifty', [ 'amount' => 40 ] ); set_free_shipping( [ 'ignore_discounts' => $input ] );`,
			beforeCoupon
		);
		await shopper.visit( await shop.gridPage( [ 'hard-engraved' ] ) );
		await shopper.add();

		await shopper.panel.getByText( 'Add a coupon' ).click();
		await shopper.panel.getByRole( 'textbox' ).fill( 'fifty' );
		await shopper.panel.getByRole( 'button', { name: 'Apply' } ).click();
		await expect(
			shopper.panel.getByRole( 'definition' ).last()
		).toHaveText( '470,00 kr' );
		await expect( page.locator( '.vitrin-shipping__message' ) ).toHaveText(
			[ message, message ]
		);

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		await expect(
			page.getByRole( 'radio', { name: 'Standard delivery' } )
		).toBeVisible();
		await expect(
			page.getByRole( 'radio', { name: 'Free shipping' } )
		).toHaveCount( freeOptions );
	} );
}
