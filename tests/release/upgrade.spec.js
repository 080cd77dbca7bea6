import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { expect, hold, test } from '../e2e/support';
import { PluginScreens, cleanSite, zipInto } from '../e2e/support/clean-site';

const DAY = 86400;
const TEMPLATE_EDITS = {
	header: `<!-- wp:vitrin/campaign-bar {"endsAt":"2099-01-01T00:00:00"} --><!-- wp:paragraph --><p>Winter sale</p><!-- /wp:paragraph --><!-- wp:vitrin/countdown {"endsAt":"2099-01-01T00:00:00"} /--><!-- /wp:vitrin/campaign-bar -->
		<!-- wp:vitrin/popup {"trigger":"link","anchor":"offer","label":"Offer"} --><!-- wp:paragraph --><p>Ten off</p><!-- /wp:paragraph --><!-- /wp:vitrin/popup -->
		<!-- wp:paragraph --><p><a href="#offer">See the offer</a></p><!-- /wp:paragraph -->`,
	'single-product': `<!-- wp:paragraph --><p>Knitted in Dalarna</p><!-- /wp:paragraph --><!-- wp:vitrin/lowest-price /-->`,
};

/**
 * Notes when WordPress swaps the files and when pages are purged, and draws the migration out so that other requests
 * come in the middle of it.
 */
const WATCHER = `<?php
$note = fn( $name ) => function ( $value ) use ( $name ) {
	file_put_contents( ABSPATH . $name, microtime( true ) * 1000 );
	return $value;
};
add_filter( 'upgrader_source_selection', $note( 'swap-start' ), 99 );
add_filter( 'upgrader_post_install', $note( 'swap-end' ) );
add_filter( 'upgrader_post_install', function ( $value ) {
	file_exists( ABSPATH . 'is-current' ) && spl_autoload_register(
		fn( $name ) => str_starts_with( $name, 'Vitrin' ) && error_log( "$name was loaded after the files had been replaced." ),
		prepend: true
	);
	return $value;
} );
add_action( 'vitrin_purge_pages', fn( $ids ) => null === $ids && $note( 'purged' )( null ) );
add_filter( 'query', function ( $sql ) {
	preg_match( '/^ALTER TABLE \\w+vitrin_wishlist ADD COLUMN choice /', $sql ) && sleep( 3 );
	return $sql;
} );`;

let folder, site, oldZip, newZip;
test.beforeAll( async () => {
	folder = mkdtempSync( join( tmpdir(), 'vitrin-upgrade-' ) );
	oldZip = ( await import( '../../tools/test/first-release.mjs' ) )
		.FIRST_RELEASE;
	newZip = zipInto( folder );
} );
test.afterAll( async () => {
	await site?.server.stop();
	rmSync( folder, { recursive: true } );
} );

const timeOf = ( name ) =>
	Number( readFileSync( join( site.path, name ), 'utf8' ) );

const heart = ( { page }, name ) =>
	page
		.getByRole( 'button', {
			name: new RegExp( `^Save to wishlist ?: ${ name }` ),
		} )
		.first();
const hearts = ( { page } ) => page.locator( '.vitrin-wishlist-link__count' );

/** A logged-in user's requests to Vitrin's routes. */
async function routesOf( { page: { request } } ) {
	const nonce = await request.get(
		'/wp-admin/admin-ajax.php?action=rest-nonce'
	);
	const headers = { 'X-WP-Nonce': await nonce.text() };
	return ( route, data ) =>
		request.post( `/wp-json/vitrin/v1/${ route }`, { headers, data } );
}

