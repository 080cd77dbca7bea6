import { PHONE, expect, expectAccessible, test } from './support';

test( 'focus never enters the closed drawer', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit( await shop.gridPage( [ 'ribbed-vase' ] ) );
	await shopper.add();
	await shopper.closePanel();
	await expect( shopper.addButton( 'Ribbed Vase' ) ).toBeFocused();

	const visited = new Set();
	for ( let press = 0; press < 25; press++ ) {
		await page.keyboard.press( 'Tab' );
		visited.add(
			await page.evaluate(
				() =>
					document.activeElement.closest( 'dialog, header, footer' )
						?.localName
			)
		);
	}

	expect( [ ...visited ] ).toEqual(
		expect.arrayContaining( [ 'header', 'footer' ] )
	);
	expect( [ ...visited ] ).not.toContain( 'dialog' );
} );

test( 'the keyboard opens it, stays in it and returns to the button', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );

	await shopper.cartButton.focus();
	await page.keyboard.press( 'Space' );
	await expect(
		shopper.panel.getByRole( 'button', { name: 'Close' } )
	).toBeFocused();
	for ( let press = 0; press < 5; press++ ) {
		await page.keyboard.press( 'Tab' );
		expect(
			await page.evaluate(
				() => !! document.activeElement.closest( '.wp-site-blocks' )
			)
		).toBe( false );
	}
	await shopper.closePanel();

	await expect( shopper.cartButton ).toBeFocused();
} );

test( 'the page behind neither scrolls nor jumps, and the backdrop closes it', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );
	const place = () =>
		page
			.getByRole( 'heading', { name: 'New in', includeHidden: true } )
			.boundingBox();
	const before = await place();

	await shopper.cartButton.click();
	await expect( shopper.panel ).toBeVisible();
	await page.mouse.move( 200, 400 );
	await page.mouse.wheel( 0, 600 );
	expect( await place() ).toEqual( before );
	await page.mouse.click( 200, 400 );

	await expect( shopper.panel ).toBeHidden();
	expect( await place() ).toEqual( before );
} );

test( 'Back closes it without a reload beside the Navigation block, and no entry is left over', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.header( '<!-- wp:navigation /--><!-- wp:vitrin/mini-cart /-->' );
	await shopper.visit( '/lookbook/' );
	await shopper.visit( '/' );
	await expect(
		page.locator( '.wp-block-navigation[data-wp-interactive]' )
	).toHaveCount( 1 );
	await page.evaluate( () => ( window.isFirstView = true ) );
	const position = () =>
		page.evaluate( () => window.navigation.currentEntry.index );
	const start = await position();

	await shopper.cartButton.click();
	await expect.poll( position ).toBe( start + 1 );
	await page.evaluate( () => history.back() );
	await expect( shopper.panel ).toBeHidden();

	await shopper.add( 'Ribbed Vase' );
	await shopper.closePanel();
	expect( [
		await position(),
		await page.evaluate( () => window.isFirstView ),
	] ).toEqual( [ start, true ] );

	await shopper.cartButton.click();
	await shopper.panel.getByRole( 'link', { name: 'View cart' } ).click();
	await expect( page ).toHaveURL( '/cart/' );
	expect( await position() ).toBe( start + 1 );
} );

for ( const [ device, options ] of Object.entries( {
	desktop: {},
	phone: PHONE,
} ) ) {
	test( `axe finds nothing in the grids or the panel, on a ${ device }`, async ( {
		newShopper,
	} ) => {
		const guest = await newShopper( options );
		await guest.visit( '/lookbook/' );
		await expectAccessible( guest.page, '[class*=wp-block-vitrin]' );

		await guest.cartButton.click();
		await expectAccessible( guest.page, 'dialog[open]' );
		await guest.closePanel();

		await guest.add( 'Ribbed Vase' );
		await guest.panel.getByText( 'Add a coupon' ).click();
		await guest.panel.getByRole( 'button', { name: 'Apply' } ).click();
		await expectAccessible( guest.page, 'dialog[open]' );
	} );
}

test( 'at 320 px and right to left, everything in the panel fits', async ( {
	shop,
	newShopper,
} ) => {
	shop.plugin(
		`add_action( 'init', fn() => $GLOBALS['wp_locale']->text_direction = 'rtl' );`
	);
	const guest = await newShopper( {
		viewport: { width: 320, height: 256 },
		reducedMotion: 'reduce',
	} );
	await guest.visit( '/' );

	await guest.add( 'Butterfly Chair' );
	await guest.plus().click();
	await expect( guest.panel ).toContainText( '7 990,00 kr' );

	expect(
		await guest.panel
			.locator( '.vitrin-overlay__sheet' )
			.evaluate( ( sheet ) => sheet.scrollWidth )
	).toBeLessThanOrEqual( 320 );
	await guest.panel
		.getByRole( 'link', { name: 'Checkout' } )
		.click( { trial: true } );
} );
