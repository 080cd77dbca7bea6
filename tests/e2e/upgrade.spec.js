import { readFileSync } from 'node:fs';
import { expect, test } from './support';

// What 0.1.0 stored for a shop with two products, four parts applied, a price history and a wishlist. Never edit it.
const SITE = JSON.parse( readFileSync( 'tests/fixtures/0.1.0/site.json' ) );
const [ ANORAK, SCARF, BLUE_SCARF ] = [ 900010, 900011, 900013 ];

const asOwner = ( shop, method, path, body = {} ) =>
	shop.php(
		`wp_set_current_user( 1 );
		$request = new WP_REST_Request( $input[0], "/vitrin/v1/$input[1]" );
		$request->set_body_params( $input[2] );
		return rest_do_request( $request )->get_data();`,
		[ method, path, body ]
	);

/** Swaps all of Vitrin's data for the fixture's. The next request is then the first after an update. */
async function goBackToTheRelease( shop ) {
	await asOwner( shop, 'POST', 'setup', {
		restore: Object.keys( SITE.options.vitrin_setup ),
	} );
	await shop.php(
		`global $wpdb;
		remove_all_actions( 'shutdown' );
		foreach ( $wpdb->get_col( "SELECT DISTINCT post_id FROM $wpdb->postmeta WHERE meta_key LIKE '_vitrin_setup%'" ) as $id ) {
			wp_delete_post( $id, true );
		}
		foreach ( preg_grep( "/^{$wpdb->prefix}vitrin_/", $wpdb->get_col( 'SHOW TABLES' ) ) as $table ) {
			$wpdb->query( "DROP TABLE $table" );
		}
		foreach ( $input['definitions'] as $table => $lines ) {
			$wpdb->query( "CREATE TABLE $wpdb->prefix$table ( " . implode( ', ', $lines ) . ' )' );
		}
		foreach ( $input['rows'] as $table => $rows ) {
			array_map( fn( $row ) => $wpdb->insert( $wpdb->prefix . $table, $row ), $rows );
		}
		foreach ( $input['terms'] as $term ) {
			$wpdb->insert( $wpdb->term_relationships, [
				'object_id'        => $term['object_id'],
				'term_taxonomy_id' => get_term( term_id( $term['name'], $term['taxonomy'] ) )->term_taxonomy_id,
			] );
		}
		as_unschedule_all_actions( '', [], 'vitrin' );
		foreach ( $input['jobs'] as $job ) {
			as_schedule_single_action( time() - 60, $job['hook'], json_decode( $job['args'] ), 'vitrin' );
		}
		$names = $wpdb->get_col( "SELECT option_name FROM $wpdb->options" );
		array_map( 'delete_option', preg_grep( '/^(_transient_)?vitrin_(?!demo)/', $names ) );
		array_map( 'update_option', array_keys( $input['options'] ), $input['options'] );
		wp_cache_flush();`,
		SITE
	);
	shop.plugin( `add_filter( 'vitrin_now', fn() => ${ SITE.time } );` );
}

/** Runs the background jobs that are due, and gives those that have no code left to run them. */
const runJobs = ( shop ) =>
	shop.php(
		`$pending = fn( $more = [] ) => as_get_scheduled_actions( $more + [ 'group' => 'vitrin', 'status' => 'pending', 'per_page' => -1 ] );
		$orphans = array_filter( array_map( fn( $job ) => $job->get_hook(), $pending() ), fn( $hook ) => ! has_action( $hook ) );
		for ( $round = 0; $round < 20; $round++ ) {
			foreach ( array_keys( $pending( [ 'date' => time() + 1, 'date_compare' => '<=' ] ) ) as $id ) {
				ActionScheduler::runner()->process_action( $id );
			}
		}
		return array_values( $orphans );`
	);

test( 'what 0.1.0 stored opens whole, before the background jobs have run and after', async ( {
	page,
	shop,
} ) => {
	test.slow();
	await goBackToTheRelease( shop );
	const card = ( id ) =>
		page.locator( `main .vitrin-card[data-product-id="${ id }"]` );

	async function expectTheShopToWork() {
		await page.goto( '/product/heirloom-anorak/' );
		await expect( page.locator( '.vitrin-form' ) ).toBeVisible();
		// 80 was the lowest price before this sale, and the demo adds 25% VAT.
		await expect(
			page.locator( '[data-shows="lowestPrice"]' ).first()
		).toContainText( '100,00' );

		await page.goto( '/product-category/uncategorized/?filter_color=blue' );
		await expect( card( SCARF ) ).toBeVisible();
		await expect( card( ANORAK ) ).toHaveCount( 0 );
		await expect( page.locator( '.vitrin-toolbar' ) ).toBeVisible();

		await page.goto( '/?s=heirloom&post_type=product' );
		await expect( card( SCARF ) ).toBeVisible();
		await expect( card( ANORAK ) ).toContainText( '25' );
	}

	await expectTheShopToWork();
	expect( await runJobs( shop ), 'Jobs without code' ).toEqual( [] );
	await expectTheShopToWork();

	// Only an index knows the owner's synonym.
	const found = await page.request.get(
		'/wp-json/vitrin/v1/search?query=parka'
	);
	expect( ( await found.json() ).suggestions ).toContainEqual(
		expect.objectContaining( { id: ANORAK } )
	);
	expect( await asOwner( shop, 'GET', 'settings' ) ).toMatchObject(
		SITE.options.vitrin_settings
	);
	expect(
		( await asOwner( shop, 'GET', 'wishlist' ) ).items
			.map( ( { id } ) => Number( id ) )
			.sort()
	).toEqual( [ ANORAK, BLUE_SCARF ] );

	const applied = ( { parts } ) =>
		parts.flatMap( ( part ) => ( part.isApplied ? part.name : [] ) ).sort();
	const parts = Object.keys( SITE.options.vitrin_setup ).sort();
	expect( applied( await asOwner( shop, 'GET', 'setup' ) ) ).toEqual( parts );
	expect(
		applied( await asOwner( shop, 'POST', 'setup', { restore: parts } ) )
	).toEqual( [] );
	expect( await shop.php( `return get_option( 'vitrin_faults' );` ) ).toBe(
		false
	);
} );
