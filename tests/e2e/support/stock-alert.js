import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { randomUUID } from 'node:crypto';
import { expect, expectAccessible } from '.';

/** The mail server that the runner has started, or null. */
export const MAILPIT = JSON.parse( process.env.VITRIN_MAIL ?? 'null' );

export const WITH_ALERTS = `require_once '${ resolve( 'tests/support/stock-alerts.php' ) }';`;

export const mailpit = async ( path, options ) =>
	( await fetch( `${ MAILPIT.url }/api/v1/${ path }`, options ) ).json();

/** The mail of one test. Tests share the server, so each has a domain of its own. */
class Inbox {
	domain = `${ randomUUID().slice( 0, 8 ) }.example.com`;
	address = `anna@${ this.domain }`;

	constructor( shop ) {
		this.shop = shop;
	}

	/** What has arrived, the newest first. */
	async list() {
		return (
			await mailpit( `search?query=to:${ this.domain }&limit=2000` )
		).messages;
	}

	/** Runs some PHP and the jobs, and opens the one message that they send. */
	async receive( code = '' ) {
		const before = ( await this.list() ).length;
		await this.shop.php( `${ WITH_ALERTS } ${ code } run_alert_jobs();` );
		const list = await this.list();
		expect( list ).toHaveLength( before + 1 );

		const { ID } = list[ 0 ];
		return {
			...( await mailpit( `message/${ ID }` ) ),
			headers: await mailpit( `message/${ ID }/headers` ),
		};
	}
}

/** The fixture `inbox`, which has the shop send its mail by SMTP. Without the server, the test is skipped. */
export const withInbox = ( base ) =>
	base.extend( {
		inbox: async ( { shop }, use ) => {
			base.skip( ! MAILPIT, 'Mailpit is not available' );
			const file = join( shop.folder, 'plugin-0-smtp.php' );
			writeFileSync(
				file,
				`<?php remove_filter( 'pre_wp_mail', '__return_true' );
				add_action( 'phpmailer_init', function ( $mailer ) { $mailer->isSMTP(); $mailer->Host = '127.0.0.1'; $mailer->Port = ${ MAILPIT.port }; } );`
			);
			await use( new Inbox( shop ) );
			// On MariaDB the tests share one site.
			rmSync( file );
		},
	} );

export const alertOn = ( page ) => page.locator( '.vitrin-alert' );

/** The address of a link in a message. */
export const linkIn = ( { HTML }, text ) =>
	new RegExp( `href="([^"]+)"[^>]*>${ text }</a>` )
		.exec( HTML )[ 1 ]
		.replaceAll( '&amp;', '&' );

/** A product whose size V1 is sold out. Gives its ID, which its variations' follow. */
export const makeCardigan = ( shop ) =>
	shop.php(
		`return make_variable( [ [], [ 'manage_stock' => true, 'stock_quantity' => 0 ] ], [ 'name' => 'Alpaca Cardigan', 'image_id' => wc_get_product( id_of( 'harbour-parka' ) )->get_image_id() ] );`
	);

export async function signUp( page, address ) {
	await alertOn( page ).getByLabel( 'E-mail address' ).fill( address );
	await alertOn( page ).getByRole( 'button', { name: 'Notify me' } ).click();
	await expect( page.getByText( `sending to ${ address }` ) ).toBeVisible();
}

/** From choosing the cardigan's sold-out size to unsubscribing after it is back. */
export async function waitForCardigan( { shopper, inbox, request }, id ) {
	const { page } = shopper;
	const asked = [];
	page.on( 'request', ( each ) => asked.push( each.url() ) );
	const email = alertOn( page ).getByLabel( 'E-mail address' );

	await shopper.visitProduct( 'alpaca-cardigan' );
	await expect( email ).toBeHidden();
	await shopper.option( 'V1' ).click();
	await expect( alertOn( page ).getByLabel( 'Size' ) ).toHaveValue( 'V1' );
	await shopper.option( 'V0' ).click();
	await expect( email ).toBeHidden();
	expect( asked.filter( ( url ) => url.includes( 'alert' ) ) ).toEqual( [] );

	await shopper.option( 'V1' ).click();
	await signUp( page, inbox.address );
	await expectAccessible( page, '.vitrin-alert' );

	const confirmation = await inbox.receive();
	expect( confirmation.Subject ).toBe(
		'Confirm your alert for Alpaca Cardigan, V1'
	);
	// Links have the site's own address, and a test may be behind a page cache.
	const path = ( url ) => url.replace( /^http:\/\/[^/]+/, '' );
	const link = path( linkIn( confirmation, 'Confirm the alert' ) );
	await page.goto( link );
	await expectAccessible( page, 'html' );
	await page.getByRole( 'button', { name: 'Confirm the alert' } ).click();
	await expect( page.getByRole( 'heading' ) ).toHaveText(
		'Your alert is on'
	);
	expect( await ( await request.get( link ) ).text() ).toContain(
		'Your alert is on'
	);

	const news = await inbox.receive(
		`wc_update_product_stock( ${ id + 2 }, 3 );`
	);
	expect( news.Subject ).toBe( 'Alpaca Cardigan, V1 is back' );
	expect( linkIn( news, 'Go to the product' ) ).toContain(
		'/product/alpaca-cardigan/?attribute_size=V1'
	);

	expect( news.headers[ 'List-Unsubscribe-Post' ] ).toEqual( [
		'List-Unsubscribe=One-Click',
	] );
	const stop = path(
		/^<(.+)>$/.exec( news.headers[ 'List-Unsubscribe' ][ 0 ] )[ 1 ]
	);
	await request.get( stop );
	expect( ( await request.get( stop ) ).status() ).toBe( 200 );
	const stopped = await request.post( stop, {
		multipart: { 'List-Unsubscribe': 'One-Click' },
		maxRedirects: 0,
	} );
	expect( stopped.status() ).toBe( 200 );
	expect( ( await request.get( stop ) ).status() ).toBe( 404 );
}
