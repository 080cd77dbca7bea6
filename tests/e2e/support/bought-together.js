import { expect, expectAccessible } from '.';

export const PARKA = '/product/harbour-parka/';

/** Sets the owner's choice for a product. With no SKUs it removes it. */
export const choose = ( shop, sku, skus ) =>
	shop.php(
		`$key = Vitrin\\BoughtTogether\\CompanionLists::CHOSEN;
		$input[1] ? update_post_meta( id_of( $input[0] ), $key, array_map( 'id_of', $input[1] ) ) : delete_post_meta( id_of( $input[0] ), $key );`,
		[ sku, skus ]
	);

export const dressParka = ( shop ) =>
	choose( shop, 'harbour-parka', [
		'fell-knit',
		'straw-sun-hat',
		'ribbed-vase',
	] );

export function offerOn( page ) {
	const root = page.locator( '.wp-block-vitrin-bought-together' );
	return {
		root,
		tick: ( name ) => root.getByRole( 'checkbox', { name } ),
		list: ( name ) => root.getByRole( 'combobox', { name } ),
		total: root.locator( '[data-part=total]:not([aria-busy])' ),
		button: root.getByRole( 'button', { name: /^Add/ } ),
		notices: root.locator( '.vitrin-together__notices' ),
	};
}

/** The subtotal that WooCommerce has, as the mini cart words it. */
export async function subtotal( page ) {
	const reply = await page.request.get(
		'/wp-json/wc/store/v1/cart?vitrin=1'
	);
	return ( await reply.json() ).extensions.vitrin.subtotal;
}

/** On the parka's page, after `dressParka()`: a size in the page's form, one in place, one product less, one press. */
export async function buyTheLook( shopper ) {
	const { page } = shopper;
	const offer = offerOn( page );

	await shopper.option( 'Large' ).tap();
	await offer.root.scrollIntoViewIfNeeded();
	await expect( offer.list( 'Size: Harbour Parka' ) ).toHaveValue( 'large' );

	await offer.button.tap();
	await expect( offer.notices ).toContainText( 'Size: Fell Knit' );
	await expect( offer.list( 'Size: Fell Knit' ) ).toBeFocused();
	await expectAccessible( page, '.wp-block-vitrin-bought-together' );

	await offer.list( 'Size: Fell Knit' ).selectOption( 'Small' );
	await offer.tick( 'Ribbed Vase' ).tap();
	await expect( offer.button ).toHaveText( 'Add 3 items to cart' );
	const total = await offer.total.textContent();

	await offer.button.tap();
	await expect( shopper.panel ).toContainText(
		/Harbour Parka.*Large.*Fell Knit.*Small.*Straw Sun Hat/
	);
	expect( await shopper.onServer() ).toEqual( [ 1, 1, 1 ] );
	expect( await subtotal( page ) ).toBe( total );
}
