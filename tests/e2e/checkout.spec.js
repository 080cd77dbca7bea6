import { PHONE, expect, test } from './support';

/** The amounts that run over more than one line. */
const brokenAmounts = ( page ) =>
	page.getByRole( 'main' ).evaluate( ( main ) => {
		const broken = [];
		const texts = document.createTreeWalker(
			main,
			window.NodeFilter.SHOW_TEXT
		);
		while ( texts.nextNode() ) {
			if (
				texts.currentNode.parentElement.closest( '.screen-reader-text' )
			) {
				continue;
			}
			for ( const { 0: amount, index } of texts.currentNode.data.matchAll(
				/\d[\d\s]*,\d\d(\skr)?/g
			) ) {
				const range = document.createRange();
				range.setStart( texts.currentNode, index );
				range.setEnd( texts.currentNode, index + amount.length );
				if (
					new Set(
						[ ...range.getClientRects() ].map( ( { top } ) => top )
					).size > 1
				) {
					broken.push( amount );
				}
			}
		}
		return broken;
	} );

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

		const offered = page.locator( '.vitrin-cart-cross-sells .vitrin-card', {
			hasText: 'Milk Bottle',
		} );
		await offered.hover();
		await shopper.addButton( 'Milk Bottle' ).click();
		await expect( offered ).toHaveCount( 0 );
		await page
			.getByRole( 'main' )
			.getByLabel( /^Remove Milk Bottle/ )
			.click();
		await expect( offered ).toHaveCount( 1 );

		// The shop's thousands are parted by a plain space, where a line may break.
		await shop.php(
			`change_product( id_of( 'ribbed-vase' ), [ 'regular_price' => '49999' ] );`
		);
		await page.setViewportSize( PHONE.viewport );
		await page.goto( '/checkout/' );
		await expect(
			page
				.getByText( /(Including|includes) 24/ )
				.filter( { visible: true } )
		).toBeVisible();
		for ( let width = 320; width <= 400; width += 10 ) {
			await page.setViewportSize( { width, height: 844 } );
			expect( await brokenAmounts( page ), `at ${ width } px` ).toEqual(
				[]
			);
		}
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
