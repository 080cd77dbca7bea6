import { readFileSync } from 'node:fs';
import { expect, test } from './support';

const ODD = JSON.parse(
	readFileSync( 'tests/fixtures/odd-values.json', 'utf8' )
);
const ROUNDS = Number( process.env.VITRIN_ROUNDS ) || 1;

/** Each target is a method, an address, a fair value for each parameter, and how many requests it gets. */
const targets = ( id ) => [
	[
		'GET',
		'/wp-json/vitrin/v1/search',
		{ query: 'secret wool', category: '' },
		24,
	],
	[ 'GET', '/wp-json/vitrin/v1/products/{id}/quick-view', { id }, 16 ],
	[
		'GET',
		'/wp-json/vitrin/v1/products/{id}/variations/{variation}',
		{ id, variation: id + 1 },
		16,
	],
	[ 'GET', '/wp-json/vitrin/v1/wishlist/cards', { ids: id }, 16 ],
	[ 'JSON', '/wp-json/vitrin/v1/wishlist', { add: [ id ], remove: [] }, 12 ],
	[ 'JSON', '/wp-json/vitrin/v1/wishlist/import', { from: 1 }, 2 ],
	[
		'JSON',
		'/wp-json/vitrin/v1/settings',
		{
			search_synonyms: 'a, b',
			new_badge_days: 3,
			tracking_data_layer: 'a',
			tracking_container: '',
		},
		16,
	],
	[ 'JSON', '/wp-json/vitrin/v1/setup', { apply: [], restore: [] }, 8 ],
	[ 'JSON', '/wp-json/vitrin/v1/search-index', { restart: false }, 4 ],
	[
		'JSON',
		'/wp-json/wc/store/v1/cart/extensions?vitrin=1&namespace=vitrin',
		{ 'data.restore': 'key' },
		8,
	],
	[ 'POST', '/?wc-ajax=goya_product_ajax', { product_id: id }, 10 ],
	[
		'GET',
		'/wp-admin/admin-ajax.php?action=goya_search_products_ajax',
		{ query: 'wool', category_slug: '' },
		10,
	],
	[
		'POST',
		'/wp-admin/admin-ajax.php?action=goya_blog_ajax',
		{ page: 1, category_id: '', blog_style: '' },
		10,
	],
	[
		'POST',
		'/wp-admin/admin-ajax.php?action=goya_portfolio_ajax',
		{
			page: 1,
			columns: 3,
			animation: '',
			style: '',
			count: 6,
			category: '',
			keyword: '',
		},
		14,
	],
	[
		'POST',
		'/wp-admin/admin-ajax.php?action=yith_wcwl_update_wishlist_count',
		{ count: 1 },
		2,
	],
	[ 'GET', '/?wc-ajax=vitrin_tracking', { ids: id }, 12 ],
	[ 'GET', '/?wc-ajax=vitrin_login_form', { 'has-jquery': 1 }, 2 ],
	[
		'GET',
		'/shop/',
		{
			'vitrin-part': 'browse',
			filter_color: 'red',
			query_type_color: 'or',
			min_price: 1,
			max_price: 900,
			filter_stock_status: 'instock',
			rating_filter: 5,
			categories: '',
			tags: '',
			brands: '',
			orderby: 'price',
			on_sale: 1,
		},
		30,
	],
	[
		'GET',
		'/?post_type=product&vitrin-part=browse',
		{ s: 'wool', orderby: 'date' },
		8,
	],
	[
		'GET',
		'/product/hoodie/',
		{
			attribute_pa_color: 'red',
			attribute_logo: 'No',
			'vitrin-part': '',
			'vitrin-part-preview': '',
			'vitrin-preview': '',
		},
		6,
	],
	[
		'POST',
		'/product/hoodie/?vitrin-form=1',
		{
			'add-to-cart': id,
			'vitrin-form': 1,
			'vitrin-background': 1,
			variation_id: 0,
			attribute_pa_color: 'red',
			attribute_logo: 'No',
			quantity: 1,
		},
		14,
	],
];

/** Park and Miller's generator, so that a seed always gives the same requests. */
function picker( seed ) {
	let state = seed;
	return ( choices ) =>
		choices[ ( state = ( state * 48271 ) % 2147483647 ) % choices.length ];
}

const encode = ( name, value ) =>
	value && typeof value === 'object'
		? Object.entries( value ).flatMap( ( [ key, inner ] ) =>
				encode( `${ name }[${ key }]`, inner )
			)
		: [ [ name, String( value ?? '' ) ] ];

