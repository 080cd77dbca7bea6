import { execFileSync } from 'node:child_process';
import {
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
	const php = async ( code ) => {
		writeFileSync(
			join( folder, 'run.php' ),
			`<?php echo json_encode( ( function () { global $wpdb; ${ code } } )() );`
		);
		return JSON.parse(
			await sites.evaluate( site, join( folder, 'run.php' ), [], true )
		);
	};

	layOut( site );
	await sites.installWordPress( site );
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
		server: await startServer( site ),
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
	errors,
} ) => {
	test.setTimeout( 360000 );
	errors.allow(
		/A script opened a dialog: Are you sure you want to delete Vitrin/
	);
	// Plain permalinks, as WordPress is installed with.
	const options = { baseURL: site.url, extraHTTPHeaders: {} };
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
	const onPlugins = async ( name ) => {
		await page.goto( '/wp-admin/plugins.php' );
		await page.getByRole( 'link', { name, exact: true } ).click();
		await expect(
			page
				.getByText( /Plugin (de)?activated\.|was successfully deleted/ )
				.first()
		).toBeVisible();
	};
	const upload = async () => {
		await page.goto( '/wp-admin/plugin-install.php?tab=upload' );
		await page
			.locator( '#pluginzip' )
			.setInputFiles( join( folder, 'vitrin.zip' ) );
		await page.getByRole( 'button', { name: 'Install Now' } ).click();
		await page.getByRole( 'link', { name: 'Activate Plugin' } ).click();
		await expect(
			page.getByText( /Plugin activated\.|Welcome to Vitrin/ ).first()
		).toBeVisible();
	};
	const stored = () =>
		site.php(
			`return array_merge( preg_grep( '/_vitrin_/', $wpdb->get_col( 'SHOW TABLES' ) ), preg_grep( '/^(_transient_(timeout_)?)?vitrin_(?!demo_)/', $wpdb->get_col( "SELECT option_name FROM $wpdb->options" ) ) );`
		);
	const before = await pages();

	await test.step( 'upload, and see previews of a shop that has not changed', async () => {
		await owner.logIn();
		await upload();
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

		await onPlugins( 'Delete Vitrin' );
		await upload();
		expect( await pages() ).toEqual( applied );
		expect(
			await site.php(
				`return count( ( new Vitrin\\Wishlist\\Wishlists() )->of( 1 ) );`
			)
		).toBe( 1 );
	} );

	await test.step( 'restore, and uninstall with the data', async () => {
		await page.getByRole( 'link', { name: 'Set up' } ).click();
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
		await onPlugins( 'Delete Vitrin' );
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
