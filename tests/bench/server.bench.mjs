import assert from 'node:assert/strict';
import { interleave, php, verdict } from './measure.mjs';
import './sides.mjs';

const ROUNDS = Number( process.env.VITRIN_ROUNDS ) || 61;

const ordinaryPage = php(
	`return wp_make_link_relative( get_permalink( get_page_by_path( 'bench-ordinary' ) ?? wp_insert_post( [
		'post_type' => 'page', 'post_name' => 'bench-ordinary', 'post_title' => 'Ordinary', 'post_status' => 'publish',
		'post_content' => '<!-- wp:paragraph --><p>An ordinary page.</p><!-- /wp:paragraph -->',
	] ) ) );`
);

const count = ( html, pattern ) => html.match( pattern )?.length ?? 0;

/** Measures a request on one of Vitrin's sides and on the peer's, which must both answer with what it `shows`. */
async function compare( side, { shows, target, rounds = ROUNDS, ...request } ) {
	const on = ( name ) => ( { ...request, headers: { 'X-Side': name } } );
	const { ours, peer } = await interleave(
		{ ours: on( side ), peer: on( 'peer' ) },
		{ rounds }
	);
	assert.match( ours.html, shows );
	assert.match( peer.html, shows );
	assert.equal( ours.html.includes( 'wp-block-vitrin' ), side === 'usual' );
	assert.doesNotMatch( peer.html, /wp-block-vitrin|plugins\/vitrin/ );
	if ( request.path === '/shop/' ) {
		assert.equal( count( ours.html, /class="vitrin-card[ "]/g ), 24 );
		assert.equal( count( peer.html, /class="wc-block-product /g ), 24 );
	}

	return {
		ms: Number( ours.ms.toFixed( 1 ) ),
		'ms without': Number( peer.ms.toFixed( 1 ) ),
		ratio: Number( ( ours.ms / peer.ms ).toFixed( 3 ) ),
		'more CPU, ms': Number( ( ours.cpu - peer.cpu ).toFixed( 1 ) ),
		queries: ours.queries,
		'queries without': peer.queries,
		target: target ? verdict( ours.ms / peer.ms <= target ) : '',
	};
}

const whole = ( request ) =>
	compare( 'usual', { ...request, rounds: Math.ceil( ROUNDS / 2 ) } );
console.log(
	"\nWhole pages, beside WooCommerce's own templates without Vitrin (target for the shop: 0.7)"
);
console.table( {
	Shop: await whole( { path: '/shop/', shows: /<footer/, target: 0.7 } ),
	Product: await whole( {
		path: '/product/harbour-parka/',
		shows: /name="add-to-cart"/,
	} ),
	// The home page's content is Vitrin's blocks, so the peer prints little more than a header and a footer.
	Home: await whole( { path: '/', shows: /<footer/ } ),
} );

const unused = ( request ) => compare( 'unused', { ...request, target: 1.03 } );
console.log(
	'\nRequests with no block of Vitrin, with it active and without (target: 1.03)'
);
console.table( {
	'A page': await unused( { path: ordinaryPage, shows: /An ordinary page/ } ),
	REST: await unused( {
		path: '/wp-json/wp/v2/tags?include=0',
		shows: /^\[\]/,
	} ),
	Heartbeat: await unused( {
		path: '/wp-admin/admin-ajax.php',
		method: 'POST',
		body: new URLSearchParams( { action: 'heartbeat' } ),
		shows: /server_time/,
	} ),
	'wc-ajax': await unused( {
		path: '/?wc-ajax=get_refreshed_fragments',
		method: 'POST',
		shows: /cart_hash/,
	} ),
} );
