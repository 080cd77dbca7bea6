import { choose, offerOn, subtotal } from '../e2e/support/bought-together';
import { expect, test } from './support';
import { indexed, switchTo } from './support/locales';

/** Adds all, and checks that the cart comes to what the block said. */
async function expectCartToAgree( { page, panel }, pattern ) {
	const offer = offerOn( page );
	await expect( offer.total ).toHaveText( pattern );
	const total = await offer.total.textContent();
	await offer.root.locator( '.vitrin-together__add' ).click();
	await expect( panel ).toBeVisible();
	expect( await subtotal( page ) ).toBe( total );
}

for ( const currencies of [
	'woo-multi-currency',
	'woocommerce-currency-switcher',
] ) {
	test( `Discount Rules and ${ currencies }: the total is the cart’s, before and after a change`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		await choose( shop, 'ribbed-vase', [
			'milk-bottle',
			'glass-bud-vase',
		] );
		await beside( [ 'woo-discount-rules', currencies ] );
		await page.goto( '/product/ribbed-vase/' );
		await expectCartToAgree( shopper, /^628,00.kr/ );
		await page.context().clearCookies();

		await page.goto( '/product/ribbed-vase/' );
		await switchTo( page, /^EUR/ );
		await offerOn( page ).tick( 'Milk Bottle' ).uncheck();
		await expect( offerOn( page ).button ).toHaveText(
			'Add 2 items to cart'
		);
		await expectCartToAgree( shopper, /€/ );
	} );
}

test( 'bundles and products with add-on fields are left to their own forms, and a bundle’s part is still added', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( [
		'advanced-product-fields-for-woocommerce',
		'woo-product-bundle',
	] );
	await shop.php(
		`delete_post_meta( id_of( 'ribbed-vase' ), '_wapf_fieldgroup' );`
	);
	const names = page.locator( '.vitrin-together__name' );

	await choose( shop, 'turntable', [
		'harbour-parka',
		'winter-set',
		'vase-set',
		'milk-bottle',
	] );
	await page.goto( '/product/turntable/' );
	await expect( names ).toHaveText( [ /Turntable/, 'Milk Bottle' ] );
	await expectCartToAgree( shopper, /kr/ );

	await choose( shop, 'harbour-parka', [ 'milk-bottle' ] );
	await page.goto( '/product/harbour-parka/' );
	await expect( names ).toHaveText( [ 'Milk Bottle' ] );

	// The vase that is in the cart as a part of the bundle is not the one that is offered.
	await choose( shop, 'vase-set', [ 'glass-bud-vase' ] );
	await page.goto( '/product/vase-set/' );
	await expect( names ).toHaveText( [ 'Glass Bud Vase' ] );
	await page.locator( '.single_add_to_cart_button' ).first().click();
	await expect.poll( () => shopper.onServer() ).toHaveLength( 5 );
	await page.goto( '/product/vase-set/' );
	await offerOn( page ).button.click();
	await expect.poll( () => shopper.onServer() ).toHaveLength( 6 );
} );

test( 'Polylang: orders in both languages count together, and each page offers its own language', async ( {
	page,
	shop,
	beside,
} ) => {
	const swedish = await beside( 'polylang' );
	await shop.php(
		`require_once Vitrin\\DIR . '/tests/support/orders.php';
		$english = [ id_of( 'ribbed-vase' ), id_of( 'milk-bottle' ) ];
		write_orders( [ $english, $english, [ $input['ribbed-vase'], $input['milk-bottle'] ] ] );
		do_action( 'vitrin_together_daily' );
		run_learning_jobs();`,
		swedish
	);
	await indexed( shop );
	const names = page.locator( '.vitrin-together__name' );

	await page.goto( '/product/ribbed-vase/' );
	await expect( names ).toHaveText( [ /Ribbed Vase/, 'Milk Bottle' ] );
	await page.goto( `/?p=${ swedish[ 'ribbed-vase' ] }&post_type=product` );
	await expect( names ).toHaveText( [ /Räfflad vas/, 'Mjölkflaska' ] );
} );