function describe( [ method, address, fair ], pick, values ) {
	const names = Object.keys( fair );
	const params = {
		...fair,
		[ pick( names ) ]: pick( values ),
		...( pick( [ true, false ] ) && { [ pick( names ) ]: pick( values ) } ),
	};
	const path = address.replace( /\{(\w+)\}/g, ( mark, name ) =>
		encodeURIComponent( params[ name ] )
	);
	const query = new URLSearchParams(
		Object.entries( params ).flatMap( ( pair ) => encode( ...pair ) )
	).toString();

	return {
		GET: [ path + ( path.includes( '?' ) ? '&' : '?' ) + query, {} ],
		POST: [
			path,
			{
				method,
				data: query,
				headers: {
					'Content-Type': 'application/x-www-form-urlencoded',
				},
			},
		],
		JSON: [
			path,
			{
				method: 'POST',
				data:
					'data.restore' in params
						? { data: { restore: params[ 'data.restore' ] } }
						: params,
			},
		],
	}[ method ];
}

test( 'every route and ajax action is among the targets', async ( {
	shop,
} ) => {
	const names = await shop.php(
		`$actions = preg_filter( '/^(wp_ajax_nopriv|wp_ajax|wc_ajax)_(?=vitrin|goya|yith)/', '', array_keys( $GLOBALS['wp_filter'] ) );
		return [ ...$actions, ...preg_replace( '/\\(\\?P<(\\w+)>.*?\\)/', '{$1}', array_keys( rest_get_server()->get_routes( 'vitrin/v1' ) ) ) ];`
	);

	expect( names.length ).toBeGreaterThan( 15 );
	expect(
		names.filter( ( name ) => ! targets( 1 ).join().includes( name ) )
	).toEqual( [] );
} );

for ( const user of [ 'guest', 'admin' ] ) {
	test( `odd input from ${ user } gives no notice, no 500 and no markup, and a guest nothing private`, async ( {
		page,
		shop,
		shopper,
	} ) => {
		test.setTimeout( ROUNDS * 240000 );
		const [ id, secrets ] = await shop.php(
			`return [ id_of( 'woo-hoodie' ), make_secrets() ];`
		);
		const values = [
			...ODD,
			...secrets,
			secrets,
			secrets.join(),
			'x'.repeat( 5000 ),
			'secret-draft',
		];
		const pick = picker(
			1 + Number( process.env.VITRIN_SEED ?? 0 ) + user.length
		);
		const headers = {};
		if ( user === 'admin' ) {
			await shopper.logIn();
			headers[ 'X-WP-Nonce' ] = await (
				await page.request.get(
					'/wp-admin/admin-ajax.php?action=rest-nonce'
				)
			).text();
		}
		headers.Nonce = (
			await page.request.get( '/wp-json/wc/store/v1/cart', { headers } )
		).headers().nonce;

		const faults = [];
		// The routes that write turn a guest away at the door, so they are the administrator's share.
		for ( const target of targets( id ) ) {
			const count =
				( target[ 0 ] === 'JSON' ) === ( user === 'admin' )
					? ROUNDS * target[ 3 ]
					: 1;
			for ( let turn = 0; turn < count; turn++ ) {
				const [ url, options ] = describe( target, pick, values );
				const response = await page.request.fetch( url, {
					...options,
					headers: { ...headers, ...options.headers },
					maxRedirects: 0,
				} );
				const body = await response.text();
				// In JSON, what is shown as HTML is under these names. The rest is shown as text.
				const html = response
					.headers()
					[ 'content-type' ]?.includes( 'json' )
					? [
							...body.matchAll(
								/"(?:html|crossSells)":("(?:[^"\\]|\\.)*")/g
							),
						]
							.map( ( match ) => JSON.parse( match[ 1 ] ) )
							.join()
					: body;
				const fault =
					( response.status() >= 500 && response.status() ) ||
					shop.takeLog() ||
					( user === 'guest' &&
						/Secret wool|secret-(private|pending|trash|publish)/.test(
							body
						) &&
						'private' ) ||
					( /fuzz/.test( html ) &&
						( await page.evaluate(
							( source ) =>
								!! new window.DOMParser()
									.parseFromString( source, 'text/html' )
									.querySelector(
										'fuzz, [onfuzz], [href^="javascript:alert"]'
									),
							html
						) ) &&
						'markup' );
				if ( fault ) {
					faults.push(
						`${ url } ${ JSON.stringify( options.data ) }`.slice(
							0,
							400
						) + ` → ${ fault } ${ shop.takeLog() }`.slice( 0, 600 )
					);
				}
			}
		}
		expect( faults ).toEqual( [] );
	} );
}
