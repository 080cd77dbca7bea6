import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './support';
import { PluginScreens, cleanSite, zipInto } from './support/clean-site';

let folder, site, zip;
test.beforeAll( async () => {
	folder = mkdtempSync( join( tmpdir(), 'vitrin-clean-' ) );
	zip = zipInto( folder );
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
	const [ owner, guest ] = [
		await newShopper( site.browser ),
		await newShopper( site.browser ),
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
	const admin = new PluginScreens( owner, site );
	let screen;
	const onPlugins = async ( name ) => {
		screen = await admin.open(
			await admin.read( screen, `a[aria-label="${ name }"]` )
		);
		expect( await screen.text() ).toMatch( /Plugin (de)?activated\./ );
	};
	const deleteVitrin = async () => {
		const answer = await admin.open( 'admin-ajax.php', {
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
	const stored = () =>
		site.php(
			`return array_merge( preg_grep( '/_vitrin_/', $wpdb->get_col( 'SHOW TABLES' ) ), preg_grep( '/^(_transient_(timeout_)?)?vitrin_(?!demo_)/', $wpdb->get_col( "SELECT option_name FROM $wpdb->options" ) ), preg_grep( '/^_?vitrin_/', $wpdb->get_col( "SELECT meta_key FROM $wpdb->postmeta UNION SELECT meta_key FROM $wpdb->termmeta" ) ) );`
		);
	const before = await pages();

	await test.step( 'upload, and see previews of a shop that has not changed', async () => {
		await owner.logIn();
		await page.goto( await admin.upload( zip ) );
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
		screen = await admin.open( 'plugins.php' );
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
		screen = await admin.open( await admin.upload( zip ) );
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
		await page.goto( await admin.read( screen, setUp ) );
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

	expect( site.log() ).toBe( '' );
} );
