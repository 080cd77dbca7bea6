import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, php, verdict } from './measure.mjs';

const FOLDER = join( process.env.VITRIN_SITE, 'wp-content/database' );

// Two routes: one that does nothing, and one that makes every count and option of the filters as the block does.
// They stand beside the Store API's, for which WooCommerce starts less than for other routes.
// With `?peer`, the shop has WooCommerce's own blocks. Under WP_DEBUG, as here, WooCommerce caches no counts.
writeFileSync(
	join( FOLDER, 'plugin-filters.php' ),
	`<?php
add_action( 'rest_api_init', function () {
	$add = fn( $path, $callback ) => register_rest_route( 'wc/store/bench', $path, [ 'callback' => $callback, 'permission_callback' => '__return_true' ] );
	$add( '/empty', fn() => [] );
	$add( '/counts', function () {
		$panel = new Vitrin\\Archive\\FilterPanel( Vitrin\\Plugin::subject( Vitrin\\Archive\\ArchiveSubject::class )->listings->current(), [ 'categories', 'tags', 'attribute:color', 'attribute:size', 'price', 'stock', 'rating' ] );
		return [ 'total' => $panel->listing->total(), 'groups' => count( $panel->groups ), 'peak' => memory_get_peak_usage() ];
	} );
} );
if ( isset( $_GET['peer'] ) ) {
	// WooCommerce 10.9's price filter ends in a fatal error when it has to add the standard tax, so it gets the same range without.
	add_filter( 'pre_option_woocommerce_tax_display_shop', fn() => 'excl' );
	foreach ( array_intersect_key( $_GET, [ 'min_price' => 1, 'max_price' => 1 ] ) as $name => $price ) {
		$_GET[ $name ] = (string) ( $price * 0.8 );
	}
	add_filter( 'get_block_templates', fn( $templates ) => array_map( function ( $template ) {
		$template = clone $template;
		$template->content = 'archive-product' === $template->slug ? get_option( 'bench_peer_archive' ) : $template->content;
		return $template;
	}, $templates ), 99 );
}`
);

const [ color, size ] = php(
	`return array_map( 'wc_attribute_taxonomy_id_by_name', [ 'color', 'size' ] );`
);
const filter = ( name, attributes = {}, inner = 'checkbox-list' ) =>
	`<!-- wp:woocommerce/product-filter-${ name } ${ JSON.stringify( { showCounts: true, ...attributes } ) } --><div><!-- wp:woocommerce/product-filter-${ inner } --><div></div><!-- /wp:woocommerce/product-filter-${ inner } --></div><!-- /wp:woocommerce/product-filter-${ name } -->`;

php(
	`$own = file_get_contents( WC_ABSPATH . 'templates/templates/blockified/archive-product.html' );
	update_option( 'bench_peer_archive', preg_replace( '/<!-- wp:woocommerce\\/product-collection /', $input . '$0', $own, 1 ), false );
	update_option( 'woocommerce_catalog_rows', 6 );
	update_option( 'woocommerce_catalog_columns', 4 );`,
	`<!-- wp:woocommerce/product-filters --><div>${ [
		filter( 'taxonomy', { taxonomy: 'product_cat' } ),
		filter( 'taxonomy', { taxonomy: 'product_tag' } ),
		filter( 'attribute', { attributeId: color } ),
		filter( 'attribute', { attributeId: size } ),
		filter( 'price', {}, 'price-slider' ),
		filter( 'status' ),
		filter( 'rating' ),
	].join( '' ) }</div><!-- /wp:woocommerce/product-filters -->`
);

const FACETS =
	'calculate_price_range=true&calculate_stock_status_counts=true&calculate_rating_counts=true&calculate_taxonomy_counts[]=product_cat&calculate_taxonomy_counts[]=product_tag' +
	[ 'pa_color', 'pa_size' ]
		.map(
			( name, at ) =>
				`&calculate_attribute_counts[${ at }][taxonomy]=${ name }&calculate_attribute_counts[${ at }][query_type]=or`
		)
		.join( '' );
const RED = 'attributes[0][attribute]=pa_color&attributes[0][slug][]=red';

const NARROW = 'a small category';

// Each as an address, and as the Store API's parameters.
const CASES = {
	'no filter': [ '', '' ],
	red: [ 'filter_color=red&query_type_color=or', RED ],
	'red, in stock, 300 to 700': [
		'filter_color=red&query_type_color=or&filter_stock_status=instock&min_price=300&max_price=700',
		`${ RED }&stock_status[]=instock&min_price=30000&max_price=70000`,
	],
	// The peer's best case: it counts only within what matches, and this is a few simple products.
	[ NARROW ]: [ 'categories=home', 'category=home' ],
};

const isLarge = Number( process.env.VITRIN_PRODUCTS ) > 10000;
const ratio = ( ours, theirs ) => Number( ( ours / theirs ).toFixed( 3 ) );
const counts = {};
const clicks = {};

for ( const [ name, [ address, store ] ] of Object.entries( CASES ) ) {
	// Ours is a small difference between two requests, so it needs many rounds. The peer's are too slow for that.
	const { empty, ours } = await interleave(
		{
			empty: '/wp-json/wc/store/bench/empty',
			ours: `/wp-json/wc/store/bench/counts?${ address }`,
		},
		{ rounds: 41 }
	);
	const { idle, theirs, click, page } = await interleave(
		{
			idle: '/wp-json/wc/store/bench/empty',
			theirs: `/wp-json/wc/store/v1/products/collection-data?${ FACETS }&${ store }`,
			click: `/shop/?${ address }&vitrin-part=browse`,
			page: `/shop/?peer&${ address }`,
		},
		{ rounds: isLarge ? 3 : 11, warmUp: 1 }
	);
	const { total, groups, peak } = JSON.parse(
		ours.html.split( '<!--' )[ 0 ]
	);
	const cards = Math.min( 24, total );
	assert.ok( total > ( name === NARROW ? 5 : 100 ) );
	assert.equal( groups, 7 );
	assert.match( theirs.html, /"stock_status_counts":\[\{/ );
	assert.equal( click.html.match( /<li class="vitrin-card/g ).length, cards );
	assert.equal(
		page.html.match( /<li class="wc-block-product /g ).length,
		cards
	);
	assert.match( page.html, /wc-block-product-filter-checkbox-list__count/ );

	assert.ok( ours.ms > empty.ms && theirs.ms > idle.ms );
	const share = ratio( ours.ms - empty.ms, theirs.ms - idle.ms );
	counts[ name ] = {
		'Vitrin ms': Number( ( ours.ms - empty.ms ).toFixed( 1 ) ),
		'in empty routes': ratio( ours.ms - empty.ms, empty.ms ),
		'peak MB': Math.round( peak / 2 ** 20 ),
		'Store API ms': Math.round( theirs.ms - idle.ms ),
		ratio: share,
		target: verdict( share <= ( name === NARROW ? 1 / 3 : 0.05 ) ),
	};
	clicks[ name ] = {
		'Vitrin ms': Math.round( click.ms ),
		'WooCommerce ms': Math.round( page.ms ),
		ratio: ratio( click.ms, page.ms ),
		target: verdict( click.ms / page.ms <= ( isLarge ? 0.15 : 0.3 ) ),
	};
}

console.log(
	'\nAll counts, above an empty REST route (target: a ratio of at most 0.05, or a third for the small category)'
);
console.table( counts );
console.log(
	'\nA filter click, against WooCommerce’s own filtered page (target: at most 0.3, or 0.15 at 100,000 products)'
);
console.table( clicks );
