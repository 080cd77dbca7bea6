import { FAILED_REQUEST, expect, test } from './support';

/** Calls our client in the page, and gives the reply or the error. */
const call = ( page, options ) =>
	page.evaluate(
		( given ) =>
			window.vitrin
				.request( given )
				.catch( ( { code, message } ) => ( { code, message } ) ),
		options
	);

const ECHO = `add_action( 'rest_api_init', fn() => register_rest_route( 'test', '/echo', [
	'methods' => WP_REST_Server::ALLMETHODS,
	'permission_callback' => '__return_true',
	'callback' => function ( $request ) {
		if ( $request['broken'] ) { echo '<b>Warning</b>'; }
		return $request['silent'] ? new WP_REST_Response( [], 500 ) : [
			'user' => get_current_user_id(), 'method' => $request->get_method(), 'sent' => $_SERVER['REQUEST_METHOD'],
			'json' => $request->get_json_params(), 'locale' => $request['_locale'], 'nonce' => isset( $_SERVER['HTTP_X_WP_NONCE'] ),
			'uri' => strtok( $_SERVER['REQUEST_URI'], '?' ),
		];
	},
] ) );`;

/** The server dies while making an upload's sizes, the first `$failures` times. */
const failUploads = ( shop, failures ) =>
	shop.plugin( `add_filter( 'intermediate_image_sizes_advanced', 'test_die' ); add_filter( 'wp_get_missing_image_subsizes', 'test_die' );
		function test_die( $sizes ) {
			$tries = (int) get_option( 'test_tries' );
			if ( 'POST' === ( $_SERVER['REQUEST_METHOD'] ?? '' ) && empty( $_SERVER['HTTP_X_HTTP_METHOD_OVERRIDE'] ) && $tries < ${ failures } ) {
				update_option( 'test_tries', $tries + 1 );
				status_header( 500 );
				exit;
			}
			return $sizes;
		}` );

const upload = ( page ) =>
	page.evaluate( async () => {
		const canvas = new window.OffscreenCanvas( 400, 400 );
		canvas.getContext( '2d' );
		const body = new FormData();
		body.append( 'file', await canvas.convertToBlob(), 'upload.png' );
		return window.vitrin
			.request( { path: '/wp/v2/media', method: 'POST', body } )
			.catch( ( { code, message } ) => ( { code, message } ) );
	} );

test.beforeEach( ( { shop } ) => shop.plugin( ECHO ) );

test( 'a guest sends JSON to /wp-json/, in the shop’s language and without a nonce', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );

	expect(
		await call( page, {
			path: '/test/echo',
			method: 'POST',
			data: { a: 'Å' },
		} )
	).toMatchObject( {
		uri: '/wp-json/test/echo',
		json: { a: 'Å' },
		locale: 'site',
		nonce: false,
	} );
} );

test( 'a user sends a nonce, and PUT, PATCH and DELETE go as POST', async ( {
	page,
	shopper,
} ) => {
	await shopper.logIn();
	await shopper.visit( '/' );

	for ( const method of [ 'PUT', 'PATCH', 'DELETE' ] ) {
		expect(
			await call( page, { path: '/test/echo', method, locale: 'user' } )
		).toMatchObject( { user: 1, method, sent: 'POST', locale: 'user' } );
	}
} );

test( 'per_page=-1 fetches everything, 100 at a time', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );
	const sizes = [];
	page.on( 'request', ( request ) =>
		sizes.push(
			...new URL( request.url() ).searchParams.getAll( 'per_page' )
		)
	);

	const products = await call( page, {
		path: '/wp/v2/product?per_page=-1&_fields=id&orderby=id',
	} );

	expect( new Set( products.map( ( { id } ) => id ) ).size ).toBeGreaterThan(
		100
	);
	expect( sizes ).toEqual( [ '100', '100' ] );
} );

test( 'a stale nonce is renewed and the request sent again, but only once', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( /403.*test\/echo/ );
	await shopper.logIn();
	// The wishlist's own request would renew the nonce too.
	await Promise.all( [
		page.waitForResponse( /v1\/wishlist/ ),
		shopper.visit( '/' ),
	] );
	const calls = [];
	page.on( 'request', ( request ) =>
		calls.push( ...( /rest-nonce|echo/.exec( request.url() ) ?? [] ) )
	);

	shop.plugin( `add_filter( 'nonce_life', fn() => 3600 );` );
	expect( await call( page, { path: '/test/echo' } ) ).toMatchObject( {
		user: 1,
	} );
	expect( calls.splice( 0 ) ).toEqual( [ 'echo', 'rest-nonce', 'echo' ] );

	// Now even a fresh nonce is refused.
	shop.plugin(
		`add_filter( 'nonce_life', fn( $life ) => wp_doing_ajax() ? 60 : 7200, 20 );`
	);
	expect( await call( page, { path: '/test/echo' } ) ).toMatchObject( {
		code: 'session_expired',
	} );
	expect( calls ).toEqual( [ 'echo', 'rest-nonce', 'echo' ] );
} );

test( 'an upload that dies in post-processing is resumed', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( /500.*media/ );
	failUploads( shop, 3 );
	await shopper.logIn();
	await shopper.visit( '/' );

	expect(
		Object.keys( ( await upload( page ) ).media_details.sizes )
	).toContain( 'thumbnail' );
} );

const TEXTS = {
	en_US: [
		'The response is not a valid JSON response.',
		'An unknown error occurred.',
		'Media upload failed. If this is a photo or a large image, please scale it down and try again.',
		'Your session has expired. Please reload the page and try again.',
		'You are probably offline.',
	],
	sv_SE: [
		'Svaret är inte ett giltigt JSON-svar.',
		'Ett okänt fel uppstod.',
		'Uppladdningen misslyckades. Om det är ett foto eller en stor bild, förminska den och försök igen.',
		'Din session har gått ut. Ladda om sidan och försök igen.',
		'Du är förmodligen offline.',
	],
};

for ( const [
	locale,
	[ invalid, unknown, media, expired, offline ],
] of Object.entries( TEXTS ) ) {
	test( `the five errors have their texts in ${ locale }`, async ( {
		context,
		page,
		shop,
		shopper,
		errors,
	} ) => {
		errors.allow( FAILED_REQUEST );
		shop.plugin( `add_filter( 'locale', fn() => '${ locale }' );` );
		failUploads( shop, 99 );
		await shopper.logIn();
		await shopper.visit( '/' );
		let retries = 0;
		page.on(
			'request',
			( request ) => request.url().includes( 'post-process' ) && retries++
		);
		const cleanedUp = page.waitForResponse( /media\/\d+\?force=true/ );

		expect( await call( page, { path: '/test/echo?broken=1' } ) ).toEqual( {
			code: 'invalid_json',
			message: invalid,
		} );
		expect( await call( page, { path: '/test/echo?silent=1' } ) ).toEqual( {
			code: 'unknown_error',
			message: unknown,
		} );
		expect( await upload( page ) ).toEqual( {
			code: 'post_process',
			message: media,
		} );
		expect( retries ).toBe( 5 );
		await cleanedUp;

		await context.clearCookies();
		expect( await call( page, { path: '/test/echo' } ) ).toEqual( {
			code: 'session_expired',
			message: expired,
		} );
		await context.setOffline( true );
		expect( await call( page, { path: '/test/echo' } ) ).toEqual( {
			code: 'fetch_error',
			message: offline,
		} );
	} );
}
