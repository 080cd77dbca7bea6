import { block, expect, test as base } from './support';
import { around, paragraph } from './support/campaign';
import { openLink } from '../support/link.mjs';
import { openTab, until } from '../support/tab.mjs';

const AHEAD = { 'Sec-Purpose': 'prefetch' };
const VASE = '/product/ribbed-vase/';
const PARKA = '/product/harbour-parka/';
const picture = ( path ) => `.vitrin-card__picture[href*="${ path }"]`;

/** Notes how the page was shown: what its view transition moved, and whether it was restored. */
function watch() {
	window.addEventListener( 'pagereveal', async ( { viewTransition } ) => {
		await viewTransition?.ready;
		window.moved = [
			...new Set(
				document
					.getAnimations()
					.flatMap( ( { effect } ) => effect.pseudoElement ?? [] )
			),
		].filter( ( name ) => name.includes( 'view-transition' ) );
	} );
	window.addEventListener(
		'pageshow',
		( { persisted } ) => ( window.wasRestored = persisted )
	);
}

const test = base.extend( {
	link: async ( { baseURL, shop }, use ) => {
		shop.plugin(
			`remove_filter( 'wp_speculation_rules_configuration', '__return_null' );`
		);
		const link = await openLink( baseURL, { 'x-vitrin-test': shop.id } );
		await use( link );
		link.close();
	},
	tab: async ( { link }, use ) => {
		const tab = await openTab( [
			[
				'Emulation.setDeviceMetricsOverride',
				{
					width: 1440,
					height: 900,
					deviceScaleFactor: 1,
					mobile: false,
				},
			],
			[
				'Page.addScriptToEvaluateOnNewDocument',
				{ source: `(${ watch })()` },
			],
		] );
		/** Waits until the script has been mounted, which is when the page is idle. */
		const ready = () =>
			tab.run( async () => {
				if ( document.body.matches( '.single-product' ) ) {
					window.vitrin.wake();
				}
				await window.vitrin.load( 'next-page' );
				await new Promise( ( done ) =>
					window.requestIdleCallback( done )
				);
			} );
		await use( {
			...tab,
			ready,
			visit: ( path ) => tab.open( link.url + path ).then( ready ),
			async prerender( selector ) {
				await tab.hover( selector );
				await until( () =>
					tab.runAhead(
						() =>
							location.pathname.startsWith( '/product/' ) &&
							document.readyState === 'complete'
					)
				);
			},
			async back( path ) {
				await tab.run( () => void setTimeout( () => history.back() ) );
				await tab.arrive( path );
			},
			/** How the page that is shown came. */
			delivery: () =>
				tab.run( () => {
					const [ entry ] =
						performance.getEntriesByType( 'navigation' );
					return entry.activationStart
						? 'prerendered'
						: entry.deliveryType || 'fetched';
				} ),
			moved: () => tab.waitFor( () => window.moved ),
		} ).finally( tab.close );
		expect( tab.errors, 'Errors in the browser' ).toEqual( [] );
	},
} );

/** The requests for a page, each as `ahead` or `clicked` with its status. */
const asked = ( link, page ) =>
	link.requests
		.filter( ( { path } ) => path === page )
		.map(
			( { purpose, status } ) =>
				`${ purpose ? 'ahead' : 'clicked' } ${ status }`
		);

const quiet = ( link ) =>
	until( () => link.requests.every( ( { isDone } ) => isDone ) );

/** What the page has reported, stored and opened. */
function traces() {
	const cookie = ( name ) =>
		decodeURIComponent(
			document.cookie.match( `${ name }=([^;]*)` )?.[ 1 ] ?? ''
		);
	return {
		events: ( window.dataLayer ?? [] )
			.filter( ( { event } ) => event === 'view_item' )
			.map( ( { ecommerce } ) => ecommerce.items[ 0 ].item_list_name ),
		popups: document.querySelectorAll( 'dialog[open]' ).length,
		viewed: Object.keys( localStorage ).filter( ( key ) =>
			key.includes( 'viewed' )
		).length,
		widget: cookie( 'woocommerce_recently_viewed' ),
		pageViews: cookie( 'sbjs_session' ).match( /pgs=(\d+)/ )?.[ 1 ],
	};
}

const stored = () => [ document.cookie, { ...localStorage } ];

const counts = () =>
	[ 'mini-cart', 'wishlist-link' ].map(
		( name ) =>
			document.querySelector( `.vitrin-${ name }__count` ).textContent
	);

