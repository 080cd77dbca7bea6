import {
	FAILED_REQUEST,
	PHONE,
	expect,
	expectAccessible,
	test,
} from './support';

const useDesign = ( shop, name ) =>
	shop.php(
		`update_option( 'vitrin_card', Vitrin\\Patterns\\PatternLibrary::content( $input ), true );`,
		name
	);

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'a size is added straight from the card, in the colour that was picked', async ( {
		errors,
		page,
		shop,
		shopper,
	} ) => {
		errors.allow( FAILED_REQUEST );
		await useDesign( shop, 'card-gallery' );
		await shopper.visit( '/product-category/hard-cases/' );
		const card = page.locator( '.vitrin-card', {
			hasText: 'Red in S, Blue in M',
		} );
		const open = card.getByRole( 'button', { name: /^Quick add/ } );
		const sizes = card.getByRole( 'dialog' );

		await page.route( /\/sizes\?/, ( route ) => route.abort(), {
			times: 1,
		} );
		await open.tap();
		await expect( page.locator( '.vitrin-toast' ) ).toBeVisible();

		await card.getByRole( 'button', { name: 'Blue', exact: true } ).tap();
		await open.tap();
		await expect(
			sizes.getByRole( 'button', { name: /Small.*Sold out/ } )
		).toBeDisabled();
		await expectAccessible( page, '.vitrin-grid' );
		await sizes.getByRole( 'button', { name: /Medium/ } ).tap();

		await expect( shopper.panel ).toContainText( /Blue.*Medium/ );
		expect( await shopper.onServer() ).toEqual( [ 1 ] );
	} );
} );

test( 'the shop’s card is on further pages and in the wishlist, and its sizes work by keyboard', async ( {
	page,
	shop,
	shopper,
} ) => {
	await useDesign( shop, 'card-detailed' );
	await shopper.visit( '/shop/' );
	await page.getByRole( 'link', { name: 'Load more' } ).click();
	await expect( page.locator( '.vitrin-card__stock' ) ).toHaveCount( 48 );
	await expectAccessible( page, '.vitrin-card:nth-child(-n+6)' );

	const card = page.locator( '.vitrin-card', { hasText: 'Harbour Parka' } );
	const open = card.getByRole( 'button', { name: /^Quick add/ } );
	await open.press( 'Enter' );
	await expect( card.getByRole( 'button', { name: /Small/ } ) ).toBeFocused();
	await page.keyboard.press( 'Escape' );
	await expect( open ).toBeFocused();

	await card
		.getByRole( 'button', { name: /^Save to wishlist/ } )
		.press( 'Enter' );
	await expect( card.locator( '[aria-pressed=true]' ) ).toBeVisible();
	await shopper.visit( '/wishlist/' );
	await expect( card.locator( '.vitrin-card__excerpt' ) ).toBeVisible();
	await open.press( 'Enter' );
	await card.getByRole( 'button', { name: /Large/ } ).press( 'Enter' );
	await expect( shopper.panel ).toContainText( 'Large' );
} );

test( 'an editor designs a card on real products, and gives it to the whole shop', async ( {
	admin,
	editor,
	page,
	shopper,
} ) => {
	await shopper.logIn();
	await admin.createNewPost();
	await editor.insertBlock( {
		name: 'vitrin/product-grid',
		attributes: { perPage: 3, align: 'wide' },
	} );
	await editor.openDocumentSettingsSidebar();
	await page
		.getByLabel( 'Start from a design' )
		.selectOption( { label: 'Editorial' } );

	const title = editor.canvas.locator( '[data-type="vitrin/card-title"]' );
	await expect( title ).toHaveText( 'Harbour Parka' );
	await title.click();
	await page.getByRole( 'spinbutton', { name: 'Heading level' } ).fill( '5' );
	await expect( editor.canvas.locator( '.vitrin-card h5' ) ).toHaveCount( 3 );
	await page.keyboard.press( 'Control+Alt+y' );
	await page.keyboard.type( 'Made in Sweden' );
	await expect( editor.canvas.getByText( 'Made in Sweden' ) ).toHaveCount(
		3
	);

	await editor.selectBlocks(
		editor.canvas.locator( '[data-type="vitrin/product-grid"]' )
	);
	await page.getByRole( 'button', { name: 'Use in the whole shop' } ).click();
	await expect(
		page.getByText( 'This grid uses the shop’s card.' )
	).toBeVisible();
	await expect( editor.canvas.getByText( 'Made in Sweden' ) ).toHaveCount(
		3
	);
	expect( await editor.getEditedPostContent() ).not.toContain( 'card-title' );

	await page.goto( '/shop/' );
	await expect( page.getByText( 'Made in Sweden' ) ).toHaveCount( 24 );
} );

test( 'the owner makes a badge, and is told when it speaks of a reduction', async ( {
	admin,
	page,
	shopper,
} ) => {
	await shopper.logIn();
	await admin.visitAdminPage( 'options-general.php', 'page=vitrin' );
	await page.getByRole( 'button', { name: 'Add a badge' } ).click();
	const dialog = page.getByRole( 'dialog', { name: 'Badge' } );
	await dialog.getByLabel( 'Text', { exact: true } ).fill( 'Outlet' );
	await dialog.getByText( 'Categories', { exact: true } ).click();
	await dialog.getByRole( 'checkbox', { name: 'Accessories' } ).check();
	await expectAccessible( page, '.vitrin-settings__rule' );
	await dialog.getByRole( 'button', { name: 'Save the badge' } ).click();
	await expect( page.getByText( 'It speaks of a reduction' ) ).toBeVisible();

	await page.goto( '/shop/' );
	await expect(
		page.locator( '.vitrin-card:has(.vitrin-badge--own-0) h2' )
	).toHaveText( [ 'Straw Sun Hat' ] );
	await expect( page.locator( '.vitrin-badge--own-0' ) ).toHaveCSS(
		'background-color',
		'rgb(31, 77, 58)'
	);
} );
