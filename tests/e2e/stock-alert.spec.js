import { execFileSync } from 'node:child_process';
import { PHONE, block, expect, test as base } from './support';
import {
	MAILPIT,
	WITH_ALERTS,
	alertOn,
	linkIn,
	mailpit,
	makeCardigan,
	signUp,
	waitForCardigan,
	withInbox,
} from './support/stock-alert';

const test = withInbox( base );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'she waits for her size, is told once, and unsubscribes', async ( {
		shop,
		shopper,
		inbox,
		request,
	} ) => {
		await waitForCardigan(
			{ shopper, inbox, request },
			await makeCardigan( shop )
		);
	} );
} );

test.describe( 'without JavaScript', () => {
	test.use( { javaScriptEnabled: false } );

	test( 'she chooses a size that the shop hides, signs up and stops', async ( {
		page,
		shop,
		inbox,
	} ) => {
		await makeCardigan( shop );
		await shop.options( { woocommerce_hide_out_of_stock_items: 'yes' } );
		await page.goto( '/product/alpaca-cardigan/' );
		await page.getByText( 'Is your choice sold out?' ).click();
		await alertOn( page ).getByLabel( 'Size' ).selectOption( 'V1' );
		await signUp( page, inbox.address );

		await page.goto( linkIn( await inbox.receive(), 'Unsubscribe' ) );
		await expect( page.getByText( 'Alpaca Cardigan, V1' ) ).toBeVisible();
		await page.getByRole( 'button', { name: 'Stop all alerts' } ).click();
		await expect( page.getByRole( 'heading' ) ).toHaveText(
			'You are unsubscribed'
		);
	} );
} );

test( 'through PHP’s mail(), the unsubscribe header is not encoded, and the next message has its own ID', async ( {
	shop,
	inbox,
} ) => {
	await shop.php(
		`${ WITH_ALERTS } make_alerts( make_product(), 1, $input );`,
		inbox.domain
	);
	shop.plugin(
		`add_action( 'phpmailer_init', fn( $mailer ) => $mailer->isMail(), 11 );
		add_action( 'wp_loaded', fn() => [ do_action( 'vitrin_stock_alerts_send' ), wp_mail( 'other@${ inbox.domain }', 'Other', 'Text', 'From: shop@example.com' ) ] );`
	);
	execFileSync(
		process.env.VITRIN_PHP || 'php',
		[
			'-d',
			`sendmail_path="${ MAILPIT.program } sendmail -S 127.0.0.1:${ MAILPIT.port }"`,
			'tools/shop/load-wordpress.php',
		],
		{ env: { ...process.env, VITRIN_TEST: shop.id } }
	);

	const [ other, news ] = await inbox.list();
	expect( other.MessageID ).not.toBe( news.MessageID );
	expect(
		( await mailpit( `message/${ news.ID }/headers` ) )[
			'List-Unsubscribe'
		]
	).toEqual( [
		expect.stringMatching( /^<http\S+=stop-\w{32}> \(alerts: stock\)$/ ),
	] );
} );

test( 'the owner sees what is wanted and edits the e-mail, and an editor may not', async ( {
	page,
	shop,
	shopper,
	newShopper,
	errors,
} ) => {
	const id = await makeCardigan( shop );
	await shop.php(
		`${ WITH_ALERTS } make_user( 'editor' ); make_alerts( make_product( [ 'name' => '<b>Belt</b> & Co', 'stock_status' => 'outofstock' ] ) ); make_alerts( $input + 2, 3 );`,
		id
	);
	const list =
		'/wp-admin/edit.php?post_type=product&page=vitrin-stock-alerts';
	await shopper.logIn();
	await page.goto( list );
	await expect( page.locator( 'tbody .column-product a' ) ).toHaveText( [
		'Alpaca Cardigan, V1',
		'<b>Belt</b> & Co',
	] );
	await expect( page.locator( 'tbody .column-waiting' ) ).toHaveText( [
		'3',
		'1',
	] );

	// WooCommerce's screens ask its own servers for things.
	errors.allow( /ERR_NAME_NOT_RESOLVED/ );
	await page.getByRole( 'link', { name: 'Edit that e-mail' } ).click();
	// WooCommerce's script enables the button when it sees a change.
	await page.locator( 'iframe[src*=preview_woocommerce_mail]' ).waitFor();
	await page
		.locator( '#woocommerce_vitrin_back_in_stock_heading' )
		.pressSequentially( 'Here again' );
	await page.getByRole( 'button', { name: 'Save changes' } ).click();
	await expect(
		page
			.frameLocator( 'iframe[src*=preview_woocommerce_mail]' )
			.getByRole( 'heading', { name: 'Here again' } )
	).toBeVisible();

	const editor = await newShopper();
	await editor.logIn( 'editor' );
	expect( ( await editor.page.request.get( list ) ).status() ).toBe( 403 );
} );

test( 'WooCommerce’s own stock notifications take its place', async ( {
	page,
	shop,
	shopper,
} ) => {
	const id = await makeCardigan( shop );
	shop.plugin( `define( 'WOOCOMMERCE_BIS_ALPHA_ENABLED', true );` );
	await page.goto(
		await shop.page( block( 'stock-alert', { productId: id } ) )
	);
	await expect( alertOn( page ), 'until it takes sign-ups' ).toBeVisible();

	await shop.php(
		`WC_Install::create_tables(); update_option( 'woocommerce_customer_stock_notifications_allow_signups', 'yes' );`
	);
	const email = page.locator( '[name=wc_bis_email]' );
	await shopper.visitProduct( 'alpaca-cardigan' );
	await expect( alertOn( page ) ).toHaveCount( 0 );
	await expect( email ).toBeHidden();
	await shopper.option( 'V1' ).click();
	await email.fill( 'anna@example.com' );
	await page.getByRole( 'button', { name: 'Notify me' } ).click();
	await expect( page.getByText( /successfully signed up/ ) ).toBeVisible();
	expect(
		await shop.php(
			`global $wpdb; return array_map( 'intval', $wpdb->get_col( "SELECT product_id FROM {$wpdb->prefix}wc_stock_notifications" ) );`
		)
	).toEqual( [ id + 2 ] );
} );