test( 'a prerendered product leaves no trace until it is shown, and then counts once', async ( {
	link,
	shop,
	tab,
} ) => {
	await shop.productTemplate(
		block( 'product-gallery' ) +
			block( 'add-to-cart' ) +
			block( 'product-grid', { kind: 'recently-viewed' } ) +
			around( 'popup', { delay: 0 }, paragraph( 'Offer' ) )
	);
	const id = await shop.php(
		`update_option( 'woocommerce_feature_order_attribution_enabled', 'yes' );
		update_option( 'widget_woocommerce_recently_viewed_products', [ 2 => [], '_multiwidget' => 1 ] );
		return id_of( 'ribbed-vase' );`
	);
	shop.plugin(
		`add_filter( 'sidebars_widgets', fn() => [ 'side' => [ 'woocommerce_recently_viewed_products-2' ] ] );`
	);
	await tab.visit( await shop.gridPage( [ 'ribbed-vase', 'woo-cap' ] ) );
	await tab.run( () => {
		document.cookie = 'woocommerce_recently_viewed=1%7C2; path=/';
	} );
	const before = await tab.run( stored );
	expect( link.requests.filter( ( { purpose } ) => purpose ) ).toEqual( [] );

	await tab.prerender( picture( VASE ) );
	await quiet( link );
	expect( await tab.runAhead( traces ) ).toEqual( {
		events: [],
		popups: 0,
		viewed: 0,
		widget: '1|2',
		pageViews: '1',
	} );
	expect( await tab.run( stored ) ).toEqual( before );
	expect(
		link.requests.filter(
			( { path, purpose } ) =>
				purpose && /wp-json|-ajax|starter/.test( path )
		)
	).toEqual( [] );

	await tab.click( picture( VASE ) );
	await tab.arrive( VASE );
	expect( await tab.delivery() ).toBe( 'prerendered' );
	await expect
		.poll( () => tab.run( traces ) )
		.toEqual( {
			events: [ expect.any( String ) ],
			popups: 1,
			viewed: 1,
			widget: `1|2|${ id }`,
			pageViews: '2',
		} );
	expect( asked( link, VASE ) ).toEqual( [ 'ahead 200' ] );
} );

test( 'the page shows the cart and hearts of the moment it is shown, and Back restores the list with them', async ( {
	link,
	request,
	shop,
	tab,
} ) => {
	const list = await shop.gridPage( [ 'ribbed-vase', 'woo-cap' ] );
	await tab.visit( list );
	await tab.prerender( picture( VASE ) );
	await tab.click( '[data-vitrin-action="wishlist:toggle"]' );
	await tab.run( () => window.vitrin.load( 'wishlist' ) );
	await tab.hover( picture( VASE ) );
	await quiet( link );
	// The cart changes where the list cannot see it.
	await request.post( `${ link.url }/?wc-ajax=add_to_cart`, {
		form: { product_id: await shop.php( `return id_of( 'woo-cap' );` ) },
	} );
	await tab.send( 'Network.setCookies', {
		cookies: ( await request.storageState() ).cookies.map(
			( { name, value } ) => ( { name, value, url: link.url } )
		),
	} );

	await tab.click( picture( VASE ) );
	await tab.arrive( VASE );
	expect( await tab.delivery() ).toBe( 'prerendered' );
	await expect.poll( () => tab.run( counts ) ).toEqual( [ '1', '1' ] );

	await tab.click( '.vitrin-form__add' );
	await expect.poll( () => tab.run( counts ) ).toEqual( [ '2', '1' ] );
	// Back closes the panel only once it has its entry in the history.
	await tab.waitFor( () => history.state?.vitrinOverlay );
	await tab.run( () => void setTimeout( () => history.back() ) );
	await tab.waitFor( () => ! document.querySelector( 'dialog[open]' ) );
	await tab.back( list );
	expect( await tab.run( () => window.wasRestored ) ).toBe( true );
	await expect.poll( () => tab.run( counts ) ).toEqual( [ '2', '1' ] );

	await tab.run( () => void setTimeout( () => history.forward() ) );
	await tab.arrive( VASE );
	expect( await tab.run( () => window.wasRestored ) ).toBe( true );
} );

