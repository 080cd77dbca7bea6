import { readFileSync } from 'node:fs';
import { expect, test } from './support';

const ODD = JSON.parse(
	readFileSync( 'tests/fixtures/odd-values.json', 'utf8' )
);
const ROUNDS = Number( process.env.VITRIN_ROUNDS ) || 1;

/**
 * The pages and ajax actions. REST routes are in RouteFuzzTest.php. Each has a fair value for each parameter,
 * what the answer to those has in it, and how many odd requests it gets.
 */
const targets = ( id ) => [
	{
		method: 'POST',
		address: '/?wc-ajax=goya_product_ajax',
		fair: { product_id: id },
		shows: 'vitrin-buy',
		count: 10,
	},
	{
		address: '/wp-admin/admin-ajax.php?action=goya_search_products_ajax',
		fair: { query: 'red wool', category_slug: '' },
		shows: 'Red Wool Sweater',
		count: 10,
	},
	{
		method: 'POST',
		address: '/wp-admin/admin-ajax.php?action=goya_blog_ajax',
		fair: { page: 1, category_id: '', blog_style: '' },
		shows: 'vitrin-post',
		count: 10,
	},
	{
		method: 'POST',
		address: '/wp-admin/admin-ajax.php?action=goya_portfolio_ajax',
		fair: {
			page: 1,
			columns: 3,
			animation: '',
			style: '',
			count: 6,
			category: '',
			keyword: '',
		},
		shows: 'vitrin-post',
		count: 14,
	},
	{
		method: 'POST',
		address:
			'/wp-admin/admin-ajax.php?action=yith_wcwl_update_wishlist_count',
		fair: { count: 1 },
		shows: '{"count":0}',
		count: 2,
	},
	{
		address: '/',
		fair: { 'vitrin-compare': id },
		shows: 'vitrin-compare__table',
		count: 10,
	},
	{
		method: 'POST',
		address: `/?vitrin-alert=stop-${ '0'.repeat( 32 ) }`,
		fair: { button: 'all' },
		shows: 'This alert has ended',
		count: 4,
	},
	{
		address: '/?wc-ajax=vitrin_tracking',
		fair: { ids: id },
		shows: 'Hoodie',
		count: 12,
	},
	{
		address: '/?wc-ajax=vitrin_login_form',
		fair: { 'has-jquery': 1 },
		shows: 'woocommerce-login-nonce',
		count: 2,
	},
	{
		address: '/?wc-ajax=vitrin_cross_sells',
		fair: { ids: id },
		shows: '"html":',
		count: 1,
	},
	{
		address: '/shop/',
		fair: {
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
		shows: 'vitrin-toolbar',
		count: 30,
	},
	{
		address: '/?post_type=product&vitrin-part=browse',
		fair: { s: 'wool', orderby: 'date' },
		shows: 'Wool',
		count: 8,
	},
	{
		address: '/product/hoodie/',
		fair: {
			attribute_pa_color: 'red',
			attribute_logo: 'No',
			'vitrin-part': '',
			'vitrin-part-preview': '',
			'vitrin-preview': '',
			'vitrin-campaign': 1,
		},
		shows: 'vitrin-buy',
		count: 6,
	},
	{
		address: '/product/harbour-parka/?vitrin-part=reviews',
		fair: {
			'review-stars': 5,
			'review-order': 'lowest',
			'review-page': 1,
			'review-id': '',
			'review-sent': 'held',
		},
		shows: 'vitrin-reviews__list',
		count: 10,
	},
	// A review with no text is refused, on a page that has the form as it was filled in.
	{
		method: 'POST',
		address: `/wp-comments-post.php?vitrin-review=${ id }`,
		fair: {
			comment_post_ID: id,
			rating: 4,
			author: 'Test reviewer',
			email: 'reviewer@example.com',
			redirect_to: '/product/hoodie/',
		},
		shows: 'Your review has not been sent',
		count: 8,
	},
	{
		method: 'POST',
		address: '/product/hoodie/?vitrin-form=1',
		fair: {
			'add-to-cart': id,
			'vitrin-form': 1,
			'vitrin-background': 1,
			variation_id: 0,
			attribute_pa_color: 'red',
			attribute_logo: 'No',
			quantity: 1,
		},
		shows: '"added":true',
		count: 14,
	},
	{
		method: 'POST',
		address: '/product/hoodie/?together',
		fair: {
			'vitrin-background': 1,
			[ `vitrin-together[${ id }][add]` ]: 1,
			[ `vitrin-together[${ id }][quantity]` ]: 1,
			[ `vitrin-together[${ id }][attribute_pa_color]` ]: 'red',
			[ `vitrin-together[${ id }][attribute_logo]` ]: 'No',
		},
		shows: '"notices":[',
		count: 8,
	},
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

function send( { request }, { method = 'GET', address }, params ) {
	const query = new URLSearchParams(
		Object.entries( params ).flatMap( ( pair ) => encode( ...pair ) )
	).toString();

	return method === 'GET'
		? request.get(
				address + ( address.includes( '?' ) ? '&' : '?' ) + query,
				{ maxRedirects: 0 }
			)
		: request.post( address, {
				data: query,
				headers: {
					'Content-Type': 'application/x-www-form-urlencoded',
				},
				maxRedirects: 0,
			} );
}

/** In JSON, what is shown as HTML is under that name. The rest is shown as text. */
async function hasInjectedMarkup( page, response ) {
	const body = await response.text();
	const html = response.headers()[ 'content-type' ]?.includes( 'json' )
		? [ ...body.matchAll( /"html":("(?:[^"\\]|\\.)*")/g ) ]
				.map( ( match ) => JSON.parse( match[ 1 ] ) )
				.join()
		: body;

	return (
		/fuzz|javascript:alert/.test( html ) &&
		page.evaluate(
			( source ) =>
				!! new window.DOMParser()
					.parseFromString( source, 'text/html' )
					.querySelector(
						'fuzz, [onfuzz], [href^="javascript:alert"]'
					),
			html
		)
	);
}

test( 'fair input is answered, and odd input gives no notice, no 500, no markup and a guest nothing private', async ( {
	page,
	shop,
	shopper,
} ) => {
	test.setTimeout( ROUNDS * 240000 );
	const [ id, secrets, actions ] = await shop.php(
		`return [ id_of( 'woo-hoodie' ), make_secrets(), array_values( preg_filter( '/^(wp_ajax_nopriv|wp_ajax|wc_ajax)_(?=vitrin|goya|yith)/', '', array_keys( $GLOBALS['wp_filter'] ) ) ) ];`
	);
	expect(
		new Set(
			targets( id ).flatMap(
				( { address } ) =>
					/(?<=(ajax|action)=)\w+/.exec( address )?.[ 0 ] ?? []
			)
		),
		'Every action is a target'
	).toEqual( new Set( actions ) );

	const values = [
		...ODD,
		...secrets,
		secrets,
		secrets.join(),
		'x'.repeat( 5000 ),
		'secret-draft',
	];
	const pick = picker( 6 + Number( process.env.VITRIN_SEED ?? 0 ) );
	const faults = [];
	const fuzz = async ( target, isGuest ) => {
		const names = Object.keys( target.fair );
		const odd = {
			[ pick( names ) ]: pick( values ),
			...( pick( [ true, false ] ) && {
				[ pick( names ) ]: pick( values ),
			} ),
		};
		const response = await send( page, target, { ...target.fair, ...odd } );
		const fault =
			shop.takeLog() ||
			( response.status() >= 500 && response.status() ) ||
			( isGuest &&
				/Secret wool|secret-(private|pending|trash|publish)/.test(
					await response.text()
				) &&
				'private' ) ||
			( ( await hasInjectedMarkup( page, response ) ) && 'markup' );
		if ( fault ) {
			faults.push(
				`${ target.address } ${ JSON.stringify( odd ).slice( 0, 300 ) } → ${ fault }`
			);
		}
	};

	for ( const target of targets( id ) ) {
		const fair = await send( page, target, target.fair );
		expect
			.soft( [ fair.status(), await fair.text() ], target.address )
			.toEqual( [ 200, expect.stringContaining( target.shows ) ] );
		for ( let turn = 0; turn < ROUNDS * target.count; turn++ ) {
			await fuzz( target, true );
		}
	}
	await shopper.logIn();
	for ( const target of targets( id ) ) {
		await fuzz( target, false );
	}
	expect( faults ).toEqual( [] );
} );
