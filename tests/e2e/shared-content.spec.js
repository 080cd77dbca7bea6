import { PHONE, expect, test } from './support';
import {
	guide,
	guideLink,
	readGuide,
	share,
	withShared,
} from './support/shared-content';

test( 'on a phone, the guide opens from the size picker, from its address and without JavaScript', async ( {
	newShopper,
	shop,
} ) => {
	await share( shop );
	const shopper = await newShopper( PHONE );
	const { page } = shopper;
	await readGuide( shopper );

	const address = await guideLink( page ).evaluate( ( { href } ) => href );
	await page.goto( '/product/ribbed-vase/' );
	await expect( page.getByText( /^(Size guide|Care)$/ ) ).toHaveCount( 0 );
	await page.goto( address );
	await guide( page ).getByRole( 'button', { name: 'Close' } ).tap();
	await expect( guideLink( page ) ).toBeFocused();
	await expect( page.getByText( 'Clothing sizes' ) ).toHaveCount( 2 );
	await expect( page.locator( '.vitrin-guide' ) ).toBeHidden();

	const { page: plain } = await newShopper( {
		...PHONE,
		javaScriptEnabled: false,
	} );
	const cell = plain.getByRole( 'cell', { name: '95–101' } );
	await plain.goto( '/product/harbour-parka/' );
	await plain.getByRole( 'link', { name: 'Size guide' } ).tap();
	await expect( cell ).toBeInViewport();
	await plain.getByRole( 'link', { name: 'Close' } ).tap();
	await expect( cell ).toBeHidden();
} );

test( 'the guide opens over the quick view, with its blocks’ styles', async ( {
	page,
	shop,
} ) => {
	await share( shop );
	await page.goto( await shop.gridPage( [ 'harbour-parka' ] ) );
	await page.locator( '.vitrin-card' ).hover();
	await page.getByRole( 'button', { name: /^Quick view/ } ).click();
	const view = page.getByRole( 'dialog', { name: 'Harbour Parka' } );

	await guideLink( view ).click();
	await expect(
		guide( page ).locator( '.wp-block-column' ).first()
	).toHaveCSS( 'flex-grow', '1' );
	await page.keyboard.press( 'Escape' );
	await expect( guide( page ) ).toBeHidden();
	await expect( guideLink( view ) ).toBeFocused();
} );

test( 'a shop manager writes a size guide and assigns it to a category', async ( {
	admin,
	editor,
	page,
	shop,
	shopper,
} ) => {
	await withShared( shop, `remove_shared(); make_user( 'shop_manager' );` );
	await shopper.logIn( 'shop_manager' );
	await admin.createNewPost( {
		postType: 'vitrin_content',
		title: 'Clothing sizes',
	} );
	await editor.insertBlock( {
		name: 'core/paragraph',
		attributes: { content: 'True to size.' },
	} );
	const sidebar = page.getByRole( 'region', { name: 'Editor settings' } );
	await sidebar.getByRole( 'tab', { name: 'Shared content' } ).click();

	await expect( sidebar ).toContainText( 'Nobody sees this' );
	await sidebar.getByLabel( 'Show as' ).selectOption( 'Size guide' );
	await sidebar.getByLabel( 'Search categories' ).fill( 'Clothing' );
	await sidebar.getByRole( 'checkbox', { name: /^Clothing( \(|$)/ } ).check();
	await expect( sidebar ).not.toContainText( 'Nobody sees this' );
	await editor.publishPost();

	await admin.visitAdminPage( 'edit.php', 'post_type=vitrin_content' );
	await expect( page.locator( '#the-list tr' ) ).toContainText(
		/Size guide\s*Clothing/
	);
	await shopper.visitProduct( 'hoodie' );
	await guideLink( page ).click();
	await expect( guide( page ) ).toContainText( 'True to size.' );
} );
