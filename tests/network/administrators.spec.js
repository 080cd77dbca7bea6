import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
	MAIN,
	NEWS,
	SECOND,
	WORK,
	block,
	expect,
	tablesOf,
	test,
} from './support';

const PLUGIN = `'vitrin/plugin.php'`;
const DEACTIVATE = `deactivate_plugins( ${ PLUGIN }, false, true );`;
const UNINSTALL = `uninstall_plugin( ${ PLUGIN } );`;
const WITHOUT_WOOCOMMERCE = `deactivate_plugins( 'woocommerce/woocommerce.php' );`;
const DELETE_DATA = `update_option( 'vitrin_settings', [ 'delete_data' => true ] );`;

const STATE = `return [
	'hasOurHeader' => str_contains( get_block_template( 'twentytwentyfive//header', 'wp_template_part' )->content, 'wp:vitrin/' ),
	'isPriceHistoryPaused' => isset( get_option( 'vitrin_price_history' )['paused_at'] ),
	'options' => $wpdb->get_col( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE 'vitrin%' AND option_name NOT LIKE '%user_roles' ORDER BY 1" ),
	'jobs' => $wpdb->get_col( "SELECT hook FROM {$wpdb->prefix}actionscheduler_actions WHERE hook LIKE 'vitrin%' AND status = 'pending'" ),
];`;

test( 'network deactivation leaves every shop as it leaves the main one, and activation brings all back', async ( {
	at,
	page,
	shop,
	shopper,
	suggest,
} ) => {
	shop.ownMustUsePlugins();
	const early = join( shop.folder, 'mu-plugins/vitrin-early-search.php' );
	await at( SECOND, `Vitrin\\EarlySearch\\EarlyFile::install();` );
	await page.goto( NEWS );
	expect( existsSync( early ) ).toBe( true );
	expect( ( await at( SECOND, STATE ) ).jobs ).not.toEqual( [] );
	await shopper.logIn();

	await page.goto( '/wp-admin/network/plugins.php' );
	await page
		.getByRole( 'link', { name: 'Network Deactivate Vitrin' } )
		.click();
	await expect( page.getByText( 'Plugin deactivated.' ) ).toBeVisible();

	const second = await at( SECOND, STATE );
	expect( second ).toMatchObject( {
		hasOurHeader: false,
		isPriceHistoryPaused: true,
		jobs: [],
	} );
	expect( second.options ).toEqual( ( await at( MAIN, STATE ) ).options );
	expect( existsSync( early ) ).toBe( false );
	await at( SECOND, `change_product( 501, [ 'name' => 'Jasmine Tea' ] );` );

	await page.getByRole( 'link', { name: 'Network Activate Vitrin' } ).click();
	await expect( page.getByText( 'Plugin activated.' ) ).toBeVisible();

	await page.goto( '/second/shop/' );
	await expect( shopper.cartButton ).toBeVisible();
	await at( SECOND, WORK );
	expect( ( await suggest( SECOND, 'jasmine' ) ).names ).toEqual( [
		'Jasmine Tea',
	] );
} );

test( 'the shops are deactivated and deleted properly from a main site that has no WooCommerce', async ( {
	at,
} ) => {
	await at( MAIN, WITHOUT_WOOCOMMERCE );

	await at( MAIN, DEACTIVATE );
	expect( await at( SECOND, STATE ) ).toMatchObject( {
		hasOurHeader: false,
		isPriceHistoryPaused: true,
		jobs: [],
	} );

	await at( MAIN, `activate_plugin( ${ PLUGIN }, '', true );` );
	expect( await at( MAIN, tablesOf( 2 ) ) ).toContain( 'catalog' );
	await at( MAIN, `wpmu_delete_blog( 2, true );` );
	expect( await at( MAIN, tablesOf( 2 ) ) ).toEqual( [] );
	expect( await at( MAIN, tablesOf( 1 ) ) ).toContain( 'catalog' );
} );

test( 'a site that has activated Vitrin itself goes on without the network, until the plugin is deleted', async ( {
	at,
} ) => {
	await at(
		SECOND,
		`update_option( 'active_plugins', [ ${ PLUGIN }, ...get_option( 'active_plugins' ) ] );`
	);
	const stateOfSecond = () => at( MAIN, `switch_to_blog( 2 ); ${ STATE }` );

	await at( MAIN, DEACTIVATE );
	expect( await stateOfSecond() ).toMatchObject( {
		hasOurHeader: true,
		isPriceHistoryPaused: false,
	} );

	await at( MAIN, UNINSTALL );
	expect( await stateOfSecond() ).toMatchObject( {
		hasOurHeader: false,
		jobs: [],
	} );
} );

