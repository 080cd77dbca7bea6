import { expect, test } from './support';

async function openQuickView( shopper, name ) {
	await shopper.page
		.getByRole( 'button', { name: `Quick view: ${ name }`, exact: true } )
		.click();
	return shopper.page.getByRole( 'dialog', { name, exact: true } );
}

const cartOf = async ( { page } ) =>
	( await page.request.get( '/wp-json/wc/store/v1/cart' ) ).json();

test( 'PW Gift Cards: a gift card has its own form, and is bought', async ( {
	beside,
	page,
	shopper,
} ) => {
	await beside( 'pw-woocommerce-gift-cards' );
	await page.goto( '/product/presentkort/' );

	await shopper.form.getByRole( 'combobox' ).selectOption( { index: 2 } );
	await page.locator( '#pwgc-to' ).fill( 'friend@example.com' );
	await page.locator( '#pwgc-from' ).fill( 'Åsa' );
	await shopper.addChosen();

	await expect( shopper.panel ).toContainText( 'friend@example.com' );
	expect( ( await cartOf( shopper ) ).totals.total_price ).toBe( '50000' );
} );

test( 'Back In Stock Notifier: a sold-out product and variation have its form, and the quick view leads there', async ( {
	beside,
	page,
	shop,
	shopper,
} ) => {
	await beside( 'back-in-stock-notifier-for-woocommerce' );
	const email = page.locator( '.cwgstock_email' );
	await page.goto( '/product/cap/' );
	await expect( email ).toBeVisible();

	await shopper.visit( await shop.gridPage( [ 'woo-hoodie' ] ) );
	const view = await openQuickView( shopper, 'Hoodie' );
	await shopper.option( 'Red' ).click();
	await shopper.option( 'No' ).click();
	await view.getByRole( 'link', { name: 'Go to the product' } ).click();
	await expect( email ).toBeVisible();
	await shopper.option( 'Green' ).click();
	await expect( email ).toBeHidden();
	await shopper.option( 'Red' ).click();

	await page.locator( '.cwgstock_name' ).fill( 'Åsa' );
	await email.fill( 'asa@example.com' );
	// The plugin would look the address up in DNS, so its request ends here.
	await page.route( /admin-ajax/, ( route ) =>
		route.fulfill( { json: { msg: 'Subscribed' } } )
	);
	const sent = page.waitForRequest( /admin-ajax/ );
	await page.locator( '.cwgstock_button' ).click();
	expect( ( await sent ).postDataJSON() ).toMatchObject( {
		user_email: 'asa@example.com',
		variation_id: await page.locator( '[name=variation_id]' ).inputValue(),
	} );
} );

test( 'Germanized: its texts stand once beside the price and follow the choice, on the page and in the quick view', async ( {
	beside,
	page,
	shop,
	shopper,
} ) => {
	await beside( 'woocommerce-germanized' );
	await shop.php(
		`$large = wc_gzd_get_product( wc_get_product( id_of( 'harbour-parka' ) )->get_children()[2] );
		$large->get_wc_product()->set_props( [ 'regular_price' => '4000', 'price' => '4000' ] );
		$large->set_unit_price_auto( true );
		$large->recalculate_unit_price();
		$large->get_wc_product()->save();`
	);
	const price = shopper.form.locator( '[data-shows=price]' );
	const unit = shopper.form.locator( '.price-unit' );

	async function chooseLarge( scope ) {
		await expect( scope.getByText( /incl\..*VAT/ ) ).toBeVisible();
		await expect( scope.getByText( '2-3 Tage' ) ).toBeVisible();
		await shopper.option( 'Large' ).click();
		await expect( price ).toHaveText( '5 000,00 kr' );
		await expect( unit ).toHaveText( '10 000,00 kr / kg' );
	}

	await shopper.visitProduct( 'harbour-parka' );
	const range = await price.textContent();
	await chooseLarge( page.locator( '.wp-block-columns' ) );
	await shopper.form.getByRole( 'button', { name: 'Clear' } ).click();
	await expect( price ).toHaveText( range );

	await shopper.visit( await shop.gridPage( [ 'harbour-parka' ] ) );
	await chooseLarge( await openQuickView( shopper, 'Harbour Parka' ) );
} );

