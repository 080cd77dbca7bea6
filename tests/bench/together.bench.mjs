import assert from 'node:assert/strict';
import { php, verdict } from './measure.mjs';

const ORDERS = Number( process.env.VITRIN_ORDERS ) || 100000;

const inStorage = ( storage, code, input ) =>
	php(
		`global $wpdb;
		require_once Vitrin\\DIR . '/tests/support/orders.php';
		add_filter( 'pre_option_woocommerce_custom_orders_table_enabled', fn() => '${ storage === 'HPOS' ? 'yes' : 'no' }' );
		${ code }`,
		input
	);

// An order has one to five products, and a few products are in most orders. Every tenth order has the two newest
// products, one in twenty has failed, and one in 10,000 has 1,000 lines.
const WRITE = `wc_get_container()->get( Automattic\\WooCommerce\\Internal\\DataStores\\Orders\\DataSynchronizer::class )->create_database_tables();
	$ids = array_map( 'intval', $wpdb->get_col( "SELECT ID FROM $wpdb->posts WHERE post_type = 'product' AND post_status = 'publish' ORDER BY ID" ) );
	mt_srand( 1 );
	$some   = fn( $count ) => array_map( fn() => $ids[ (int) ( ( count( $ids ) - 1 ) * ( mt_rand() / mt_getrandmax() ) ** 3 ) ], range( 1, $count ) );
	$basket = fn( $at ) => 1 === $at % 10000 ? $some( 1000 ) : [ ...$some( mt_rand( 1, 5 ) ), ...( $at % 10 ? [] : array_slice( $ids, -2 ) ) ];
	foreach ( array_chunk( range( 1, $input ), 500 ) as $number => $chunk ) {
		write_orders( array_map( $basket, $chunk ), 19 === $number % 20 ? 'failed' : 'completed' );
	}
	$wpdb->query( "ANALYZE TABLE $wpdb->posts, {$wpdb->prefix}wc_orders, {$wpdb->prefix}woocommerce_order_items, {$wpdb->prefix}woocommerce_order_itemmeta" );
	return array_slice( $ids, -2 );`;

// All the steps run in one process, which is harder on memory than a job each.
const LEARN = `ini_set( 'memory_limit', '256M' );
	$before = memory_get_usage();
	$start  = microtime( true );
	do_action( Vitrin\\BoughtTogether\\LearningJobs::DAILY );
	$steps = run_learning_jobs();
	return [
		'seconds' => round( microtime( true ) - $start, 1 ),
		'steps' => $steps,
		'peak MB' => round( memory_get_peak_usage( true ) / 2 ** 20 ),
		'of which WordPress' => round( $before / 2 ** 20 ),
		'first' => get_post_meta( $input[0], Vitrin\\BoughtTogether\\CompanionLists::LEARNT, true )[0] ?? 0,
	];`;

// The second storage starts from no orders too.
const CLEAN = `foreach ( [ 'woocommerce_order_itemmeta', 'woocommerce_order_items', 'wc_orders', 'vitrin_baskets' ] as $table ) {
		$wpdb->query( "TRUNCATE TABLE $wpdb->prefix$table" );
	}
	$wpdb->query( "DELETE FROM $wpdb->posts WHERE post_type LIKE 'shop_order%'" );
	delete_post_meta_by_key( Vitrin\\BoughtTogether\\CompanionLists::LEARNT );`;

const rows = {};
for ( const storage of [ 'HPOS', 'posts' ] ) {
	const pair = inStorage( storage, WRITE, ORDERS );
	for ( const pass of [ 'first pass', 'daily pass' ] ) {
		const { first, ...cost } = inStorage( storage, LEARN, pair );
		assert.equal( first, pair[ 1 ] );
		rows[ `${ storage }, ${ pass }` ] = {
			...cost,
			target: verdict( cost[ 'peak MB' ] <= 256 ),
		};
	}
	inStorage( storage, CLEAN );
}

console.log(
	`\nLearning what is bought together from ${ ORDERS } orders (target: fits in 256 MB)`
);
console.table( rows );
