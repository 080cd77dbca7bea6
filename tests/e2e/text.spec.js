import { expect, test } from './support';

const NAME = '<img src=x onerror=alert(1)> & "Co"';

for ( const stored of [ 'as typed', 'with entities' ] ) {
	test( `a name full of markup stays text, stored ${ stored }`, async ( {
		admin,
		editor,
		page,
		shop,
		shopper,
		errors,
	} ) => {
		errors.allow( /400.*update-item/ );
		const id = await shop.php(
			`$id = id_of( 'hard-markup' );
			change_product( $id, [ 'manage_stock' => true, 'stock_quantity' => 2 ] + ( $input ? [ 'name' => $input ] : [] ) );
			return $id;`,
			stored === 'as typed' ? NAME : null
		);
		await shopper.visit( await shop.gridPage( [ 'hard-markup' ] ) );

		await expect( page.locator( '.vitrin-card__title' ) ).toHaveText(
			NAME
		);
		await shopper.add();
		await expect(
			shopper.panel.getByRole( 'heading', { level: 3 } )
		).toHaveText( NAME );
		await expect( shopper.quantity() ).toHaveAccessibleName(
			`Quantity of ${ NAME }`
		);

		await shop.php(
			`change_product( $input, [ 'stock_quantity' => 1 ] );`,
			id
		);
		await shopper.plus().click();
		await expect( shopper.panel.getByRole( 'alert' ) ).toContainText(
			'& "Co"'
		);
		await shopper.panel
			.getByRole( 'button', { name: `Remove ${ NAME }` } )
			.click();
		await expect( shopper.panel ).toContainText(
			`“${ NAME }” was removed.`
		);
		await expect( page.locator( 'img[src=x]' ) ).toHaveCount( 0 );
		expect( await page.locator( 'body' ).innerText() ).not.toContain(
			'&amp;'
		);

		await shopper.logIn();
		await admin.createNewPost();
		await editor.insertBlock( {
			name: 'vitrin/product-grid',
			attributes: { kind: 'handpicked', productIds: [ id ] },
		} );
		await editor.openDocumentSettingsSidebar();
		await expect(
			editor.canvas.locator( '.vitrin-card__title' )
		).toHaveText( NAME );
		await expect( page.getByRole( 'list', { name: 'Chosen' } ) ).toHaveText(
			`${ NAME } (hard-markup)`
		);
	} );
}