test( 'Advanced Product Fields: the quick view leads to the page, where the field is priced, required and bought', async ( {
	beside,
	page,
	shop,
	shopper,
} ) => {
	await beside( 'advanced-product-fields-for-woocommerce' );
	await shopper.visit( await shop.gridPage( [ 'ribbed-vase' ] ) );
	const view = await openQuickView( shopper, 'Ribbed Vase' );
	await view.getByRole( 'link', { name: 'Select options' } ).click();
	await page.waitForURL( '/product/ribbed-vase/' );
	const field = shopper.form.getByRole( 'textbox' );

	await shopper.form.getByRole( 'button', { name: 'Buy now' } ).click();
	await expect( field ).toBeFocused();
	await field.fill( 'ÅB' );
	await shopper.form
		.getByRole( 'button', { name: 'Increase quantity' } )
		.click();
	await expect( page.locator( '.wapf-grand-total' ) ).toHaveText( /990,00/ );
	await shopper.addChosen();

	expect(
		( await cartOf( shopper ) ).items.map( ( { quantity, prices } ) => [
			quantity,
			prices.price,
		] )
	).toEqual( [ [ 2, '49500' ] ] );
} );

test( 'WPC Product Bundles: a bundle lists its parts, and is bought at its price', async ( {
	beside,
	page,
	shopper,
} ) => {
	await beside( 'woo-product-bundle' );
	await page.goto( '/product/vase-set/' );

	await expect( shopper.form.locator( '.woosb-product' ) ).toContainText( [
		'Ribbed Vase',
		'Glass Bud Vase',
	] );
	await expect( shopper.form.locator( '[data-shows=price]' ) ).toContainText(
		'576,00'
	);
	await shopper.addChosen();

	const { items, totals } = await cartOf( shopper );
	expect( [
		items.length,
		Number( totals.total_items ) + Number( totals.total_items_tax ),
	] ).toEqual( [ 3, 57600 ] );
} );

test( 'Discount Rules: a product and a chosen variation show the price that the cart charges', async ( {
	beside,
	request,
	shop,
	shopper,
} ) => {
	// The plugin's own code logs notices on every request, with or without Vitrin.
	shop.plugin(
		`set_error_handler( fn( $level, $text, $file ) => str_contains( $text . $file, 'woo-discount-rules' ) );`
	);
	await beside( 'woo-discount-rules' );
	expect(
		await ( await request.get( '/product/ribbed-vase/' ) ).text()
	).toMatch( /vitrin-buy__price.*?<del.*?445,00.*?<ins.*?356,00/ );

	await shopper.visitProduct( 'hoodie' );
	await shopper.option( 'Green' ).click();
	await shopper.option( 'No' ).click();
	await expect( shopper.form.locator( '[data-shows=sku]' ) ).toHaveText(
		'woo-hoodie-green'
	);
	await expect( shopper.form.locator( '[data-shows=price] ins' ) ).toHaveText(
		'720,00 kr'
	);
	await shopper.addChosen();

	expect( ( await cartOf( shopper ) ).items[ 0 ].prices.price ).toBe(
		'72000'
	);
} );

test( 'Variation Swatches: deleting it keeps the swatches', async ( {
	beside,
	request,
	shop,
} ) => {
	const faces = async () =>
		( await ( await request.get( '/product/hoodie/' ) ).text() ).match(
			/vitrin-swatch__face" style="[^"]+/g
		);
	const before = await faces();
	expect( before ).toHaveLength( 3 );
	await beside( 'woo-variation-swatches' );

	// All of deleting but the files, which other tests share.
	const wiped = await shop.php(
		`require_once ABSPATH . 'wp-admin/includes/plugin.php';
		deactivate_plugins( $input );
		uninstall_plugin( $input );
		return get_term_meta( term_id( 'Blue', 'pa_color' ), 'product_attribute_color' );`,
		'woo-variation-swatches/woo-variation-swatches.php'
	);

	expect( wiped ).toEqual( [] );
	expect( await faces() ).toEqual( before );
} );
