import { block, expect, test } from './support';

const FORM = '<!-- wp:woocommerce/add-to-cart-with-options /-->';
const HEART = block( 'wishlist-button' );

test( 'WooCommerce’s own wishlist gives way to Vitrin’s, and keeps what a customer saved in it', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.options( { woocommerce_product_wishlist_enabled: 'yes' } );
	await shop.php( `make_user( 'customer' );` );
	await shopper.logIn( 'customer' );
	const menu = page
		.locator( '.woocommerce-MyAccount-navigation' )
		.getByRole( 'link', { name: /wishlist/i } );
	const theirs = page.locator( '.wc-block-add-to-wishlist-button' );

	await page.goto( '/my-account/' );
	await expect( menu ).toHaveText( [ 'Wishlist' ] );
	await expect( menu ).toHaveAttribute( 'href', /saved-products/ );

	// Hearts on cards save other products, so WooCommerce's button is the only one for this product.
	await shop.productTemplate(
		`${ FORM }<!-- wp:vitrin/product-grid -->${ HEART }<!-- /wp:vitrin/product-grid -->`
	);
	await page.goto( '/product/beanie/' );
	await Promise.all( [
		page.waitForResponse( /shopper-lists\/wishlist\/items/ ),
		theirs.getByRole( 'button' ).click(),
	] );
	await page.goto( '/my-account/' );
	await expect( menu ).toHaveText( [ 'Wishlist', 'Earlier wishlist' ] );

	await shop.productTemplate( FORM + HEART );
	await page.goto( '/product/beanie/' );
	await expect( page.locator( '.vitrin-save' ) ).toBeVisible();
	await expect( theirs ).toHaveCount( 0 );
} );
