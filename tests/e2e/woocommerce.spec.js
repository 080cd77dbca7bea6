import { block, expect, test } from './support';

const COLLECTION = `<!-- wp:woocommerce/product-collection {"queryId":1,"query":{"perPage":1,"postType":"product","inherit":false,"isProductCollectionBlock":true,"woocommerceHandPickedProducts":["{{woo-cap}}"]}} -->
<div class="wp-block-woocommerce-product-collection"><!-- wp:woocommerce/product-template --><!-- wp:woocommerce/product-button {"isDescendentOfQueryLoop":true} /--><!-- /wp:woocommerce/product-template --></div>
<!-- /wp:woocommerce/product-collection -->`;

test( 'stays in step with Product Collection, both ways', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.page( COLLECTION ) );
	const theirs = page.locator(
		'.wc-block-components-product-button__button'
	);

	await theirs.click();
	await expect( shopper.quantity( 'Cap' ) ).toHaveValue( '1' );
	await shopper.plus().click();

	await expect( theirs ).toHaveText( '2 in cart' );
} );

test( 'stays in step with classic buttons and the cart widget, both ways', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_shortcode( 'widget', function () { ob_start(); the_widget( 'WC_Widget_Cart' ); return ob_get_clean(); } );`
	);
	await shopper.visit(
		await shop.page( '[products skus="woo-cap"][widget]' )
	);

	await page.locator( '.ajax_add_to_cart' ).click();
	await shopper.plus( 'Cap' ).click();
	await expect(
		page.locator( '.widget_shopping_cart .quantity' )
	).toContainText( '2 ×' );

	await shopper.closePanel();
	await page.locator( '.remove_from_cart_button' ).click();
	await expect( shopper.count ).toBeEmpty();
} );

test( 'stays in step with the cart block, both ways', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`$id = wc_get_page_id( 'cart' ); wp_update_post( wp_slash( [ 'ID' => $id, 'post_content' => get_post( $id )->post_content . $input ] ) );`,
		block( 'product-grid', { perPage: 8 } )
	);
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	await shopper.visit( '/cart/' );

	await page
		.getByRole( 'button', { name: 'Increase quantity of Ribbed Vase' } )
		.click();
	await expect( shopper.count ).toHaveText( '2' );
	await page
		.locator( '.vitrin-card' )
		.getByRole( 'button', { name: /Add to cart.*Straw Sun Hat/ } )
		.click();

	await expect( page.locator( '.wc-block-cart-items__row' ) ).toHaveCount(
		2
	);
} );

test( 'stays in step with the classic cart, both ways', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.options( { vitrin_settings: { dress_checkout: false } } );
	const path = await shop.gridPage(
		[ 'woo-cap', 'woo-beanie' ],
		'[woocommerce_cart]'
	);
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	await shopper.visit( path );

	await page.getByLabel( 'Product quantity' ).fill( '3' );
	await page.getByRole( 'button', { name: 'Update cart' } ).click();
	await expect( shopper.count ).toHaveText( '3' );
	await shopper.addButton( 'Cap' ).click();

	await expect(
		page.locator( '.woocommerce-cart-form__cart-item' )
	).toHaveCount( 2 );
} );

test( 'opens after a form has added a product', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.options( { woocommerce_enable_ajax_add_to_cart: 'no' } );
	await shopper.visit( '/' );

	await shopper.add( 'Ribbed Vase' );

	await expect( page ).toHaveURL( '/product/ribbed-vase/' );
	await expect( shopper.quantity() ).toHaveValue( '1' );
} );

test( 'WooCommerce’s mini cart gives way to ours in a header, and only then', async ( {
	page,
	shop,
} ) => {
	const setHeader = ( content ) =>
		shop.php(
			`wp_update_post( wp_slash( [ 'ID' => get_block_template( 'twentytwentyfive//header', 'wp_template_part' )->wp_id, 'post_content' => $input ] ) );`,
			content
		);
	const NAVIGATION =
		'<!-- wp:navigation --><!-- wp:home-link {"label":"Home"} /--><!-- /wp:navigation -->';
	const theirs = page.locator( '.wc-block-mini-cart' );

	for ( const [ header, count ] of [
		[ '<!-- wp:woocommerce/mini-cart /-->', 1 ],
		[ NAVIGATION + block( 'mini-cart' ), 0 ],
		[ '<!-- wp:woocommerce/mini-cart /-->' + block( 'mini-cart' ), 0 ],
	] ) {
		await setHeader( header );
		await page.goto( '/lookbook/' );
		await expect( theirs ).toHaveCount( count );
	}
} );

test( 'typing an address at checkout does not reload the cart', async ( {
	page,
	shop,
	shopper,
} ) => {
	// WooCommerce's checkout has a header of its own, without our block.
	await shop.php(
		`$id = wc_get_page_id( 'checkout' ); wp_update_post( wp_slash( [ 'ID' => $id, 'post_content' => $input . get_post( $id )->post_content ] ) );`,
		block( 'mini-cart' )
	);
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	await shopper.visit( '/checkout/' );
	const name = page.getByLabel( 'First name' );
	await name.fill( 'A' );
	await shopper.onServer();
	let reads = 0;
	page.on(
		'request',
		( request ) => request.url().includes( 'vitrin=1' ) && reads++
	);

	await name.pressSequentially( 'nnika', { delay: 50 } );
	await shopper.onServer();

	expect( reads ).toBe( 0 );
} );
