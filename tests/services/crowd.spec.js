import { expect, test } from '../e2e/support';

const SHOPPERS = 20;
const DURATION = 60000;
const CART = '/wp-json/wc/store/v1/cart';

/** One shopper's requests, as the storefront makes them: writes in turn, with reads beside them. Gives how many rounds they got through. */
async function keepShopping( client, { user, own, shared, saved }, until ) {
	const headers = {};
	const send = async ( url, options = {} ) => {
		const response = await client.fetch( url, {
			headers,
			timeout: 120000,
			...options,
		} );
		expect( response.ok(), `${ url }: ${ response.status() }` ).toBe(
			true
		);
		headers.Nonce = response.headers().nonce ?? headers.Nonce ?? '';
		return response;
	};
	const post = async ( url, data ) =>
		( await send( url, { method: 'POST', data } ) ).json();
	const write = ( route, data ) =>
		post( `${ CART }/${ route }?vitrin=1`, data );
	const contents = ( { items } ) =>
		Object.fromEntries(
			items.map( ( { id, quantity } ) => [ id, quantity ] )
		);
	const keyOf = ( { items }, wanted ) =>
		items.find( ( { id } ) => id === wanted ).key;

	if ( user ) {
		await client.post( '/wp-login.php', {
			form: { log: user, pwd: 'password' },
			maxRedirects: 0,
			timeout: 120000,
		} );
		headers[ 'X-WP-Nonce' ] = await (
			await send( '/wp-admin/admin-ajax.php?action=rest-nonce' )
		).text();
	}
	await send( `${ CART }?vitrin=1` );
	const key = keyOf(
		await write( 'add-item', { id: shared, quantity: 1 } ),
		shared
	);
	const reads = [
		'/wp-json/vitrin/v1/search?query=wool',
		`/wp-json/vitrin/v1/products/${ own }/quick-view`,
		'/?wc-ajax=vitrin_tracking',
		'/shop/?filter_color=red&vitrin-part=browse',
		`/wp-json/vitrin/v1/wishlist/cards?ids=${ own }`,
	];

	let round = 0;
	do {
		round++;
		const change = async () => {
			const cart = await write( 'add-item', { id: own, quantity: 1 } );
			await write( 'update-item', { key, quantity: round + 1 } );
			if ( round % 2 ) {
				await write( 'remove-item', { key: keyOf( cart, own ) } );
				await write( 'extensions', {
					namespace: 'vitrin',
					data: { restore: keyOf( cart, own ) },
				} );
			}
		};
		await Promise.all( [
			change(),
			send( reads[ ( round + own ) % reads.length ] ),
			// Two tabs, each saving a product at the same moment.
			...( user
				? saved.slice( 2 * round - 2, 2 * round ).map( ( id ) =>
						post( '/wp-json/vitrin/v1/wishlist', {
							add: [ id ],
						} )
					)
				: [] ),
		] );
		expect(
			contents( await ( await send( `${ CART }?vitrin=1` ) ).json() )
		).toEqual( { [ shared ]: round + 1, [ own ]: round } );
	} while ( Date.now() < until );

	if ( user ) {
		const { items } = await (
			await send( '/wp-json/vitrin/v1/wishlist' )
		).json();
		expect( items.map( ( { id } ) => id ).sort() ).toEqual(
			saved.slice( 0, 2 * round ).sort()
		);
	}
	return round;
}

test( '20 shoppers at once for a minute: no error, no mixed carts, no lost write', async ( {
	playwright,
	baseURL,
	shop,
} ) => {
	test.setTimeout( 300000 );
	const { products, saved } = await shop.php(
		`foreach ( range( 0, $input - 1, 4 ) as $number ) {
			wp_insert_user( [ 'user_login' => "crowd$number", 'user_pass' => 'password', 'user_email' => "crowd$number@example.com", 'role' => 'customer' ] );
		}
		return [
			'saved'    => ( new Vitrin\\Catalog\\ProductQuery() )->ids( new Vitrin\\Catalog\\Selection( limit: 100 ) ),
			'products' => array_map( fn( $number ) => make_product( [ 'name' => "Crowd $number" ] ), range( 0, $input + 1 ) ),
		];`,
		SHOPPERS
	);
	const [ shared, repriced, ...owns ] = products;
	const until = Date.now() + DURATION;

	// Meanwhile the owner keeps changing a price, which writes to the history and both indexes.
	const reprice = async () => {
		let price = 100;
		while ( Date.now() < until ) {
			await shop.php(
				`change_product( $input[0], [ 'regular_price' => $input[1], 'name' => "Repriced x$input[1]x" ] );`,
				[ repriced, ++price ]
			);
		}
		return price;
	};
	const [ price, ...rounds ] = await Promise.all( [
		reprice(),
		...owns.map( async ( own, number ) =>
			keepShopping(
				// Half of them come through the page cache.
				await playwright.request.newContext( {
					baseURL: number % 2 ? baseURL : process.env.VITRIN_ORIGIN,
				} ),
				{
					user: number % 4 ? '' : `crowd${ number }`,
					own,
					shared,
					saved,
				},
				until
			)
		),
	] );

	expect( rounds ).toHaveLength( SHOPPERS );
	expect(
		await shop.php(
			`global $wpdb;
			return [
				(int) $wpdb->get_var( "SELECT price FROM {$wpdb->prefix}vitrin_prices WHERE product_id = $input[0] ORDER BY id DESC" ),
				array_key_first( Vitrin\\Plugin::instance()->searches->search( new Vitrin\\Search\\Query( "x$input[1]x", null ) )->scores ),
			];`,
			[ repriced, price ]
		)
	).toEqual( [ price, repriced ] );
	test.info().annotations.push( {
		type: 'rounds',
		description: rounds.join( ' ' ),
	} );
} );