test( 'only the clicked picture moves to the gallery, and not with reduced motion or the veil', async ( {
	shop,
	tab,
} ) => {
	const MOVED = [ 'group', 'new', 'old' ].map(
		( part ) => `::view-transition-${ part }(vitrin-picture)`
	);
	const twice = ( name, attributes ) => block( name, attributes ).repeat( 2 );
	const grids = twice( 'product-grid', {
		kind: 'handpicked',
		productIds: await shop.php(
			`return [ id_of( 'ribbed-vase' ), id_of( 'woo-cap' ) ];`
		),
	} );
	await shop.productTemplate( twice( 'product-gallery' ) + grids );
	const list = await shop.page( grids );
	const open = async ( path ) => {
		await tab.click( picture( path ) );
		await tab.arrive( path );
		return ( await tab.moved() ).sort();
	};

	await tab.visit( list );
	await tab.prerender( picture( VASE ) );
	expect( await open( VASE ) ).toEqual( MOVED );
	// From a page that has a gallery of its own.
	await tab.ready();
	await tab.waitFor( () => ! document.getElementById( 'vitrin-arrival' ) );
	await tab.prerender( picture( '/product/cap/' ) );
	expect( await open( '/product/cap/' ) ).toEqual( MOVED );

	await tab.visit( list );
	await tab.send( 'Emulation.setEmulatedMedia', {
		features: [ { name: 'prefers-reduced-motion', value: 'reduce' } ],
	} );
	expect( await open( VASE ) ).toEqual( [] );
	await tab.send( 'Emulation.setEmulatedMedia', { features: [] } );

	// A product's page that has no gallery of ours just shows.
	await shop.productTemplate( '' );
	await tab.visit( list );
	expect( await open( VASE ) ).toEqual( [] );

	await shop.options( { vitrin_settings: { pageLoadTransition: true } } );
	await tab.visit( list );
	await tab.prerender( picture( VASE ) );
	expect( await open( VASE ) ).toEqual( [] );
	await tab.waitFor(
		() => !! document.querySelector( '.vitrin-veil--lifted' )
	);
} );

test( 'beside another plugin’s script it only prefetches, and an add to the cart drops that copy', async ( {
	link,
	shop,
	tab,
} ) => {
	shop.plugin(
		`add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_script( 'counter', content_url( 'index.php' ) ) );`
	);
	const list = await shop.gridPage( [ 'ribbed-vase', 'harbour-parka' ] );
	const prefetch = async ( path ) => {
		await tab.hover( picture( path ) );
		await expect.poll( () => asked( link, path ) ).toContain( 'ahead 200' );
		await quiet( link );
		expect( tab.isPrerendering() ).toBe( false );
	};

	await tab.visit( list );
	await prefetch( PARKA );
	await tab.click( '[data-vitrin-action="cart:add"]' );
	await tab.waitFor( () => !! document.querySelector( 'dialog[open]' ) );
	await tab.run(
		( path ) => void setTimeout( () => location.assign( path ) ),
		PARKA
	);
	await tab.arrive( PARKA );
	expect( asked( link, PARKA ) ).toEqual( [ 'ahead 200', 'clicked 200' ] );

	await tab.visit( list );
	await prefetch( VASE );
	await tab.click( picture( VASE ) );
	await tab.arrive( VASE );
	expect( await tab.delivery() ).toBe( 'navigational-prefetch' );
} );

test( 'a suggestion that the arrow keys rest on is prerendered', async ( {
	shop,
	tab,
} ) => {
	const send = ( type, key ) =>
		tab.send( 'Input.dispatchKeyEvent', { type, key } );
	await tab.visit( await shop.page( block( 'product-search' ) ) );
	await tab.click( 'main .wp-block-vitrin-product-search [name=s]' );
	await tab.send( 'Input.insertText', { text: 'ribbed vase' } );
	await tab.find( '.vitrin-suggestion--product' );

	await send( 'keyDown', 'ArrowDown' );
	await send( 'keyUp', 'ArrowDown' );
	await until( () =>
		tab.runAhead( () => location.pathname.startsWith( '/product/' ) )
	);
	// The page is gone before the key could come up.
	await send( 'keyDown', 'Enter' );
	await tab.arrive( VASE );

	expect( await tab.delivery() ).toBe( 'prerendered' );
} );

