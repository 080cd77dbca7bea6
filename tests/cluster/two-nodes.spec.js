import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/support';

const [ MANAGER, OTHER ] = JSON.parse( process.env.VITRIN_TEST_NODES ?? '[]' );
const WORK =
	'Vitrin\\Plugin::subject( Vitrin\\Indexing\\IndexingSubject::class )->indexer->work( INF );';

test.afterEach( ( { shop } ) => {
	for ( const file of readdirSync( shop.folder ).filter( ( name ) =>
		name.startsWith( 'plugin-' )
	) ) {
		rmSync( join( shop.folder, file ) );
	}
} );

test( 'a node is killed while shoppers filter and products are saved: no request fails, and the index ends equal to the database', async ( {
	shop,
	request,
} ) => {
	test.setTimeout( 400000 );
	// The node that will be killed is the one that is asked first.
	shop.plugin( `define( 'VITRIN_OPENSEARCH_URL', '${ OTHER.url }, ${ MANAGER.url }' );
		add_action( 'http_api_debug', fn( $reply, $context, $class, $args, $url ) => str_contains( $url, '_msearch' ) && ! is_wp_error( $reply ) && ! headers_sent() && header( 'X-Cluster: 1' ), 10, 5 );
		isset( $_GET['database'] ) && add_action( 'init', fn() => remove_all_filters( 'vitrin_catalog_engine' ) );` );
	await shop.php( WORK );
	const health = await (
		await fetch( `${ MANAGER.url }/_cluster/health?wait_for_status=green` )
	).json();
	expect( health.active_shards ).toBe( 2 * health.active_primary_shards );

	const list = async ( query ) => {
		const response = await request.get(
			`/shop/?${ query }&vitrin-part=browse`
		);
		const html = await response.text();
		expect( response.status() ).toBe( 200 );
		expect( html ).toContain( 'vitrin-card' );
		return { html, isCluster: 'x-cluster' in response.headers() };
	};
	const FILTERS = [
		'filter_color=red',
		'filter_size=small&orderby=price',
		'min_price=300&max_price=700&filter_stock_status=instock',
	];
	const untilCluster = () =>
		expect
			.poll(
				async () => (
					await shop.php( WORK ),
					( await list( FILTERS[ 0 ] ) ).isCluster
				 ),
				{ timeout: 200000, intervals: [ 3000 ] }
			)
			.toBe( true );
	await untilCluster();

	let isSaving = true;
	const shoppers = FILTERS.map( async ( query ) => {
		while ( isSaving ) {
			await list( query );
		}
	} );
	for ( let round = 1; round <= 10; round++ ) {
		if ( round === 4 ) {
			process.kill( -OTHER.pid, 'SIGKILL' );
		}
		await shop.php(
			`$id = id_of( sprintf( 'VT-%06d', $input ) );
			$input % 3 ? change_product( wc_get_product( $id )->get_children()[0] ?? $id, [ 'regular_price' => 300 + $input ] ) : wp_delete_post( $id, true );`,
			round
		);
	}
	isSaving = false;
	await Promise.all( shoppers );

	await untilCluster();
	const [ theirs, ours ] = await shop.php(
		`$client = new Vitrin\\OpenSearch\\ClusterClient( Vitrin\\OpenSearch\\Connection::current(), 30 );
		return [ ( new Vitrin\\OpenSearch\\ClusterIndexes( $client ) )->totals(), ( new Vitrin\\OpenSearch\\ClusterRows() )->totals() ];`
	);
	expect( theirs ).toEqual( ours );
	const ids = ( { html } ) => html.match( /data-product-id="\d+"/g );
	expect( ids( await list( FILTERS[ 2 ] ) ) ).toEqual(
		ids( await list( `${ FILTERS[ 2 ] }&database` ) )
	);
} );
