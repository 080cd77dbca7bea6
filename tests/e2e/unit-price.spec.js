import { PHONE, block, expect, expectAccessible, test } from './support';
import { makeGroceries, unitPrices } from './support/facts';

test.beforeEach( ( { shop } ) => makeGroceries( shop ) );

const RANGE = 'Unit price 250,00 kr – 400,00 kr/kg';

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'the unit price follows the choice on the page, and shows on cards, in the quick view, wishlist and mini cart', async ( {
		page,
		shop,
		shopper,
	} ) => {
		await shopper.visitProduct( 'coffee' );
		const inForm = unitPrices( shopper.form );
		await expect( inForm ).toHaveText( [ RANGE ] );
		await shopper.option( 'V1' ).check();
		await expect( inForm ).toHaveText( [ 'Unit price 300,00 kr/kg' ] );
		await expectAccessible( page, '.vitrin-buy' );
		await page.locator( '.vitrin-save' ).click();
		await shopper.addChosen();
		await expect( unitPrices( shopper.panel ) ).toHaveText( [
			'Unit price 300,00 kr/kg',
		] );

		await shopper.visit( '/wishlist/' );
		await expect( unitPrices( page.getByRole( 'main' ) ) ).toHaveText( [
			'Unit price 300,00 kr/kg',
		] );

		await shopper.visit( await shop.gridPage( [ 'coffee', 'oil' ] ) );
		await expect( unitPrices( page.getByRole( 'main' ) ) ).toHaveText( [
			RANGE,
			'Unit price 133,33 kr/l',
		] );
		await page
			.getByRole( 'button', { name: 'Quick view: Coffee' } )
			.click();
		await shopper.option( 'V2' ).check();
		await expect(
			unitPrices( page.getByRole( 'dialog', { name: 'Coffee' } ) )
		).toHaveText( [ 'Unit price 250,00 kr/kg' ] );
	} );
} );

test( 'the block takes the place of the form’s own line, and a classic theme has it beside its prices', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.productTemplate(
		block( 'add-to-cart' ) + block( 'unit-price' )
	);
	await shopper.visitProduct( 'coffee', '?attribute_size=V0' );
	await expect( unitPrices( page ) ).toHaveText( [
		'Unit price 400,00 kr/kg',
	] );
	await shopper.option( 'V2' ).check();
	await expect( page.locator( '.wp-block-vitrin-unit-price' ) ).toHaveText(
		'Unit price 250,00 kr/kg'
	);

	await shop.php(
		`switch_theme( 'twentytwentyone' ); delete_option( 'theme_switched' );`
	);
	await page.goto( await shop.page( '[products skus="oil"]' ) );
	await expect( unitPrices( page ) ).toHaveText( [
		'Unit price 133,33 kr/l',
	] );

	await page.goto( '/product/coffee/' );
	const summary = unitPrices( page.locator( '.summary' ) );
	await expect( summary ).toHaveText( [ RANGE ] );
	await page.getByLabel( 'Size' ).selectOption( 'V1' );
	await expect( summary ).toHaveText( [ RANGE, 'Unit price 300,00 kr/kg' ] );

	await shop.options( {
		vitrin_settings: { classic_product_swatches: true },
	} );
	await shopper.visitProduct( 'coffee', '?attribute_size=V0' );
	await expect( summary ).toHaveText( [ 'Unit price 400,00 kr/kg' ] );
} );

test( 'the product screen takes an amount, and keeps it when the next is ambiguous', async ( {
	page,
	shop,
	shopper,
} ) => {
	const id = await shop.php( `return id_of( 'coffee' );` );
	await shopper.logIn();
	await page.goto( `/wp-admin/post.php?post=${ id }&action=edit` );
	const general = page.locator( '#vitrin_content' );

	await page.locator( '.variations_tab a' ).click();
	const rows = page.locator( '.woocommerce_variation' );
	for ( const [ index, typed ] of [ '1,000 g', '0,4KG' ].entries() ) {
		await rows.nth( index ).locator( '.edit_variation' ).click();
		await rows.nth( index ).getByLabel( 'Content amount' ).fill( typed );
	}
	await page.keyboard.press( 'Tab' );
	await page.locator( '.save-variation-changes' ).click();
	await expect( page.getByText( '“1,000 g” is ambiguous' ) ).toBeVisible();

	await page.locator( '.general_tab a' ).click();
	await general.fill( '750' );
	await page.locator( '#publish' ).click();
	await expect( page.getByText( '“750” has no unit' ) ).toBeVisible();
	await expect( general ).toHaveValue( '500 g' );
	expect(
		await shop.php(
			`return array_map( fn( $id ) => get_post_meta( $id, '_vitrin_content', true ), wc_get_product( $input )->get_children() );`,
			id
		)
	).toEqual( [ '250 g', '0.4 kg', '1 kg' ] );
} );
