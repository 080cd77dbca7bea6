import {
	FAILED_REQUEST,
	block,
	expect,
	expectAccessible,
	test,
} from './support';
import { cards } from './support/archive';

const SETTINGS = '/wp-admin/options-general.php?page=vitrin';

test( 'the owner sees what was not found, and adds a synonym beside it', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await page.goto( await shop.page( block( 'product-search' ) ) );
	const field = page.getByRole( 'combobox', { name: 'Search products' } );

	// One search ends among the suggestions, and one on the results page.
	await field.fill( 'gorgeous harbour parka' );
	await expect( page.locator( '.vitrin-suggestions__note' ) ).toHaveText(
		'Nothing matched with “gorgeous”. Showing results for “harbour parka”'
	);
	await page.getByRole( 'option', { name: /^Harbour Parka/ } ).click();
	await page.waitForURL( /product\// );
	await page.goto( '/?s=Anorak&post_type=product' );
	await page.goto( '/?s=anorak&post_type=product' );
	await page.goto( '/?s=anorak&post_type=product&orderby=price' );

	await shopper.logIn();
	await page.goto( SETTINGS );
	await expect(
		page
			.getByRole( 'table', { name: 'Searches with no result' } )
			.locator( 'tbody tr' )
	).toHaveText( [ /^anorak2/, /^gorgeous harbour parka1/ ] );
	await expectAccessible( page, '.vitrin-settings' );

	await page
		.getByRole( 'button', { name: 'Add a synonym for “anorak”' } )
		.first()
		.click();
	await page.getByRole( 'button', { name: 'Save settings' } ).click();
	await expect( page.locator( '.vitrin-settings__footer' ) ).toContainText(
		'Line 1 of the synonyms, “anorak,”, cannot be used.'
	);
	await page.getByLabel( 'Synonyms', { exact: true } ).focus();
	await page.keyboard.type( 'parka' );
	await page.keyboard.press( 'Tab' );
	await page.getByRole( 'button', { name: 'Save settings' } ).click();
	await expect( page.locator( '.vitrin-settings__footer' ) ).toContainText(
		'Settings saved.'
	);
	await page.goto( '/?s=anorak&post_type=product' );
	await expect( cards( page ) ).toHaveText( [ /Harbour Parka/ ] );
} );

test( 'the owner pins a product and sends a search to a page, which is suggested too', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	const path = await shop.page(
		'<h2>Delivery times</h2>' + block( 'product-search' )
	);
	const dialog = page.getByRole( 'dialog', { name: 'Search rule' } );
	const save = () =>
		dialog.getByRole( 'button', { name: 'Save the rule' } ).click();
	await shopper.logIn();
	await page.goto( SETTINGS );

	await page.getByRole( 'button', { name: 'Add a rule' } ).click();
	await dialog.getByLabel( 'When a shopper searches for' ).fill( 'gift' );
	const pinned = dialog.getByRole( 'group', { name: 'Pin to the top' } );
	await pinned.getByRole( 'searchbox' ).fill( 'Ribbed Vase' );
	await pinned.getByRole( 'checkbox', { name: /^Ribbed Vase/ } ).check();
	await expectAccessible( page, '.vitrin-settings__rule' );
	await save();

	await page.getByRole( 'button', { name: 'Add a rule' } ).click();
	await dialog
		.getByLabel( 'When a shopper searches for' )
		.fill( 'shipping, postage' );
	await dialog.getByLabel( 'Go to this page' ).fill( 'https://example.com/' );
	await save();
	await expect( dialog ).toContainText(
		'must lead to an address on this site'
	);
	await dialog.getByLabel( 'Go to this page' ).fill( path );
	await save();
	await expect(
		page.getByRole( 'table', { name: 'Search rules' } ).getByRole( 'row' )
	).toHaveCount( 2 );

	await page.goto( '/?s=gift&post_type=product' );
	await expect( cards( page ).first() ).toContainText( 'Ribbed Vase' );
	await page.goto( '/?s=Postage&post_type=product' );
	await expect( page ).toHaveURL( path );
	await page
		.getByRole( 'combobox', { name: 'Search products' } )
		.fill( 'delivery' );
	await expect(
		page
			.getByRole( 'group', { name: 'Pages and posts' } )
			.getByRole( 'option' )
			.first()
	).toHaveAttribute( 'href', new RegExp( `${ path }$` ) );
} );
