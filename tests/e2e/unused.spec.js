import { expect, test } from './support';

test( 'a request with no block of Vitrin makes no query of Vitrin’s', async ( {
	shop,
	request,
} ) => {
	const page = await shop.page( '<p>An ordinary page.</p>' );
	shop.plugin( `
		// Leaves every page to the theme's and WooCommerce's own templates.
		isset( $_GET['own'] ) && add_action( 'pre_get_posts', fn( $query ) =>
			array_intersect( (array) $query->get( 'post_type' ), [ 'wp_template', 'wp_template_part' ] ) && $query->set( 'post__in', [ 0 ] ) );
		$ours = new ArrayObject();
		add_filter( 'query', function ( $sql ) use ( $ours ) {
			if ( preg_grep( '/^Vitrin\\\\\\\\/', array_column( debug_backtrace( DEBUG_BACKTRACE_IGNORE_ARGS ), 'class' ) ) ) {
				$ours[] = $sql;
			}
			return $sql;
		} );
		add_action( 'shutdown', fn() => print 'QUERIES' . json_encode( (array) $ours ), PHP_INT_MAX );` );

	// The first request may fill caches.
	const queriesOf = async ( path, shows, options ) => {
		await request.fetch( path, options );
		const answer = await request.fetch( path, options );
		const [ body, queries ] = ( await answer.text() ).split( 'QUERIES' );
		expect( body ).toContain( shows );
		return JSON.parse( queries );
	};

	expect( {
		page: await queriesOf( `${ page }?own`, 'An ordinary page.' ),
		rest: await queriesOf( '/wp-json/wp/v2/tags?include=0', '[]' ),
		heartbeat: await queriesOf( '/wp-admin/admin-ajax.php', 'server_time', {
			method: 'POST',
			form: { action: 'heartbeat' },
		} ),
		fragments: await queriesOf(
			'/?wc-ajax=get_refreshed_fragments',
			'cart_hash'
		),
	} ).toEqual( { page: [], rest: [], heartbeat: [], fragments: [] } );
	expect( await queriesOf( '/shop/', 'vitrin-card' ) ).not.toEqual( [] );
} );

test( 'a theme finds the blocks registered at the usual priority of init', async ( {
	shop,
	request,
} ) => {
	shop.plugin( `add_action( 'setup_theme', fn() => add_action( 'init', fn() =>
		exit( json_encode( WP_Block_Type_Registry::get_instance()->is_registered( 'vitrin/product-grid' ) ) ) ) );` );

	expect( await ( await request.get( '/' ) ).json() ).toBe( true );
} );
