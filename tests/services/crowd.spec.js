import { expect, test } from '../e2e/support';

const SHOPPERS = 20;

/** An odd round removes a line and takes it back, and an even one does not. */
const ROUNDS = 2 * ( Number( process.env.VITRIN_ROUNDS ) || 1 );

const CART = '/wp-json/wc/store/v1/cart';

/** One shopper's requests, as the storefront makes them: writes in turn, with reads beside them. */
async function keepShopping( client, { user, own, shared, saved } ) {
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

	for ( let round = 1; round <= ROUNDS; round++ ) {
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
	}
}

test( '20 shoppers at once: no error, no mixed carts, no lost write', async ( {
	playwright,
	baseURL,
	shop,
} ) => {
	test.setTimeout( ROUNDS * 150000 );
	const { products, saved } = await shop.php(
		`foreach ( range( 0, $input[0] - 1, 4 ) as $number ) {
			wp_insert_user( [ 'user_login' => "crowd$number", 'user_pass' => 'password', 'user_email' => "crowd$number@example.com", 'role' => 'customer' ] );
		}
		return [
			'saved'    => Vitrin\\Plugin::subject( Vitrin\\Catalog\\CatalogSubject::class )->catalog->ids( new Vitrin\\Catalog\\Selection( limit: 2 * $input[1] ) ),
			'products' => array_map( fn( $number ) => make_product( [ 'name' => "Crowd $number" ] ), range( 0, $input[0] + 1 ) ),
		];`,
		[ SHOPPERS, ROUNDS ]
	);
	const [ shared, repriced, ...owns ] = products;

	let isCrowded = true;
	const crowd = Promise.all(
		owns.map( async ( own, number ) =>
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
				}
			)
		)
	).finally( () => ( isCrowded = false ) );

	// Meanwhile the owner keeps changing a price, which writes to the history and both indexes.
	const prices = [];
	const reprice = async () => {
		do {
			prices.push( 101 + prices.length );
			await shop.php(
				`change_product( $input[0], [ 'regular_price' => $input[1], 'name' => "Repriced x$input[1]x" ] );`,
				[ repriced, prices.at( -1 ) ]
			);
		} while ( isCrowded && prices.length < 3 * ROUNDS );
	};
	await Promise.all( [ crowd, reprice() ] );

	const stored = await shop.php(
		`global $wpdb;
		$carts = array_map( fn( $session ) => array_column( maybe_unserialize( maybe_unserialize( $session )['cart'] ?? [] ), 'quantity', 'product_id' ), $wpdb->get_col( "SELECT session_value FROM {$wpdb->prefix}woocommerce_sessions" ) );
		$carts = array_filter( $carts, fn( $cart ) => isset( $cart[ $input[2] ] ) );
		usort( $carts, fn( $a, $b ) => max( array_keys( $a ) ) <=> max( array_keys( $b ) ) );
		return [
			'carts'     => $carts,
			'wishlists' => array_map( fn( $user ) => array_map( 'intval', $wpdb->get_col( "SELECT item_id FROM {$wpdb->prefix}vitrin_wishlist WHERE user_id = $user->ID ORDER BY item_id" ) ), get_users( [ 'search' => 'crowd*' ] ) ),
			'prices'    => array_map( 'intval', $wpdb->get_col( "SELECT price FROM {$wpdb->prefix}vitrin_prices WHERE product_id = $input[0] AND price > 100 ORDER BY id" ) ),
			'found'     => array_key_first( Vitrin\\Plugin::subject( Vitrin\\Search\\SearchSubject::class )->searches->search( new Vitrin\\Search\\Query( "x$input[1]x", null ) )->scores ),
		];`,
		[ repriced, prices.at( -1 ), shared ]
	);
	expect( stored ).toEqual( {
		carts: owns.map( ( own ) => ( {
			[ shared ]: ROUNDS + 1,
			[ own ]: ROUNDS,
		} ) ),
		wishlists: Array( SHOPPERS / 4 ).fill(
			saved.toSorted( ( a, b ) => a - b )
		),
		prices,
		found: repriced,
	} );
} );
