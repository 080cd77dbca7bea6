import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './support';
import { healthOf } from './support/site-health';

test( 'Site Health shows a lost table with what to do, and has Vitrin on its Info tab', async ( {
	page,
	shop,
	shopper,
} ) => {
	// The other tests send requests of their own, which would not reach this test's shop.
	shop.plugin(
		`add_filter( 'site_status_tests', fn( $tests ) => [ 'direct' => array_filter( $tests['direct'], fn( $name ) => str_starts_with( $name, 'vitrin_' ), ARRAY_FILTER_USE_KEY ), 'async' => [] ], 99 );`
	);
	// The Info tab looks for updates, and WordPress warns if it may not.
	shop.plugin(
		`add_filter( 'pre_http_request', fn() => [ 'headers' => [], 'body' => '', 'response' => [ 'code' => 503, 'message' => '' ] ] );`
	);
	await shopper.logIn();
	// A database user who may not create tables.
	shop.plugin(
		`add_filter( 'query', fn( $sql ) => str_starts_with( $sql, 'CREATE TABLE' ) && ! get_option( 'may_create' ) ? '' : $sql );`
	);
	await shop.php(
		`global $wpdb; $wpdb->query( "DROP TABLE {$wpdb->prefix}vitrin_stock_alerts" );`
	);

	await page.goto( '/wp-admin/site-health.php' );
	const critical = page.locator( '#health-check-site-status-critical' );
	await critical
		.getByRole( 'button', { name: /tables are missing/ } )
		.click();
	await expect( critical.getByText( /_vitrin_stock_alerts/ ) ).toBeVisible();
	await expect( critical.getByText( /Ask your host whether/ ) ).toBeVisible();
	await expectAccessible( page, '#health-check-site-status-critical' );

	await page.goto( '/wp-admin/site-health.php?tab=debug' );
	await page.getByRole( 'button', { name: 'Vitrin', exact: true } ).click();
	await expect(
		page.getByRole( 'row', { name: 'Damaged tables vitrin_stock_alerts' } )
	).toBeVisible();

	await shop.php(
		`update_option( 'may_create', 1 ); delete_transient( 'vitrin_repair_pause_vitrin_stock_alerts' );`
	);
	expect( ( await healthOf( shop ) ).tables ).toMatch(
		/^recommended: .*stock alerts were lost/
	);
} );

test( 'Site Health tells when the file of the early answer is changed or missing', async ( {
	shop,
} ) => {
	const file = join( shop.folder, 'mu-plugins/vitrin-early-search.php' );
	const result = async () => ( await healthOf( shop ) ).clash_early_search;
	shop.ownMustUsePlugins();
	await shop.options( { vitrin_settings: { search_early: true } } );
	expect( await result() ).toBeUndefined();

	appendFileSync( file, '// An edit.' );
	expect( await result() ).toMatch( /has been changed.*Replace it/ );

	rmSync( file );
	expect( await result() ).toMatch( /Copy its file early-search\.php/ );
} );