test( 'deleting the plugin removes the data of the sites that have asked for that', async ( {
	at,
} ) => {
	await at( SECOND, DELETE_DATA );
	await at( NEWS, DELETE_DATA );
	await at( MAIN, DEACTIVATE );

	await at( MAIN, UNINSTALL );

	expect( await at( MAIN, tablesOf( 2 ) ) ).toEqual( [] );
	expect( await at( MAIN, tablesOf( 3 ) ) ).toEqual( [] );
	expect( ( await at( SECOND, STATE ) ).options ).toEqual( [] );
	expect(
		await at( SECOND, `return wp_roles()->is_role( 'editor' );` )
	).toBe( true );
	expect( await at( MAIN, tablesOf( 1 ) ) ).toContain( 'prices' );
	expect( ( await at( MAIN, STATE ) ).options ).toContain(
		'vitrin_settings'
	);
} );

test( 'a new site has the content blocks at once, and the shop’s when it gets WooCommerce', async ( {
	at,
	page,
	suggest,
} ) => {
	const NEW = '/third/';
	await at(
		MAIN,
		`wpmu_create_blog( DOMAIN_CURRENT_SITE, $input, 'Third', 1, [ 'public' => 1, 'WPLANG' => '' ] );`,
		NEW
	);
	await page.goto(
		await at(
			NEW,
			`return get_permalink( wp_insert_post( wp_slash( [ 'post_type' => 'page', 'post_status' => 'publish', 'post_content' => $input ] ) ) );`,
			block( 'post-list' ) + block( 'product-grid' )
		)
	);
	await expect( page.locator( '.vitrin-post' ) ).toContainText( 'Hello' );
	await expect( page.locator( '.vitrin-card' ) ).toHaveCount( 0 );

	await at( NEW, `activate_plugin( 'woocommerce/woocommerce.php' );` );
	await at(
		NEW,
		`update_option( 'woocommerce_coming_soon', 'no' ); make_product( [ 'name' => 'Oak Stool' ] );`
	);
	await at( NEW, WORK );

	expect( ( await suggest( NEW, 'stool' ) ).names ).toEqual( [
		'Oak Stool',
	] );
	expect( ( await at( MAIN, tablesOf( 4 ) ) ).sort() ).toEqual(
		( await at( MAIN, tablesOf( 1 ) ) ).sort()
	);
} );

test( 'a site’s administrator gets the same storefront as the network’s, and can add no script', async ( {
	at,
} ) => {
	const owner = await at( SECOND, `return make_user( 'administrator' );` );
	const as = ( user, code ) =>
		at(
			SECOND,
			`wp_set_current_user( $input ); kses_init();
			$send = function ( $route, $body ) { $request = new WP_REST_Request( 'POST', "/vitrin/v1/$route" ); $request->set_header( 'content-type', 'application/json' ); $request->set_body( wp_json_encode( $body ) ); return rest_do_request( $request ); };
			${ code }`,
			user
		);
	const SET_UP = `$parts = array_keys( array_filter( Vitrin\\Setup\\OfferedParts::all(), fn( $part ) => ! $part->obstacle ) );
		$send( 'setup', [ 'restore' => $parts ] );
		$last = $wpdb->get_var( "SELECT MAX( ID ) FROM $wpdb->posts" );
		$send( 'setup', [ 'apply' => $parts ] );
		$posts = $wpdb->get_results( "SELECT post_name, post_content FROM $wpdb->posts WHERE ID > $last AND post_type <> 'revision'" );
		// WordPress's filter moves or drops the slash that ends a tag.
		return preg_replace( '#" ?/>#', '">', array_column( $posts, 'post_content', 'post_name' ) );`;
	const CONTAINER = `return $send( 'settings', [ 'tracking_container' => 'GTM-TEST123' ] )->get_data()['message'] ?? 'saved';`;

	const unfiltered = await as( 1, SET_UP );
	expect( Object.keys( unfiltered ) ).toContain( 'header' );
	expect( await as( owner, SET_UP ) ).toEqual( unfiltered );

	expect( await as( owner, CONTAINER ) ).toContain(
		'only the network’s administrator'
	);
	expect( await as( 1, CONTAINER ) ).toBe( 'saved' );
	expect( await as( owner, CONTAINER ) ).toBe( 'saved' );
} );

test( 'each shop has its own index on a cluster, which goes with the site or the plugin @opensearch', async ( {
	at,
	shop,
} ) => {
	const cluster = process.env.VITRIN_TEST_OPENSEARCH;
	const indexes = async () =>
		Object.values(
			await ( await fetch( `${ cluster }/vitrin-*/_alias` ) ).json()
		).flatMap( ( { aliases } ) => Object.keys( aliases ) );
	shop.plugin( `define( 'VITRIN_OPENSEARCH_URL', '${ cluster }' );` );
	const aliases = [];
	for ( const site of [ MAIN, SECOND ] ) {
		await at( site, `${ WORK } ${ WORK }` );
		aliases.push(
			await at(
				site,
				`return Vitrin\\OpenSearch\\ClusterState::alias();`
			)
		);
	}
	expect( ( await indexes() ).sort() ).toEqual( [ ...aliases ].sort() );

	await at( MAIN, `wpmu_delete_blog( 2, true );` );
	expect( await indexes() ).toEqual( [ aliases[ 0 ] ] );

	await at( MAIN, DEACTIVATE );
	await at( MAIN, UNINSTALL );
	expect( await indexes() ).toEqual( [] );
} );
