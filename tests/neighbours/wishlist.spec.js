import { expect, test } from './support';

test( 'YITH Wishlist: its lists are imported once, and its buttons update the count', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( 'yith-woocommerce-wishlist', [
		'milk-bottle',
		'woo-hoodie-green',
	] );
	// A product that is saved twice, and one of a guest's.
	await shop.php(
		`global $wpdb;
		foreach ( [ [ 'milk-bottle', 1 ], [ 'ribbed-vase', null ] ] as [ $sku, $user_id ] ) {
			$wpdb->insert( $wpdb->yith_wcwl_items, [ 'prod_id' => id_of( $sku ), 'quantity' => 1, 'user_id' => $user_id, 'wishlist_id' => $wpdb->get_var( "SELECT ID FROM $wpdb->yith_wcwl_wishlists" ), 'dateadded' => '2024-01-01 10:00:00' ] );
		}`
	);
	await shopper.logIn();
	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	for ( const imported of [ 2, 0 ] ) {
		await page
			.getByRole( 'button', { name: 'Import from YITH Wishlist' } )
			.click();
		await expect(
			page.getByText( `Saved products imported: ${ imported }` )
		).toBeVisible();
	}
	await page.goto( '/my-account/saved-products/' );
	await expect( page.locator( '.vitrin-wishlist .vitrin-card' ) ).toHaveCount(
		2
	);
	await expect( page.getByText( 'Green, No · In stock' ) ).toBeVisible();

	const count = page.locator( '.vitrin-wishlist-link__count' );
	// Its button does nothing until it has asked about the product.
	await page.goto( '/product/glass-bud-vase/', { waitUntil: 'networkidle' } );
	await page
		.getByRole( 'main' )
		.getByText( 'Add to wishlist' )
		.first()
		.click();
	await expect( count ).toHaveText( '3' );

	// Its older buttons, which shops that began before version 4 still have, speak through jQuery.
	await shop.options( { yith_wcwl_rendering_method: 'php-templates' } );
	await page.goto( '/product/twin-lens-camera/' );
	await page.evaluate( () => window.vitrin.load( 'wishlist' ) );
	await page.locator( 'a.add_to_wishlist' ).first().click();
	await expect( count ).toHaveText( '4' );
} );
