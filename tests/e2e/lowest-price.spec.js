import { block, expect, test } from './support';

test( 'the lowest price follows the chosen variation, on the page and in the quick view', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php( `
		$id = days_ago( 60, fn() => make_variable( [ [], [ 'regular_price' => '160' ], [] ], [ 'name' => 'Coat', 'slug' => 'coat', 'sku' => 'coat' ] ) );
		foreach ( array_slice( wc_get_product( $id )->get_children(), 0, 2 ) as $variation ) { change_product( $variation, [ 'sale_price' => '40' ] ); }` );
	await shop.productTemplate(
		block( 'lowest-price' ) + block( 'add-to-cart' )
	);
	const lowest = page.locator( '[data-shows=lowestPrice]' );

	await shopper.visitProduct( 'coat', '?attribute_size=V1' );
	await expect( lowest ).toHaveText(
		'Lowest price in the 30 days before the sale: 200,00 kr'
	);
	await shopper.option( 'V0' ).check();
	await expect( lowest ).toHaveText( /: 100,00\skr$/ );
	const box = await shopper.form.boundingBox();
	await shopper.option( 'V2' ).check();
	await expect( lowest ).toBeEmpty();
	expect( ( await shopper.form.boundingBox() ).y ).toBe( box.y );

	await shopper.visit( await shop.gridPage( [ 'coat' ] ) );
	await page.getByRole( 'button', { name: 'Quick view: Coat' } ).click();
	await expect( lowest ).toHaveText( /: 100,00\skr – 200,00\skr$/ );
	await shopper.option( 'V1' ).check();
	await expect( lowest ).toHaveText( /: 200,00\skr$/ );
} );

test( 'the product screen, quick edit and bulk edit are all recorded, and charted', async ( {
	page,
	shop,
	shopper,
} ) => {
	const id = await shop.php(
		`return make_product( [ 'name' => 'Watched' ] );`
	);
	await shopper.logIn();
	await page.goto( '/wp-admin/edit.php?post_type=product&s=Watched' );

	await page.locator( `#post-${ id } .editinline` ).dispatchEvent( 'click' );
	await page.locator( `#edit-${ id } [name=_regular_price]` ).fill( '70' );
	await page.locator( `#edit-${ id } .save.button` ).click();
	await expect( page.locator( `#post-${ id } .column-price` ) ).toContainText(
		'87,50'
	);

	await page.locator( `#cb-select-${ id }` ).check();
	await page.locator( '#bulk-action-selector-top' ).selectOption( 'edit' );
	await page.locator( '#doaction' ).click();
	await page
		.locator( '#bulk-edit [name=change_regular_price]' )
		.selectOption( '1' );
	await page.locator( '#bulk-edit [name=_regular_price]' ).fill( '60' );
	await page.locator( '#bulk_edit' ).click();
	await expect( page.locator( `#post-${ id } .column-price` ) ).toContainText(
		'75,00'
	);

	await page.goto( `/wp-admin/post.php?post=${ id }&action=edit` );
	await page.locator( '#_sale_price' ).fill( '50' );
	await page.locator( '#publish' ).click();
	await expect(
		page.locator( '#vitrin-price-history td:nth-child(2)' )
	).toHaveText( [ /^50.*on sale/, /^60/, /^70/, /^80/ ] );
	await expect( page.locator( '#vitrin-price-history svg' ) ).toBeVisible();
} );
