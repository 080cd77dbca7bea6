import { expect, refused, said, test } from './support';

const PARTS = 'header, footer, home, shop, product, checkout, wishlist';

/** The content of what the parts have made. */
const made = ( shop ) =>
	shop.php(
		`global $wpdb;
		return $wpdb->get_col( "SELECT post_content FROM $wpdb->posts JOIN $wpdb->postmeta ON post_id = ID WHERE meta_key = '_vitrin_setup' AND post_status = 'publish' ORDER BY post_type, post_name" );`
	);

async function statuses( wp ) {
	const { out } = await wp( 'vitrin setup list --format=json' );
	return Object.fromEntries(
		JSON.parse( out ).map( ( { name, status } ) => [ name, status ] )
	);
}

test( 'parts are restored, and applied as an administrator would get them', async ( {
	request,
	shop,
	wp,
} ) => {
	const shopPage = async () => ( await request.get( '/shop/' ) ).text();
	// What the owner has edited is kept by a restore, and the demo has edited some.
	await shop.php(
		`wp_set_current_user( 1 );
		$setup = Vitrin\\Plugin::subject( Vitrin\\Setup\\SetupSubject::class )->route;
		$ours  = get_posts( [ 'post_type' => [ 'page', 'wp_template', 'wp_template_part' ], 'meta_key' => '_vitrin_setup', 'numberposts' => -1, 'fields' => 'ids' ] );
		$setup->change( [], Vitrin\\Setup\\OfferedParts::NAMES );
		array_map( fn( $id ) => wp_delete_post( $id, true ), $ours );
		$setup->change( Vitrin\\Setup\\OfferedParts::NAMES, [] );`
	);
	const byAdministrator = await made( shop );
	expect( byAdministrator.length ).toBeGreaterThan( 10 );

	expect( await wp( 'vitrin setup restore --all' ) ).toEqual(
		said( `Success: Restored: ${ PARTS }.\n` )
	);
	expect( await made( shop ) ).toEqual( [] );
	expect( await shopPage() ).not.toContain( 'vitrin-card' );

	expect( await wp( 'vitrin setup apply Shop,footer' ) ).toEqual(
		said( 'Success: Applied: footer, shop.\n' )
	);
	expect( await statuses( wp ) ).toMatchObject( {
		header: 'not-applied',
		shop: 'applied',
	} );

	// A plugin that turns kses on, as setting a user without `unfiltered_html` does, and filters harder.
	shop.plugin(
		`add_action( 'wp_loaded', 'kses_init_filters' );
		add_filter( 'wp_kses_allowed_html', fn( $tags ) => defined( 'WP_CLI' ) ? [] : $tags );`
	);
	expect( await wp( 'vitrin setup apply --all' ) ).toEqual(
		said( /shop is applied already\.\nSuccess: Applied: header, home,/ )
	);
	expect( await made( shop ) ).toEqual( byAdministrator );
	expect( await shopPage() ).toContain( 'vitrin-card' );
} );

test( 'a wrong name or a change under way changes nothing, and a classic theme gets what it can have', async ( {
	shop,
	wp,
} ) => {
	const before = await made( shop );
	expect( await wp( 'vitrin setup restore shop basket' ) ).toEqual(
		refused( `Error: “basket” is not one of: ${ PARTS }.\n` )
	);
	expect( await wp( 'vitrin setup restore' ) ).toEqual(
		refused( /name the parts, or give --all/ )
	);
	await shop.php( `update_option( 'vitrin_setup.lock', time() );` );
	expect( await wp( 'vitrin setup restore shop' ) ).toEqual(
		refused( /being changed already/ )
	);
	expect( await made( shop ) ).toEqual( before );

	await shop.php(
		`delete_option( 'vitrin_setup.lock' ); switch_theme( 'twentytwentyone' );`
	);
	expect( await wp( 'vitrin setup apply --all' ) ).toMatchObject( {
		code: 0,
		err: expect.stringMatching( /^Warning: footer: .*classic/ ),
	} );
	expect( await statuses( wp ) ).toMatchObject( {
		header: 'applied',
		footer: 'unavailable',
		shop: 'applied',
	} );
} );
