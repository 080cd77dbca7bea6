import { makeGroceries, unitPrices } from '../e2e/support/facts';
import { expect, test } from './support';

const perKilo = ( scope ) =>
	scope.getByText( /kr\s*\/\s*kg/ ).filter( { visible: true } );

test( 'Germanized: nothing is printed twice beside it, and its data still shows when it is deactivated', async ( {
	beside,
	page,
	shop,
	shopper,
} ) => {
	await beside( 'woocommerce-germanized' );
	await makeGroceries( shop );
	await shop.php( `
		$maker = term_id( 'Muster GmbH', 'product_manufacturer' );
		update_term_meta( $maker, 'formatted_address', "Muster GmbH\\nMusterweg 1" );
		$legal = wc_gzd_get_product( id_of( 'ribbed-vase' ) );
		$legal->set_manufacturer_slug( 'muster-gmbh' );
		$legal->set_safety_instructions( 'Nicht erhitzen.' );
		$legal->get_wc_product()->update_meta_data( '_vitrin_content', '500 g' );
		$legal->get_wc_product()->update_meta_data( '_vitrin_warnings', 'Glass can break.' );
		$legal->get_wc_product()->save();` );
	const grid = await shop.gridPage( [
		'ribbed-vase',
		'harbour-parka',
		'oil',
	] );
	const cards = page.locator( '.vitrin-card' );

	async function expectOnce( ours, warnings ) {
		await shopper.visit( grid );
		await expect( perKilo( cards.nth( 0 ) ) ).toHaveText( [ /890,00/ ] );
		await expect( perKilo( cards.nth( 1 ) ) ).toHaveCount( 1 );
		await expect( unitPrices( cards ) ).toHaveCount( ours );

		await shopper.visitProduct( 'ribbed-vase' );
		await expect( perKilo( shopper.form ) ).toHaveText( [ /890,00/ ] );
		for ( const text of [ 'Muster GmbH', ...warnings ] ) {
			await expect( page.getByText( text ) ).toHaveCount( 1 );
		}
		await shopper.addChosen();
		await expect( perKilo( shopper.panel ) ).toHaveText( [ /890,00/ ] );
	}

	// Only the oil has no unit price of Germanized's.
	await expectOnce( 1, [ 'Glass can break.', 'Nicht erhitzen.' ] );
	await shop.php( `
		update_option( 'active_plugins', array_values( preg_grep( '/germanized/', get_option( 'active_plugins' ), PREG_GREP_INVERT ) ) );
		delete_post_meta( id_of( 'ribbed-vase' ), '_vitrin_content' );
		delete_post_meta( id_of( 'ribbed-vase' ), '_vitrin_warnings' );` );
	await expectOnce( 3, [ 'Nicht erhitzen.' ] );
} );

for ( const [ title, plugin, query, options, simple, range ] of [
	[
		'CURCY',
		'woo-multi-currency',
		'?wmc-currency=EUR',
		{},
		'13,33 €',
		'25,00 € – 40,00 €',
	],
	[
		'FOX',
		'woocommerce-currency-switcher',
		'?currency=EUR',
		{},
		'13,33 €',
		'25,00 € – 40,00 €',
	],
	[
		'FOX, converting only what it prints',
		'woocommerce-currency-switcher',
		'?currency=EUR',
		{ woocs_is_multiple_allowed: 0 },
		'13,33 €',
		'25,00 € – 40,00 €',
	],
	[
		'Discount Rules',
		'woo-discount-rules',
		'',
		{},
		'106,67 kr',
		'200,00 kr – 320,00 kr',
	],
] ) {
	test( `${ title }: the unit price follows the price that is shown`, async ( {
		beside,
		page,
		shop,
		shopper,
	} ) => {
		await makeGroceries( shop );
		await beside( plugin );
		await shop.options( options );
		await shopper.visit(
			( await shop.gridPage( [ 'oil', 'coffee' ] ) ) + query
		);

		await expect( unitPrices( page ) ).toHaveText( [
			`Unit price ${ simple }/l`,
			`Unit price ${ range }/kg`,
		] );
		await shopper.add( 'Oil' );
		await expect( unitPrices( shopper.panel ) ).toHaveText( [
			`Unit price ${ simple }/l`,
		] );
	} );
}

test( 'Polylang: a translation has its own warnings, and the original’s manufacturer', async ( {
	beside,
	page,
	shop,
} ) => {
	await beside( 'polylang' );
	const url = await shop.php( `
		$swedish = pll_get_post( id_of( 'ribbed-vase' ), 'sv' );
		update_post_meta( id_of( 'ribbed-vase' ), '_vitrin_manufacturer_name', 'Example Works' );
		update_post_meta( id_of( 'ribbed-vase' ), '_vitrin_warnings', 'Do not heat.' );
		update_post_meta( $swedish, '_vitrin_warnings', 'Får inte värmas.' );
		return wp_make_link_relative( get_permalink( $swedish ) );` );
	await page.goto( url );

	await expect( page.locator( '.vitrin-safety dd' ) ).toContainText( [
		'Får inte värmas.',
		'Example Works',
	] );
	await expect( page.getByText( 'Do not heat.' ) ).toHaveCount( 0 );
} );

test( 'Germanized: under the EU rule its unit price claims no reduction', async ( {
	beside,
	page,
	shop,
	shopper,
} ) => {
	await beside( 'woocommerce-germanized' );
	await shop.php( `
		foreach ( [ id_of( 'ribbed-vase' ), ...wc_get_product( id_of( 'harbour-parka' ) )->get_children() ] as $id ) {
			change_product( $id, [ 'sale_price' => '200' ] );
			$legal = wc_gzd_get_product( $id );
			$legal->recalculate_unit_price();
			$legal->get_wc_product()->save();
		}
		WC_Product_Variable::sync( id_of( 'harbour-parka' ) );` );
	const grid = await shop.gridPage( [ 'ribbed-vase', 'harbour-parka' ] );
	const units = page.locator( '.vitrin-card .price-unit' );

	await shop.options( { vitrin_settings: { eu_price_rule: false } } );
	await shopper.visit( grid );
	await expect( units.locator( 'del' ) ).toHaveCount( 2 );

	await shop.options( { vitrin_settings: { eu_price_rule: true } } );
	await shopper.visit( grid );
	await expect( units ).toHaveText(
		Array( 2 ).fill( /^\s*500,00\skr\s+\/\s+kg\s*$/ )
	);
} );
