import { PHONE, expect, test } from './support';
import {
	BACKORDER,
	EARLY,
	IN_DAYS,
	LATE,
	PARCEL,
	line,
	orderMoreThanThereIs,
	setShopTime,
	setUpDelivery,
	visitEstimate,
} from './support/delivery';

test( 'a phone with another zone and a wrong clock gets the shop’s dates, also for a backorder and past the cut-off', async ( {
	newShopper,
	shop,
} ) => {
	await setUpDelivery( shop );
	await setShopTime( shop, '13:30' );
	const shopper = await newShopper( {
		...PHONE,
		timezoneId: 'Pacific/Auckland',
	} );
	const { page } = shopper;
	await page.clock.install( { time: '2027-04-20' } );

	await visitEstimate( shopper );
	await expect( page.locator( '.vitrin-delivery__note' ) ).toHaveText(
		'If you order by 14:00 CET on Thu, Mar 4'
	);
	await orderMoreThanThereIs( shopper, EARLY, BACKORDER );
	await shopper.form.getByRole( 'spinbutton' ).fill( '1' );
	await shopper.form.getByRole( 'spinbutton' ).blur();
	await expect( line( page ) ).toHaveText( EARLY );

	await setShopTime( shop, '14:00' );
	await page.clock.fastForward( '30:00' );
	await expect( line( page ) ).toHaveText( LATE );
} );

test( 'a page that was made for this visit asks nothing, and one without JavaScript gives working days', async ( {
	newShopper,
	page,
	shop,
	shopper,
} ) => {
	await setUpDelivery( shop );
	const asked = [];
	page.on(
		'request',
		( request ) =>
			/delivery/.test( request.url() ) && asked.push( request.url() )
	);
	await visitEstimate( shopper );
	await expect( line( page ) ).toHaveText( /^Estimated delivery \w{3}, / );
	expect( asked ).toEqual( [] );

	const { page: plain } = await newShopper( { javaScriptEnabled: false } );
	await plain.goto( PARCEL );
	await expect( line( plain ) ).toHaveText( IN_DAYS );
} );

test( 'the owner sets the shop’s days and a shipping class’s own, and is told of a typo', async ( {
	admin,
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( /status of 400/ );
	const id = await setUpDelivery( shop );
	await shop.php(
		`change_product( $input, [ 'shipping_class_id' => wp_insert_term( 'Bulky', 'product_shipping_class', [ 'description' => 'By lorry' ] )['term_id'] ] );`,
		id
	);
	await setShopTime( shop, '10:00' );
	await shopper.logIn();

	await admin.visitAdminPage( 'options-general.php', 'page=vitrin' );
	const form = page.locator( '#vitrin-settings' );
	const save = form.getByRole( 'button', { name: 'Save settings' } );
	await form.getByRole( 'checkbox', { name: 'Saturday' } ).uncheck();
	await form.getByLabel( 'Closed dates' ).fill( '24 Dec\n32 March' );
	await save.click();
	await expect( form ).toContainText( 'Line 2 of the closed dates' );
	await form.getByLabel( 'Closed dates' ).fill( '24 Dec\n8–9 March' );
	await save.click();
	await expect( form ).toContainText( 'Settings saved.' );

	await admin.visitAdminPage(
		'admin.php',
		'page=wc-settings&tab=shipping&section=classes'
	);
	const bulky = page.getByRole( 'row', { name: /Bulky/ } );
	for ( const [ typed, shown ] of [
		[ '1 week', 'is not a number of days' ],
		[ '5 days', '5 days' ],
	] ) {
		await bulky.getByText( 'Edit' ).click();
		await page
			.getByRole( 'textbox', { name: 'Working days in transit' } )
			.fill( typed );
		await page.locator( '#btn-ok' ).click();
		await expect( bulky ).toContainText( shown );
	}

	await visitEstimate( shopper );
	await expect( line( page ) ).toHaveText( 'Estimated delivery Sat, Mar 13' );
} );
