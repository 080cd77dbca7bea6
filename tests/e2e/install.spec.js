import { execFileSync } from 'node:child_process';
import {
	createReadStream,
	existsSync,
	mkdtempSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './support';

/** WordPress and WooCommerce in a folder of their own, with one product, and no trace of the checkout. */
async function cleanSite( folder ) {
	const [
		{ freePort },
		{ startServer },
		sites,
		{ layOut },
		{ locateSources },
	] = await Promise.all(
		[ 'ports', 'server', 'site', 'site-files', 'sources' ].map(
			( name ) => import( `../../tools/shop/${ name }.mjs` )
		)
	);
	const site = {
		path: join( folder, 'site' ),
		url: `http://127.0.0.1:${ await freePort() }`,
		sources: await locateSources(),
		database: null,
		runtime: 'native',
		isTest: true,
		isBare: true,
	};
	// Through the server, which has WordPress compiled already.
	let runs = 0;
	const php = async ( code ) => {
		const file = `run-${ ++runs }.php`;
		writeFileSync(
			join( site.path, file ),
			`<?php require 'wp-load.php'; echo json_encode( ( function () { global $wpdb; ${ code } } )() );`
		);
		return ( await fetch( `${ site.url }/${ file }` ) ).json();
	};

	layOut( site );
	await sites.installWordPress( site );
	const server = await startServer( site );
	await php(
		`kses_remove_filters();
		delete_transient( '_wc_activation_redirect' );
		update_option( 'woocommerce_coming_soon', 'no' );
		update_option( 'woocommerce_default_country', 'SE' );
		update_option( 'woocommerce_bacs_settings', [ 'enabled' => 'yes' ] );
		update_option( 'show_avatars', 0 );
		WC_Install::create_pages();
		( new WC_Shipping_Zone( 0 ) )->add_shipping_method( 'free_shipping' );
		$product = new WC_Product_Simple();
		$product->set_props( [ 'name' => 'Wool Scarf', 'regular_price' => '450' ] );
		$product->save();
		$header = wp_insert_post( [ 'post_type' => 'wp_template_part', 'post_name' => 'header', 'post_status' => 'publish', 'post_content' => '<p>My own header</p>' ] );
		wp_set_object_terms( $header, get_stylesheet(), 'wp_theme' );`
	);
	const log = join( site.path, 'wp-content/debug.log' );
	rmSync( log, { force: true } );

	return {
		...site,
		php,
		log: () => ( existsSync( log ) ? readFileSync( log, 'utf8' ) : '' ),
		server,
	};
}

let folder, site;
test.beforeAll( async () => {
	folder = mkdtempSync( join( tmpdir(), 'vitrin-clean-' ) );
	execFileSync( process.execPath, [
		'tools/cli.mjs',
		'zip',
		join( folder, 'vitrin.zip' ),
	] );
	site = await cleanSite( folder );
} );
test.afterAll( async () => {
	await site?.server.stop();
	rmSync( folder, { recursive: true } );
} );

test( 'the zip goes from upload to a sale, and out again without harm', async ( {
	newShopper,
} ) => {
	test.setTimeout( 360000 );
	// Plain permalinks, as WordPress is installed with.
	const options = {
		baseURL: site.url,
		extraHTTPHeaders: {},
		reducedMotion: 'reduce',
	};
	const [ owner, guest ] = [
		await newShopper( options ),
		await newShopper( options ),
	];
	const { page } = owner;
	const html = async ( path ) => {
		const response = await guest.page.request.get( path );
		expect( response.status(), path ).toBe( 200 );
		return response.text();
	};
	const text = async ( path ) =>
		( await html( path ) ).replace(
			/<(script|style).*?<\/\1>|<.*?>|\s/gs,
			''
		);
	const pages = () =>
		Promise.all(
			[ '/', '/?post_type=product', '/?product=wool-scarf' ].map( text )
		);
	// WordPress's own screens are asked for and not drawn, since drawing them is most of their cost.
	const read = async ( response, selector, attribute = 'href' ) =>
		guest.page.evaluate(
			( [ source, wanted, name ] ) =>
				new window.DOMParser()
					.parseFromString( source, 'text/html' )
					.querySelector( wanted )
					.getAttribute( name ),
			[ await response.text(), selector, attribute ]
		);
	const inAdmin = ( path, request ) =>
		page.request.fetch(
			new URL( path, `${ site.url }/wp-admin/` ).href,
			request
		);
	let screen;
	const onPlugins = async ( name ) => {
		screen = await inAdmin(
			await read( screen, `a[aria-label="${ name }"]` )
		);
		expect( await screen.text() ).toMatch( /Plugin (de)?activated\./ );
	};
	const deleteVitrin = async () => {
		const answer = await inAdmin( 'admin-ajax.php', {
			method: 'POST',
			form: {
				action: 'delete-plugin',
				plugin: 'vitrin/plugin.php',
				slug: 'vitrin',
				_ajax_nonce: /"ajax_nonce":"(\w+)"/.exec(
					await screen.text()
				)[ 1 ],
			},
		} );
		expect( await answer.json() ).toMatchObject( { success: true } );
	};
	/** Gives the address that activates it. */
	const upload = async () => {
		const form = await inAdmin( 'plugin-install.php?tab=upload' );
		const installed = await inAdmin( 'update.php?action=upload-plugin', {
			method: 'POST',
			multipart: {
				_wpnonce: await read(
					form,
					'.wp-upload-form [name=_wpnonce]',
					'value'
				),
				pluginzip: createReadStream( join( folder, 'vitrin.zip' ) ),
			},
		} );
		return `/wp-admin/${ await read( installed, 'a[href*="action=activate"]' ) }`;
	};
	const stored = () =>
		site.php(
			`return array_merge( preg_grep( '/_vitrin_/', $wpdb->get_col( 'SHOW TABLES' ) ), preg_grep( '/^(_transient_(timeout_)?)?vitrin_(?!demo_)/', $wpdb->get_col( "SELECT option_name FROM $wpdb->options" ) ), preg_grep( '/^_?vitrin_/', $wpdb->get_col( "SELECT meta_key FROM $wpdb->postmeta UNION SELECT meta_key FROM $wpdb->termmeta" ) ) );`
		);
	const before = await pages();

	await test.step( 'upload, and see previews of a shop that has not changed', async () => {
		await owner.logIn();
		await page.goto( await upload() );
		await expect(
			page.getByRole( 'heading', { name: 'Welcome to Vitrin' } )
		).toBeVisible();
		for ( const [ part, selector ] of Object.entries( {
			Header: '.vitrin-mini-cart',
			Footer: '.vitrin-collapsible',
			'Home page': '.vitrin-card',
			Shop: '.vitrin-toolbar',
			'Product page': '.vitrin-form',
			Checkout: '.vitrin-sample-checkout__line',
			'Wishlist page': '.vitrin-wishlist .vitrin-card',
		} ) ) {
			const frame = page.locator( `iframe[title="Preview: ${ part }"]` );
			await frame.scrollIntoViewIfNeeded();
			await expect(
				frame.contentFrame().locator( selector ).first()
			).toBeAttached();
		}
		await expectAccessible( page, '#vitrin-welcome' );
		expect( await pages() ).toEqual( before );
		expect( await text( '/?vitrin-part-preview=home' ) ).toBe(
			before[ 0 ]
		);
	} );

	await test.step( 'apply, and buy', async () => {
		await page
			.getByRole( 'button', { name: 'Apply the chosen parts' } )
			.click();
		await expect( page.getByText( 'In use', { exact: true } ) ).toHaveCount(
			7
		);
		await guest.visit( '/' );
		await guest.add( 'Wool Scarf' );
		await guest.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		const order = await guest.placeOrder();
		expect(
			await site.php( `return wc_get_order( ${ order } )->get_total();` )
		).toBe( '450.00' );
		await guest.page.goto( 'about:blank' );
		await site.php(
			`( new Vitrin\\Wishlist\\Wishlists() )->add( 1, [ wc_get_products( [] )[0]->get_id() => 1 ] );`
		);
	} );
	const applied = await pages();

	await test.step( 'without WooCommerce the site still stands', async () => {
		await page.goto( 'about:blank' );
		screen = await inAdmin( 'plugins.php' );
		await onPlugins( 'Deactivate WooCommerce' );
		expect( await html( '/' ) ).toMatch(
			/vitrin-menu.*Find your next favourite.*<\/html>/s
		);
		await onPlugins( 'Activate WooCommerce' );
		await site.php( `delete_transient( '_wc_activation_redirect' );` );
	} );

	await test.step( 'without Vitrin the owner’s own shop is back, and deleting it keeps the data', async () => {
		await onPlugins( 'Deactivate Vitrin' );
		const [ home, shop, product ] = await pages();
		expect( home ).toContain( 'Myownheader' );
		expect( shop ).toContain( 'WoolScarf' );
		expect( product ).toContain( 'Addtocart' );

		await deleteVitrin();
		screen = await inAdmin( await upload() );
		expect( await pages() ).toEqual( applied );
		expect(
			await site.php(
				`return count( ( new Vitrin\\Wishlist\\Wishlists() )->of( 1 ) );`
			)
		).toBe( 1 );
	} );

	await test.step( 'restore, and uninstall with the data', async () => {
		const setUp =
			'[data-plugin="vitrin/plugin.php"] a[href*="vitrin-storefront"]';
		await page.goto( await read( screen, setUp ) );
		await page
			.getByRole( 'button', { name: 'Restore what I had' } )
			.click();
		await expect( page.getByText( 'In use', { exact: true } ) ).toHaveCount(
			0
		);
		expect( await pages() ).toEqual( before );

		await page.goto( '/wp-admin/options-general.php?page=vitrin' );
		await page.getByLabel( 'Remove Vitrin’s data' ).check();
		await page.getByRole( 'button', { name: 'Save settings' } ).click();
		await expect( page.locator( '#vitrin-settings' ) ).toContainText(
			'Settings saved.'
		);
		await onPlugins( 'Deactivate Vitrin' );
		expect( ( await stored() ).length ).toBeGreaterThan( 6 );
		await deleteVitrin();
		expect( await stored() ).toEqual( [] );
		expect( await pages() ).toEqual( before );
	} );

	// WooCommerce's activation logs the first, and WordPress the second when it may not look for updates.
	expect(
		site
			.log()
			.replace(
				/.*(Translation loading for the <code>woocommerce<|Something may be wrong with WordPress\.org).*\n/g,
				''
			)
	).toBe( '' );
} );
