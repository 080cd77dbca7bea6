import assert from 'node:assert/strict';
import { barePages, interleave, php, verdict } from './measure.mjs';

const MANY = Number( process.env.VITRIN_REVIEWS ) || 5000;

// Straight into the tables, since WooCommerce would count the reviews again after each one.
const [ few, many ] = [ 6, MANY ].map( ( count ) =>
	php(
		`global $wpdb;
		$id = make_product( [ 'name' => "Bench reviews $input" ] );
		$wpdb->query( 'START TRANSACTION' );
		for ( $index = 0; $index < $input; $index++ ) {
			$date = gmdate( 'Y-m-d H:i:s', 1700000000 + 3600 * $index );
			$wpdb->insert( $wpdb->comments, [ 'comment_post_ID' => $id, 'comment_type' => 'review', 'comment_author' => 'Bench', 'comment_content' => str_repeat( 'A generated review. ', 15 ), 'comment_date' => $date, 'comment_date_gmt' => $date ] );
			$wpdb->query( $wpdb->prepare( "INSERT INTO $wpdb->commentmeta ( comment_id, meta_key, meta_value ) VALUES ( %d, 'rating', %d ), ( %d, 'verified', 1 )", $wpdb->insert_id, 1 + $index % 5, $wpdb->insert_id ) );
		}
		$wpdb->query( 'COMMIT' );
		$wpdb->query( "ANALYZE TABLE $wpdb->comments, $wpdb->commentmeta" );
		wp_update_comment_count( $id );
		return $id;`,
		count
	)
);

const markup = ( name, productId ) =>
	`<!-- wp:vitrin/${ name } {"productId":${ productId }} /-->`;
// The reviews tab is WooCommerce's own template.
const [ empty, oursFew, ours, theirs ] = barePages( [
	'<p>Nothing</p>',
	markup( 'reviews', few ),
	markup( 'reviews', many ),
	markup( 'product-tabs', many ),
] );

const results = await interleave( {
	empty,
	'Vitrin, 6 reviews': oursFew,
	'Vitrin, first page': ours,
	'Vitrin, one rating': `${ ours }?review-stars=2`,
	'Vitrin, lowest first, last full page': `${ ours }?review-order=lowest&review-page=${ Math.floor( MANY / 6 ) }`,
} );
const peer = ( name ) =>
	interleave( { [ name ]: theirs }, { rounds: 3, warmUp: 1 } );
Object.assign( results, await peer( 'WooCommerce, as installed' ) );
php( `update_option( 'page_comments', '1' );` );
Object.assign( results, await peer( 'WooCommerce, 50 to a page' ) );

const { empty: base, ...pages } = results;
console.log(
	`\nReviews of a product that has ${ MANY.toLocaleString( 'en' ) }, over a page without them (${ Math.round( base.ms ) } ms)`
);
console.table(
	Object.fromEntries(
		Object.entries( pages ).map( ( [ name, { ms, queries, html } ] ) => {
			const shown = html.match( /id="li-comment-/g )?.length;
			assert.ok(
				name.startsWith( 'Vitrin' ) ? shown === 6 : shown > 0,
				name
			);
			return [
				name,
				{
					'added ms': Number( ( ms - base.ms ).toFixed( 1 ) ),
					'added queries': queries - base.queries,
					'added KB': Math.round(
						( html.length - base.html.length ) / 1000
					),
				},
			];
		} )
	)
);
console.log(
	`The first page is quicker than WooCommerce's paged one: ${ verdict( pages[ 'Vitrin, first page' ].ms < pages[ 'WooCommerce, 50 to a page' ].ms ) }`
);