/** Fills the shop through the release's own code, and gives the IDs of its products. */
async function openTheShop( owner ) {
	const ago = ( days ) =>
		`add_filter( 'vitrin_now', fn() => time() - ${ days * DAY } );`;
	const ids = await site.php(
		`${ ago( 60 ) }
		$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' );
		delete_option( 'rewrite_rules' );
		wp_insert_user( [ 'user_login' => 'customer', 'user_pass' => 'password', 'role' => 'customer' ] );
		foreach ( [ 'anorak' => 'Blue Anorak', 'hat' => 'Felt Hat', 'socks' => 'Thick Socks' ] as $key => $name ) {
			$product = new WC_Product_Simple();
			$product->set_props( [ 'name' => $name, 'regular_price' => '100' ] );
			$ids[ $key ] = $product->save();
		}
		return $ids;`
	);
	for ( const [ days, price ] of [
		[ 20, '80' ],
		[ 13, '' ],
		[ 1, '60' ],
	] ) {
		await site.php(
			`${ ago( days ) }
			$product = wc_get_product( ${ ids.anorak } );
			$product->set_sale_price( '${ price }' );
			return $product->save();`
		);
	}

	const post = await routesOf( owner );
	await expect(
		await post( 'setup', {
			apply: [
				'header',
				'footer',
				'home',
				'shop',
				'product',
				'checkout',
				'wishlist',
			],
		} )
	).toBeOK();
	await expect(
		await post( 'settings', { sale_badge: 'percent', eu_price_rule: true } )
	).toBeOK();
	for ( const [ slug, blocks ] of Object.entries( TEMPLATE_EDITS ) ) {
		await site.php(
			`kses_remove_filters();
			$template = get_block_template( get_stylesheet() . '//${ slug }', '${ slug === 'header' ? 'wp_template_part' : 'wp_template' }' );
			return wp_update_post( wp_slash( [ 'ID' => $template->wp_id, 'post_content' => '${ blocks }' . $template->content ] ) );`
		);
	}
	await runJobs();
	return ids;
}

const runJobs = () =>
	site.php(
		`for ( $round = 0; $round < 20; $round++ ) {
			foreach ( as_get_scheduled_actions( [ 'group' => 'vitrin', 'status' => 'pending', 'date' => time() + 1, 'per_page' => -1 ], 'ids' ) as $id ) {
				ActionScheduler::runner()->process_action( $id );
			}
		}`
	);

/** What the owner and a customer have put into the shop, as it is stored. */
const stored = ( ids ) =>
	site.php(
		`return [
			'posts'    => $wpdb->get_results( "SELECT ID, post_name, post_status, post_content FROM $wpdb->posts WHERE post_type IN ( 'page', 'wp_template', 'wp_template_part' ) ORDER BY ID" ),
			'prices'   => $wpdb->get_results( "SELECT id, product_id, since, state, price FROM {$wpdb->prefix}vitrin_prices ORDER BY id" ),
			'wishlist' => $wpdb->get_results( "SELECT user_id, item_id, added_at FROM {$wpdb->prefix}vitrin_wishlist WHERE item_id <> ${ ids.socks } ORDER BY item_id" ),
			'settings' => get_option( 'vitrin_settings' ),
			'parts'    => get_option( 'vitrin_setup' ),
			'faults'   => get_option( 'vitrin_faults' ),
		];`
	);

/**
 * Each lane sends its requests over and over, one at a time. A request is a name, how to send it, and what its answer
 * must hold.
 */
function startCrowd( lanes ) {
	const sent = [];
	let isOver = false;
	const running = lanes.map( async ( requests ) => {
		for ( let turn = 0; ! isOver; turn++ ) {
			const [ name, send, wanted ] = requests[ turn % requests.length ];
			const start = Date.now();
			const reply = await send();
			const isWhole = reply.ok() && wanted.test( await reply.text() );
			sent.push( {
				name,
				start,
				end: Date.now(),
				status: reply.status(),
				isWhole,
			} );
		}
	} );
	return {
		sent,
		/** Waits until every request has been sent and answered once more. */
		async round() {
			const now = Date.now();
			const isDone = ( [ name ] ) =>
				sent.some( ( each ) => each.name === name && each.start > now );
			await expect
				.poll( () => lanes.flat().every( isDone ), { timeout: 120000 } )
				.toBe( true );
		},
		stop() {
			isOver = true;
			return Promise.all( running );
		},
	};
}

