import { readFileSync } from 'node:fs';
import { FAILED_REQUEST, expect, expectAccessible, test } from './support';
import { orderCart } from './support/order';

/** The jQuery events that the manual says the form fires. */
const PROMISED = readFileSync( 'docs/woocommerce-product-hooks.md', 'utf8' )
	.match( /^.*(?=\| event \| Yes)/gm )
	.flatMap( ( names ) => names.match( /\w+/g ) );

const checkOut = async ( shopper, shop ) =>
	shop.orderLines( await orderCart( shopper ) );

test( 'among 31 and 2,800 variations, dead ends are marked before the click, and the rest can be bought @mariadb', async ( {
	shop,
	shopper,
} ) => {
	await shopper.visitProduct( 'hard-31' );
	await shopper.option( '28', 'Waist' ).click();
	await expect( shopper.option( '31', 'Length' ) ).toHaveAccessibleName(
		'31 Not with this choice'
	);
	await expect( shopper.option( '32', 'Length' ) ).toHaveAccessibleName(
		'32 Sold out'
	);
	await shopper.option( '33', 'Length' ).click();
	await shopper.addChosen();

	await shopper.visitProduct( 'hard-2800' );
	await shopper.option( '35', 'Collar' ).click();
	await shopper.option( '55', 'Sleeve' ).click();
	await expect(
		shopper.form.locator(
			'[data-field=attribute_cloth] [data-state=sold-out]'
		)
	).toHaveText( '6 Sold out' );
	await shopper.option( '48', 'Collar' ).click();
	await shopper.option( '74', 'Sleeve' ).click();
	await shopper.option( '10', 'Cloth' ).click();
	await expect( shopper.form.locator( '[data-shows=price]' ) ).toHaveText(
		'1 350,00 kr'
	);
	await shopper.addChosen();

	expect( await checkOut( shopper, shop ) ).toEqual( [
		'Thirty-One Variations | 1 | 33 | 28',
		'Made to Measure | 1 | 10 | 48 | 74',
	] );
} );

test( 'an "any" size, and every awkward option, reach the order', async ( {
	shop,
	shopper,
} ) => {
	const OPTIONS = [ 'Blå', '6½', '10"', 'A & B', 'Размер' ];
	for ( const slug of [ 'hard-awkward-global', 'hard-awkward-own' ] ) {
		await shopper.visitProduct( slug );
		for ( const name of OPTIONS ) {
			await shopper.option( name ).click();
			await shopper.addChosen();
			await shopper.closePanel();
		}
		// The address of the last choice opens on it.
		await shopper.page.reload();
		await expect( shopper.option( 'Размер' ) ).toBeChecked();
	}
	await shopper.visitProduct( 'hard-any-size' );
	await shopper.option( 'Red' ).click();
	await shopper.option( 'Medium' ).click();
	await shopper.addChosen();

	expect( await checkOut( shopper, shop ) ).toEqual( [
		...[ 'Awkward Options', 'Awkward Own Options' ].flatMap( ( name ) =>
			OPTIONS.map( ( option ) => `${ name } | 1 | ${ option }` )
		),
		'Any Size | 1 | Red | Medium',
	] );
} );

