import { PHONE, expect, expectAccessible, test } from './support';

test( 'an owner fills in a brand and a product, is told what is missing, and shoppers see it', async ( {
	page,
	shop,
	shopper,
	newShopper,
} ) => {
	const [ id, brand ] = await shop.php( `
		$brand = term_id( 'Works', 'product_brand' );
		wp_set_object_terms( id_of( 'ribbed-vase' ), $brand, 'product_brand' );
		wp_insert_attachment( [ 'post_title' => 'Care guide', 'post_mime_type' => 'application/pdf' ], '2026/01/care.pdf' );
		return [ id_of( 'ribbed-vase' ), $brand ];` );
	const fill = async ( values ) => {
		for ( const [ label, value ] of Object.entries( values ) ) {
			await page.getByLabel( label ).fill( value );
		}
	};
	const update = () =>
		page.getByRole( 'button', { name: 'Update', exact: true } ).click();
	const warning = page.getByText( 'has no responsible person in the EU' );

	await shopper.logIn();
	await page.goto(
		`/wp-admin/term.php?taxonomy=product_brand&post_type=product&tag_ID=${ brand }`
	);
	await fill( {
		'Manufacturer name': 'Works & Co',
		'Manufacturer address': '1 Sample Road\nShenzhen',
		'Manufacturer email or website': 'call us',
	} );
	await page.getByLabel( 'Manufacturer country' ).selectOption( 'CN' );
	await update();
	await expect( warning ).toBeVisible();
	await expect(
		page.getByText( '“call us” is not an e-mail or web address' )
	).toBeVisible();
	await fill( { 'Manufacturer email or website': 'works.example' } );
	await update();
	await expect(
		page.getByLabel( 'Manufacturer email or website' )
	).toHaveValue( 'https://works.example' );

	await page.goto( `/wp-admin/post.php?post=${ id }&action=edit` );
	await expect( warning ).toBeVisible();
	await page.getByRole( 'link', { name: 'Product safety' } ).click();
	await expect( page.getByLabel( 'Manufacturer name' ) ).toHaveAttribute(
		'placeholder',
		'Works & Co'
	);
	await fill( {
		'Responsible person name': 'Exempel AB',
		'Responsible person address': 'Provgatan 1\n222 22 Lund',
		'Responsible person email or website': 'eu@exempel.example',
		'Safety warnings': 'Not for children <3 years.\nDo not heat.',
	} );
	await page.getByLabel( 'Responsible person country' ).selectOption( 'SE' );
	await page.getByRole( 'button', { name: 'Add documents' } ).click();
	await page.getByRole( 'tab', { name: 'Media Library' } ).click();
	await page.getByRole( 'checkbox', { name: 'Care guide' } ).click();
	await page.getByRole( 'button', { name: 'Select', exact: true } ).click();
	await update();
	await expect( page.getByText( 'Product updated.' ) ).toBeVisible();
	await expect( warning ).toBeHidden();

	const phone = await newShopper( PHONE );
	const safety = phone.page.locator( '.vitrin-safety' );
	const expectFacts = async () => {
		await expect( safety ).toBeVisible();
		await expect( safety ).toContainText(
			/children <3 years\..*Works & Co.*Shenzhen.*China.*Exempel AB.*Sweden.*ribbed-vase/s
		);
		await expect( safety.getByRole( 'link' ) ).toHaveText( [
			'works.example',
			'eu@exempel.example',
			'Care guide (PDF)',
		] );
	};
	await phone.page.goto( '/product/ribbed-vase/' );
	await expectFacts();
	await expectAccessible( phone.page, '.wp-block-vitrin-product-safety' );

	await shop.php(
		`switch_theme( 'twentytwentyone' ); delete_option( 'theme_switched' );`
	);
	await phone.page.reload();
	await phone.page.getByRole( 'tab', { name: 'Product safety' } ).click();
	await expectFacts();
} );
