import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test } from '../e2e/support';
import { PluginScreens, cleanSite, zipInto } from '../e2e/support/clean-site';

const cloning = () => import( '../support/clone.mjs' );

let folder, site;
test.beforeEach( () => {
	test.setTimeout( 600000 );
	folder = mkdtempSync( join( tmpdir(), 'vitrin-clone-' ) );
} );
test.afterEach( async () => {
	await site?.server.stop();
	rmSync( folder, { recursive: true } );
} );

async function build( cwd ) {
	( await cloning() ).linkPackages( cwd );
	execFileSync( 'npm', [ 'run', 'build' ], { cwd, stdio: 'pipe' } );
}

test( 'a clone in the plugins folder says that it must be built, and then takes an order', async ( {
	newShopper,
} ) => {
	site = await cleanSite( folder );
	const clone = join( site.path, 'wp-content/plugins/vitrin' );
	( await cloning() ).cloneInto( clone, folder );
	const owner = await newShopper( site.browser );
	const guest = await newShopper( site.browser );
	const admin = new PluginScreens( owner, site );
	const { page } = owner;
	const advice = /has not been built.*npm run build/;

	await test.step( 'unbuilt', async () => {
		await owner.logIn();
		const plugins = await admin.open( 'plugins.php' );
		await page.goto(
			`/wp-admin/${ await admin.read( plugins, 'a[aria-label="Activate Vitrin"]' ) }`
		);
		await expect( page.getByText( advice ) ).toBeVisible();

		for ( const screen of [
			'plugins.php',
			'options-general.php?page=vitrin',
			'themes.php?page=vitrin-storefront',
			'post-new.php?post_type=product',
		] ) {
			expect(
				await ( await admin.open( screen ) ).text(),
				screen
			).toMatch( advice );
		}
		for ( const path of [
			'/?post_type=product',
			'/?product=wool-scarf',
		] ) {
			const html = await ( await guest.page.request.get( path ) ).text();
			expect( html, path ).toMatch(
				/My own header.*Add to cart.*<\/html>/s
			);
			expect( html, path ).not.toMatch( advice );
		}
	} );

	await test.step( 'built', async () => {
		await build( clone );
		await page.goto( '/wp-admin/themes.php?page=vitrin-storefront' );
		await page
			.getByRole( 'button', { name: 'Apply the chosen parts' } )
			.click();
		await expect( page.getByText( 'In use', { exact: true } ) ).toHaveCount(
			7
		);
		await expect( page.getByText( advice ) ).toHaveCount( 0 );
		// Its previews would still be loading when the server stops.
		await page.close();

		await guest.visit( '/' );
		await guest.add( 'Wool Scarf' );
		await guest.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		const order = await guest.placeOrder();
		expect(
			await site.php( `return wc_get_order( ${ order } )->get_total();` )
		).toBe( '450.00' );
		await guest.page.close();
	} );

	expect( site.log() ).toBe( '' );
} );

test( 'the source in the zip builds the scripts and styles in the zip', async () => {
	new AdmZip( zipInto( folder ) ).extractAllTo( folder );
	const output = join( folder, 'vitrin/build' );
	const built = () =>
		Object.fromEntries(
			readdirSync( output, { recursive: true } )
				.filter( ( file ) => /\.(js|css)$/.test( file ) )
				.map( ( file ) => [
					file,
					readFileSync( join( output, file ), 'utf8' ),
				] )
		);
	const shipped = built();
	rmSync( output, { recursive: true } );
	await build( join( folder, 'vitrin' ) );

	expect( Object.keys( shipped ) ).toContain( 'loader.js' );
	expect( built() ).toEqual( shipped );
} );