test( 'a plugin’s required field is validated, and its value reaches the order', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin( `
		add_action( 'woocommerce_before_add_to_cart_button', fn() => print '<label>Initials <input name="initials"></label>' );
		add_filter( 'woocommerce_add_to_cart_validation', function ( $ok ) {
			wc_add_notice( empty( $_POST['initials'] ) ? 'Initials are <b>needed</b>.' : 'Stitching takes a day.', empty( $_POST['initials'] ) ? 'error' : 'notice' );
			return $ok && ! empty( $_POST['initials'] );
		} );
		add_filter( 'woocommerce_add_cart_item_data', fn( $data ) => $data + [ 'initials' => $_POST['initials'] ?? '' ] );
		add_action( 'woocommerce_checkout_create_order_line_item', fn( $line, $key, $data ) => $line->add_meta_data( 'Initials', $data['initials'] ), 10, 3 );` );
	await shopper.visitProduct(
		'hard-any-size',
		'?attribute_pa_color=blue&attribute_pa_size=small'
	);
	await page.evaluate( () => ( window.isFirstView = true ) );

	await shopper.form.getByRole( 'button', { name: 'Add to cart' } ).click();
	await expect( shopper.form.getByRole( 'alert' ) ).toHaveText(
		'Initials are needed.'
	);
	await page.getByLabel( 'Initials' ).fill( 'ÅB' );
	await shopper.addChosen();

	await expect( shopper.panel ).toContainText( 'Stitching takes a day.' );
	expect( await page.evaluate( () => window.isFirstView ) ).toBe( true );
	expect( await checkOut( shopper, shop ) ).toEqual( [
		'Any Size | 1 | Blue | Small | ÅB',
	] );
} );

test( 'a choice updates price, image, SKU, stock, description, limits and the address, and tells plugins', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`change_product( id_of( 'woo-hoodie-green' ), [ 'manage_stock' => true, 'stock_quantity' => 2, 'description' => 'Moss green', 'weight' => '9' ] );`
	);
	shop.plugin(
		`add_action( 'wp_footer', fn() => print '<script>fired = new Set(); jQuery( document ).on( "${ PROMISED.join( ' ' ) }", ( { type } ) => { fired.add( type ); } );</script>', 99 );`
	);
	await shopper.visitProduct( 'hoodie' );
	await page.evaluate( () => {
		window.heard = [];
		window
			.jQuery( '.variations_form' )
			.on( 'found_variation reset_data', ( { type }, variation ) =>
				window.heard.push( variation?.sku ?? type )
			);
	} );
	const quantity = shopper.form.getByRole( 'spinbutton' );
	await quantity.fill( '5' );

	await shopper.option( 'Green' ).click();
	await expect(
		page.locator( '.swiper-slide-active .vitrin-gallery__image' )
	).toHaveAttribute( 'src', /green/ );
	await expect( shopper.option( 'No' ) ).toHaveAccessibleName(
		'No Only 2 left'
	);
	await shopper.option( 'No' ).click();

	for ( const [ name, text ] of Object.entries( {
		price: '900,00 kr',
		sku: 'woo-hoodie-green',
		stock: 'Only 2 left',
		description: 'Moss green',
	} ) ) {
		await expect(
			shopper.form.locator( `[data-shows=${ name }]` )
		).toHaveText( text );
	}
	await expect( quantity ).toHaveValue( '2' );
	await expect(
		page.locator( '.woocommerce-product-attributes-item--weight td' )
	).toHaveText( /^9 / );
	await expect( page ).toHaveURL(
		'/product/hoodie/?attribute_pa_color=green&attribute_logo=No'
	);
	await expect( page.locator( '.variations select' ).first() ).toHaveValue(
		'green'
	);
	await expectAccessible( page, '[class*=wp-block-vitrin]' );

	await shopper.form.getByRole( 'button', { name: 'Clear' } ).click();
	await expect( page ).toHaveURL( '/product/hoodie/' );
	await expect( shopper.form.locator( '[data-shows=sku]' ) ).toHaveText(
		'woo-hoodie'
	);
	expect( await page.evaluate( () => window.heard ) ).toEqual( [
		'reset_data',
		'woo-hoodie-green',
		'reset_data',
	] );
	expect( await page.evaluate( () => [ ...window.fired ].sort() ) ).toEqual(
		PROMISED.toSorted()
	);
} );

test( 'a link opens on its variation from a cache that ignores the query', async ( {
	page,
	request,
	shopper,
} ) => {
	const cached = await ( await request.get( '/product/hoodie/' ) ).text();
	await page.route( /product\/hoodie\//, ( route ) =>
		route.fulfill( { contentType: 'text/html', body: cached } )
	);

	await shopper.visitProduct(
		'hoodie',
		'?attribute_pa_color=blue&attribute_logo=Yes'
	);

	await expect( shopper.form.locator( '[data-shows=sku]' ) ).toHaveText(
		'woo-hoodie-blue-logo'
	);
} );