function expectSuccess( screen ) {
	// WordPress calls it a downgrade if the version is the same.
	expect
		.soft( screen.match( /Plugin \w+ successfully|critical error/g ) )
		.toEqual( [ expect.stringMatching( /successfully/ ) ] );
}

test( 'every script and style that a page of the first release can ask for is still there', () => {
	const files = ( zip ) =>
		new AdmZip( zip )
			.getEntries()
			.map( ( { entryName } ) => entryName )
			.filter( ( name ) => /\/build\/.*\.(js|css)$/.test( name ) );
	const now = files( newZip );
	const then = files( oldZip );

	expect( then.length ).toBeGreaterThan( 50 );
	expect( then.filter( ( name ) => ! now.includes( name ) ) ).toEqual( [] );
} );

test( 'the first release is replaced while shoppers browse, and nothing is lost', async ( {
	newShopper,
} ) => {
	test.setTimeout( 600000 );
	site = await cleanSite( folder );
	const [ owner, customer, buyer, slow, late ] = await Promise.all(
		Array.from( { length: 5 }, () => newShopper( site.browser ) )
	);
	const admin = new PluginScreens( owner, site );
	await owner.logIn();
	await admin.open( await admin.upload( oldZip ) );
	const ids = await openTheShop( owner );
	await customer.logIn( 'customer' );
	const asCustomer = await routesOf( customer );
	await expect(
		await asCustomer( 'wishlist', { add: [ ids.anorak, ids.hat ] } )
	).toBeOK();

	async function expectTheOwnersWork( { page } ) {
		await page.goto( '/product/blue-anorak/' );
		await expect( page.getByText( 'Knitted in Dalarna' ) ).toBeVisible();
		await expect( page.getByText( 'Winter sale' ) ).toBeVisible();
		await expect(
			page.getByText( /Lowest price.*80/ ).first()
		).toBeVisible();
		await page.getByText( 'See the offer' ).click();
		await expect(
			page.getByRole( 'dialog', { name: 'Offer' } )
		).toContainText( 'Ten off' );
		await page.goto( 'about:blank' );
	}
	await expectTheOwnersWork( late );

	// One shopper has a page with its scripts, one a page whose scripts are on their way, and a cache has a third.
	await buyer.page.goto( '/shop/' );
	await heart( buyer, 'Felt Hat' ).click();
	await expect( hearts( buyer ) ).toHaveText( '1' );
	await buyer.add( 'Wool Scarf' );
	await buyer.closePanel();
	const letScriptsThrough = await hold(
		slow.page,
		/vitrin\/build\/(?!loader).*\.js/
	);
	await slow.page.goto( '/shop/' );
	const { request } = late.page;
	const cached = await ( await request.get( '/shop/' ) ).text();
	await late.page.route( `${ site.url }/shop/`, ( route ) =>
		route.fulfill( { contentType: 'text/html', body: cached } )
	);

	const before = await stored( ids );
	const replace = await admin.upload( newZip );
	writeFileSync(
		join( site.path, 'wp-content/mu-plugins/watcher.php' ),
		WATCHER
	);
	const get = ( path, wanted ) => [ path, () => request.get( path ), wanted ];
	const hasHerList = new RegExp(
		`^(?=.*"id":"?${ ids.anorak }\\b)(?=.*"id":"?${ ids.hat }\\b)`
	);
	const crowd = startCrowd( [
		[
			get( '/', /Winter sale.*vitrin-card.*<\/html>/s ),
			get( '/shop/?max_price=70', /vitrin-card.*Blue Anorak.*<\/html>/s ),
			get(
				'/product/blue-anorak/',
				/Lowest price.*vitrin-form.*<\/html>/s
			),
		],
		[
			get( '/wp-json/vitrin/v1/search?query=anorak', /Blue Anorak/ ),
			get(
				`/wp-json/vitrin/v1/wishlist/cards?ids=${ ids.hat }`,
				/Felt Hat/
			),
			get(
				`/wp-json/vitrin/v1/products/${ ids.anorak }/quick-view`,
				/Blue Anorak/
			),
		],
		[
			[
				'save',
				() => asCustomer( 'wishlist', { add: [ ids.socks ] } ),
				hasHerList,
			],
			[
				'remove',
				() =>
					asCustomer( 'wishlist', {
						add: [],
						remove: [ ids.socks ],
					} ),
				hasHerList,
			],
		],
	] );

	await test.step( 'replace it through WordPress', async () => {
		let outcome;
		try {
			await crowd.round();
			outcome = await (
				await admin.open( replace, { timeout: 120000 } )
			).text();
			await crowd.round();
			expect( timeOf( 'purged' ) ).toBeGreaterThan(
				timeOf( 'swap-start' )
			);
			await runJobs();
			await crowd.round();
		} finally {
			await crowd.stop();
		}
		expectSuccess( outcome );

		// WordPress deletes the old files under the requests that are running them, and opcache serves the old code
		// until the swap has ended. No code of the new release runs before that, so those requests are only reported.
		const [ from, to ] = [ 'swap-start', 'swap-end' ].map( timeOf );
		const isInSwap = ( { start, end } ) => start < to && end > from;
		const failed = crowd.sent.filter( ( { isWhole } ) => ! isWhole );
		process.stdout.write(
			`Of ${ crowd.sent.length } requests, ${ failed.filter( isInSwap ).length } failed in the ${ Math.round( to - from ) } ms that WordPress took to swap the files.\n`
		);
		expect
			.soft( failed.filter( ( each ) => ! isInSwap( each ) ) )
			.toEqual( [] );
	} );

	await test.step( 'a page that has its scripts goes on to an order', async () => {
		await buyer.add( 'Blue Anorak' );
		await expect( buyer.count ).toHaveText( '2' );
		await buyer.closePanel();
		// The quick view's script is the new release's, so its link is followed instead.
		await buyer.page
			.locator( `.vitrin-card[data-product-id="${ ids.socks }"]` )
			.hover();
		await buyer.page
			.getByRole( 'button', { name: /^Quick view.*Thick Socks/ } )
			.click();
		await buyer.page.waitForURL( '/product/thick-socks/' );
		await expect( hearts( buyer ) ).toHaveText( '1' );

		await buyer.page.goto( '/checkout/' );
		const order = await buyer.placeOrder();
		expect(
			await site.php( `return wc_get_order( ${ order } )->get_total();` )
		).toBe( '510.00' );
	} );

	await test.step( 'a page without its scripts is opened anew when a button needs one', async () => {
		letScriptsThrough();
		await slow.page.waitForResponse( /outdated-page\.js/ );
		await heart( slow, 'Felt Hat' ).click();
		await slow.page.waitForURL( /vitrin-outdated/ );
		await heart( slow, 'Felt Hat' ).click();
		await expect( hearts( slow ) ).toHaveText( '1' );
	} );

	await test.step( 'a page from a cache is opened anew at once', async () => {
		await late.page.goto( '/shop/', { waitUntil: 'commit' } );
		await late.page.waitForURL( /vitrin-outdated/ );
		await late.add( 'Felt Hat' );
	} );

	await expectTheOwnersWork( late );
	expect( before.prices.length ).toBeGreaterThan( 6 );
	expect( before.wishlist ).toHaveLength( 2 );
	expect( await stored( ids ) ).toMatchObject( before );

	await test.step( 'this release can be replaced in its turn', async () => {
		writeFileSync( join( site.path, 'is-current' ), '' );
		const screen = await admin.open( await admin.upload( newZip ), {
			timeout: 120000,
		} );
		expectSuccess( await screen.text() );
		await expect
			.poll( () => timeOf( 'purged' ) )
			.toBeGreaterThan( timeOf( 'swap-end' ) );
	} );

	// What the first release logs as its files go: it misses a class, a file or a block's folder.
	const ofTheSwap =
		/PHP (Fatal error|Warning|Notice): .*(Class "Vitrin.*" not found|Plugin::instance|No such file|Failed opening|Block type names)/;
	expect(
		site
			.log()
			.split( /^(?=\[\d)/m )
			.filter( ( entry ) => entry && ! ofTheSwap.test( entry ) )
	).toEqual( [] );
} );
