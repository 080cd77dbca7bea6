import { FAILED_REQUEST, expect, expectAccessible, test } from './support';

test( 'a shop manager changes settings, and a failed save loses nothing', async ( {
	admin,
	context,
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await shop.php( `make_user( 'shop_manager' );` );
	await shopper.logIn( 'shop_manager' );
	await admin.visitAdminPage( 'options-general.php', 'page=vitrin' );
	const form = page.locator( '#vitrin-settings' );
	const save = form.getByRole( 'button', { name: 'Save settings' } );

	await form.getByLabel( 'Open after a product is added' ).uncheck();
	// An edit outlasts a search that hides it.
	const search = form.getByRole( 'searchbox' );
	await search.fill( 'nothing like it' );
	await expect( form ).toContainText( '0 settings found.' );
	await search.fill( 'COUNTS days' );
	await expect( form.getByRole( 'heading', { level: 2 } ) ).toHaveText( [
		'Product lists',
	] );
	await expect( form ).toContainText( '1 setting found.' );
	await form.getByLabel( 'Days a product counts as new' ).fill( '7' );
	await context.setOffline( true );
	await save.click();
	await expect( form ).toContainText( 'You are probably offline.' );
	await context.setOffline( false );
	await save.click();
	await expect( form ).toContainText( 'Settings saved.' );
	await expectAccessible( page, '#vitrin-settings' );

	expect(
		await shop.php( `return get_option( 'vitrin_settings' );` )
	).toMatchObject( {
		tracking: true,
		minicart_auto: false,
		new_badge_days: 7,
	} );
	await page.reload();
	await expect(
		form.getByLabel( 'Open after a product is added' )
	).not.toBeChecked();
} );