test( 'an unavailable option clears what rules it out, or with that off is disabled; reselecting can clear', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visitProduct( 'hard-diagonal' );
	await shopper.option( 'Red' ).click();
	await shopper.option( 'Red' ).click();
	await expect( shopper.option( 'Red' ) ).toBeChecked();
	await shopper.option( 'Medium' ).click();
	await expect( shopper.option( 'Red' ) ).not.toBeChecked();

	await shop.options( {
		vitrin_settings: {
			swatch_deselect_unavailable: false,
			swatch_clear_on_reselect: true,
		},
	} );
	await shopper.visitProduct( 'hard-diagonal' );
	await shopper.option( 'Blue' ).focus();
	await page.keyboard.press( 'ArrowRight' );
	await expect( shopper.option( 'Medium' ) ).toBeDisabled();
	await expect(
		shopper.form.locator( '.vitrin-swatch__tip', { hasText: 'Red' } )
	).toHaveCSS( 'clip-path', 'none' );
	await page.keyboard.press( 'Space' );
	await expect( shopper.option( 'Medium' ) ).toBeEnabled();
	await shopper.option( 'Red' ).click();
	await shopper.option( 'Red' ).click();
	await expect( shopper.option( 'Red' ) ).not.toBeChecked();
} );

test( 'a list marks its options too', async ( { shop, shopper } ) => {
	await shop.options( {
		vitrin_settings: { swatch_own_attributes: 'select' },
	} );
	await shopper.visitProduct( 'hard-31' );

	await shopper.form.getByLabel( 'Waist' ).selectOption( '28' );
	await expect(
		shopper.form.getByLabel( 'Length' ).getByRole( 'option' )
	).toHaveText( [
		'Choose an option',
		'30',
		'31 – Not with this choice',
		'32 – Sold out',
		'33',
	] );
	await shopper.form.getByLabel( 'Length' ).selectOption( '30' );
	await shopper.addChosen();

	await expect( shopper.panel ).toContainText( 'Length: 30' );
} );

