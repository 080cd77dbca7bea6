import { readFileSync } from 'node:fs';
import { PHONE, expect, expectAccessible, test } from './support';

const SCREEN = '/wp-admin/edit.php?post_type=product&page=vitrin-prices';

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'the owner finds a sale that is no reduction, strikes the mistake, attests, exempts and exports', async ( {
		page,
		shop,
		shopper,
	} ) => {
		await shop.php( `
			make_with_past(
				[ 60 => [], 9 => [ 'regular_price' => '8' ], 8 => [ 'regular_price' => '80' ], 1 => [ 'sale_price' => '60' ] ],
				[ 'name' => 'Mistyped', 'slug' => 'mistyped' ]
			);
			make_product( [ 'name' => 'Milk', 'sale_price' => '40', 'category_ids' => [ term_id( 'Dairy', 'product_cat' ) ] ] );
			$history = Vitrin\\Plugin::subject( Vitrin\\Pricing\\PricingSubject::class )->history;
			$id      = make_product( [ 'name' => 'Inherited' ] );
			$history->forget( $id );
			days_ago( 3, fn() => $history->record( [ $id ] ) );
			change_product( $id, [ 'sale_price' => '72' ] );` );
		const row = ( text ) =>
			page.getByRole( 'row' ).filter( { hasText: text } );
		const open = async ( name ) => {
			await page
				.locator( '.vitrin-prices' )
				.getByRole( 'link', { name, exact: true } )
				.click();
			await page.waitForLoadState();
			await expectAccessible( page, '.vitrin-prices' );
		};
		const press = async ( name, outcome ) => {
			await page.getByRole( 'button', { name, exact: true } ).click();
			await expect(
				page.locator( '.vitrin-prices .notice-success' )
			).toContainText( outcome );
		};
		await shopper.logIn();
		await page.goto( SCREEN );
		await open( 'No reduction' );
		await expect( row( 'Mistyped' ) ).toContainText( /It cost 8,00\skr/ );
		await expect( row( 'Inherited' ) ).toContainText( 'import or attest' );
		await expect( row( 'Milk' ) ).toContainText( 'not on offer' );
		expect(
			await page.evaluate( () => document.documentElement.scrollWidth )
		).toBe( 390 );

		await open( 'Mistyped' );
		const mistake = page
			.getByRole( 'row' )
			.filter( { has: page.getByRole( 'cell', { name: /^8,00/ } ) } );
		await mistake.locator( 'summary' ).click();
		await mistake
			.getByLabel( 'Reason' )
			.fill( 'A <b>zero</b> wasn’t "typed"' );
		await press( 'Strike this period', 'no longer counts' );
		await expect( mistake ).toContainText( 'A <b>zero</b> wasn’t "typed"' );

		await open( 'Earlier prices' );
		await page
			.getByLabel( 'For the 30 days before its price history' )
			.check();
		await press( 'Attest', 'got earlier prices: 1' );

		await open( 'Perishable goods' );
		await page.getByLabel( 'Dairy' ).check();
		await press( 'Save the categories', 'saved' );

		await open( 'Sales' );
		await expect( row( 'Mistyped' ) ).toContainText( 'Reduced by 25%' );
		await expect( row( 'Inherited' ) ).toContainText( 'Reduced by 10%' );
		await expect( row( 'Milk' ) ).toContainText( 'Reduced by 50%' );

		const [ download ] = await Promise.all( [
			page.waitForEvent( 'download' ),
			page.getByRole( 'link', { name: 'Export the history' } ).click(),
		] );
		expect( readFileSync( await download.path(), 'utf8' ) ).toMatch(
			/^\ufeffID,[^]*,Mistyped,.*,8,SEK,Recorded,0,.*wasn’t ""typed"""\n/
		);

		await shopper.visitProduct( 'mistyped' );
		await expect(
			page.locator( '[data-shows=lowestPrice]' ).first()
		).toContainText( '100,00' );
	} );
} );

test( 'saving a sale that is no reduction warns, for a product and for its variations', async ( {
	page,
	shop,
	shopper,
} ) => {
	const [ simple, variable ] = await shop.php( `
		$draft = days_ago( 60, fn() => make_product( [ 'name' => 'Draft', 'status' => 'draft' ] ) );
		$id    = days_ago( 60, fn() => make_variable( [ [] ] ) );
		days_ago( 2, fn() => change_product( $id + 1, [ 'regular_price' => '120' ] ) );
		return [ $draft, $id ];` );
	const warning = page.locator( '.notice-warning', {
		hasText: 'no reduction',
	} );
	await shopper.logIn();

	await page.goto( `/wp-admin/post.php?post=${ simple }&action=edit` );
	await page.locator( '#_sale_price' ).fill( '60' );
	await page.locator( '#publish' ).click();
	await expect( warning ).toContainText( 'not on offer at another price' );

	await page.goto( `/wp-admin/post.php?post=${ variable }&action=edit` );
	await page.locator( '.variations_tab a' ).click();
	const variation = page.locator( '.woocommerce_variation' );
	const save = async ( price ) => {
		await variation.locator( '.edit_variation' ).click();
		await variation
			.locator( '[name^=variable_sale_price\\[]' )
			.fill( price );
		await page.keyboard.press( 'Tab' );
		await Promise.all( [
			page.waitForResponse( ( response ) =>
				response
					.request()
					.postData()
					?.includes( 'woocommerce_load_variations' )
			),
			page.locator( '.save-variation-changes' ).click(),
		] );
	};
	await save( '90' );
	await expect( warning ).toContainText( /It cost 80,00\skr/ );
	await expect( variation ).toContainText( 'No reduction' );

	await save( '70' );
	await expect( variation ).not.toContainText( 'No reduction' );
	await expect( warning ).toHaveCount( 0 );
} );