test( 'no rule, ours or WordPress’s, matches a link that is personal or does something', async ( {
	link,
	shop,
	tab,
} ) => {
	const NEVER = [
		'/cart/',
		'/cart',
		'/checkout/',
		'/checkout/order-pay/1/',
		'/my-account/',
		'/my-account/customer-logout/',
		`${ VASE }?add-to-cart=1`,
		`${ VASE }?attribute_size=s&add-to-cart=1`,
		`${ VASE }?currency=EUR`,
		'/product/kept-out/',
	];
	const ALLOWED = [
		'/cartridges/',
		`${ VASE }?attribute_color=red&attribute_size=s`,
	];
	shop.plugin(
		`add_filter( 'wp_speculation_rules_href_exclude_paths', fn( $paths ) => [ ...$paths, '/product/kept-out/' ] );`
	);
	const links = [ ...NEVER, ...ALLOWED ].map(
		( href ) => `<a class="vitrin-card__picture" href="${ href }">Link</a>`
	);
	const page = await shop.gridPage(
		[ 'harbour-parka', 'wp-pennant' ],
		paragraph( links.join( ' ' ) ) +
			around(
				'product-grid',
				{ kind: 'handpicked', productIds: [ '{{harbour-parka}}' ] },
				block( 'card-button' )
			)
	);

	for ( const path of [ '/shop/', PARKA, page ] ) {
		let sources = [];
		await tab.visit( path );
		tab.on(
			'Preload.preloadingAttemptSourcesUpdated',
			( update ) => ( sources = update.preloadingAttemptSources )
		);
		await tab.send( 'Preload.enable' );
		await until( () => sources.length );
		const urls = sources.map( ( { key } ) =>
			key.url.replace( link.url, '' )
		);
		const nodes = await Promise.all(
			sources
				.flatMap( ( { nodeIds } ) => nodeIds )
				.map( ( backendNodeId ) =>
					tab.send( 'DOM.describeNode', { backendNodeId } )
				)
		);
		await tab.send( 'Preload.disable' );

		expect(
			nodes
				.map( ( { node } ) => node.attributes.join( ' ' ) )
				.filter( ( text ) =>
					/data-vitrin-(action|switch)/.test( text )
				)
		).toEqual( [] );
		expect(
			urls.filter(
				( url ) => NEVER.includes( url ) || url.includes( 'pennant' )
			)
		).toEqual( [] );
		expect( urls ).toEqual(
			expect.arrayContaining( path === page ? [ PARKA, ...ALLOWED ] : [] )
		);
	}
} );

test( 'a speculative request changes nothing of the shopper’s, and is declined where it would have to', async ( {
	request,
	shop,
} ) => {
	const ahead = ( path ) => request.get( path, { headers: AHEAD } );
	const session = () =>
		shop.php(
			'global $wpdb; return $wpdb->get_col( "SELECT session_value FROM {$wpdb->prefix}woocommerce_sessions" );'
		);
	shop.plugin(
		`add_action( 'template_redirect', fn() => is_product() && WC()->session->set( 'seen', microtime() ) );`
	);
	const id = await shop.php( `return id_of( 'woo-cap' );` );
	// It leaves a notice for the next page, and a parcel for tracking.
	await request.get( `/?add-to-cart=${ id }&feed=rss2` );
	const [ waiting, cookies ] = [
		await session(),
		await request.storageState(),
	];
	expect( JSON.stringify( cookies ) ).toContain( 'vitrin_change_' );

	for ( const path of [ VASE, '/shop/', `/?add-to-cart=${ id }` ] ) {
		const reply = await ahead( path );
		expect( reply.status() ).toBe( 503 );
		expect( reply.headers()[ 'cache-control' ] ).toContain( 'no-store' );
	}
	expect( await session() ).toEqual( waiting );
	expect( await ( await request.get( VASE ) ).text() ).toContain(
		'been added to your cart'
	);

	const seen = await session();
	const reply = await ahead( VASE );
	expect( reply.status() ).toBe( 200 );
	expect( reply.headers() ).not.toHaveProperty( 'set-cookie' );
	expect( await session() ).toEqual( seen );
	expect( await request.storageState() ).toEqual( cookies );
	expect( ( await ahead( '/product/wordpress-pennant/' ) ).status() ).toBe(
		503
	);
} );

test( 'there is no rule where the site or the owner wants none, and no guest’s page forbids Back to restore it', async ( {
	link,
	page,
	request,
	shop,
	shopper,
} ) => {
	const html = async ( client = request ) =>
		( await client.get( `${ link.url }/shop/` ) ).text();
	const RULE = /"eagerness":"moderate"|safeScripts/;
	for ( const path of [
		'/',
		'/shop/',
		VASE,
		'/?s=vase&post_type=product',
	] ) {
		const headers = ( await request.get( path ) ).headers();
		expect( headers[ 'cache-control' ] ?? '' ).not.toContain( 'no-store' );
	}
	expect( await html() ).toMatch( RULE );

	await shopper.logIn();
	expect( await ( await page.request.get( '/shop/' ) ).text() ).not.toMatch(
		RULE
	);

	await shop.options( { vitrin_settings: { prepare_next_page: false } } );
	expect( await html() ).not.toMatch( /"moderate"|next-page/ );
	expect( await ( await request.get( VASE ) ).text() ).not.toContain(
		'view-transition'
	);

	await shop.options( { vitrin_settings: {} } );
	shop.plugin(
		`add_filter( 'wp_speculation_rules_configuration', '__return_null', 20 );`
	);
	expect( await html() ).not.toMatch( RULE );
} );