test( 'nothing is sent without a choice or for a sold-out one, and failed details do not stop a purchase', async ( {
	page,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await shopper.visitProduct( 'hard-red-sold-out' );
	const alert = shopper.form.getByRole( 'alert' );

	await shopper.form.getByRole( 'button', { name: 'Buy now' } ).click();
	await expect( alert ).toHaveText( 'Please choose an option for “Color”.' );
	await expect( shopper.option( 'Blue' ) ).toBeFocused();

	await shopper.option( 'Red' ).click();
	await expect( shopper.form.locator( '[data-shows=stock]' ) ).toHaveText(
		'Sold out'
	);
	await shopper.form
		.getByRole( 'button', { name: 'Add to cart' } )
		.click( { force: true } );
	await expect( alert ).toContainText( 'cannot be bought right now' );

	await page.route( /\/variations\//, ( route ) => route.abort() );
	await shopper.option( 'Blue' ).click();
	await expect( alert ).toHaveText( 'You are probably offline.' );
	await shopper.addChosen();
	expect( await shopper.onServer() ).toEqual( [ 1 ] );
} );

test( 'a variation is bought without JavaScript', async ( { newShopper } ) => {
	const guest = await newShopper( { javaScriptEnabled: false } );
	await guest.page.goto(
		'/product/hoodie/?attribute_pa_color=red&attribute_logo=No'
	);

	await guest.option( 'Blue' ).click();
	await guest.option( 'Yes' ).click();
	await guest.form.getByRole( 'spinbutton' ).fill( '2' );
	await guest.form.getByRole( 'button', { name: 'Add to cart' } ).click();

	await expect(
		guest.page.getByText( 'been added to your cart' )
	).toBeVisible();
	const { items } = await (
		await guest.page.request.get( '/wp-json/wc/store/v1/cart' )
	).json();
	expect( items.map( ( { sku, quantity } ) => [ sku, quantity ] ) ).toEqual( [
		[ 'woo-hoodie-blue-logo', 2 ],
	] );
} );

test( 'a shop manager sets swatches and a video, and still picks the values on a product', async ( {
	admin,
	page,
	shop,
	shopper,
} ) => {
	const ids = await shop.php(
		`make_user( 'shop_manager' ); return [ term_id( 'Red', 'pa_color' ), id_of( 'woo-hoodie' ), wc_attribute_taxonomy_id_by_name( 'size' ), term_id( 'Small', 'pa_size' ) ];`
	);
	await shopper.logIn( 'shop_manager' );

	await admin.visitAdminPage(
		'term.php',
		`taxonomy=pa_color&post_type=product&tag_ID=${ ids[ 0 ] }`
	);
	await page.locator( '.wp-color-result' ).first().click();
	await page.locator( '#vitrin_product_attribute_color' ).fill( '#12345' );
	await page.locator( '.wp-color-result' ).last().click();
	await page.locator( '#vitrin_secondary_color' ).fill( 'navy' );
	await page.getByRole( 'button', { name: 'Update' } ).click();
	await expect( page.getByText( '“#12345” is not a colour' ) ).toBeVisible();
	await expect( page.locator( '#vitrin_secondary_color' ) ).toHaveValue(
		'navy'
	);

	await admin.visitAdminPage(
		'edit.php',
		`post_type=product&page=product_attributes&edit=${ ids[ 2 ] }`
	);
	await page.locator( '#attribute_type' ).selectOption( 'image' );
	await page.getByRole( 'button', { name: 'Update' } ).click();
	await page
		.getByText( /(Color|Size|Attribute|Product) updated/ )
		.first()
		.waitFor();
	await admin.visitAdminPage(
		'term.php',
		`taxonomy=pa_size&post_type=product&tag_ID=${ ids[ 3 ] }`
	);
	await page.getByRole( 'button', { name: 'Choose image' } ).click();
	await page.getByRole( 'tab', { name: 'Media Library' } ).click();
	await page.locator( '.attachments .attachment' ).first().click();
	await page.getByRole( 'button', { name: 'Select', exact: true } ).click();
	await page.getByRole( 'button', { name: 'Update' } ).click();
	await page
		.getByText( /(Color|Size|Attribute|Product) updated/ )
		.first()
		.waitFor();

	await admin.visitAdminPage( 'post.php', `action=edit&post=${ ids[ 1 ] }` );
	await expect(
		page.locator(
			'select.attribute_values[data-taxonomy=pa_color] option:checked'
		)
	).toHaveCount( 3 );
	await page
		.getByLabel( 'Link to YouTube or Vimeo' )
		.fill( 'youtu.be/abcDEF123_-' );
	await page.locator( '#publish' ).click();
	await page
		.getByText( /(Color|Size|Attribute|Product) updated/ )
		.first()
		.waitFor();
	await page.getByLabel( 'Link to YouTube or Vimeo' ).fill( 'not a video' );
	await page.locator( '#publish' ).click();
	await expect(
		page.getByText( 'The featured video was not changed' )
	).toBeVisible();
	await expect( page.getByLabel( 'Link to YouTube or Vimeo' ) ).toHaveValue(
		'https://www.youtube.com/watch?v=abcDEF123_-'
	);

	await shopper.visitProduct( 'v-neck-t-shirt' );
	await expect(
		page.locator( '[value=red] + .vitrin-swatch__face' )
	).toHaveCSS( 'background-image', /linear-gradient.*0, 0, 128/ );
	await expect(
		page.locator( '[value=small] + .vitrin-swatch__face' )
	).toHaveCSS( 'background-image', /uploads/ );
} );
