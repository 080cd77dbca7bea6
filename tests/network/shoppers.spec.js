import { around, paragraph } from '../e2e/support/campaign';
import { MAIN, SECOND, WORK, block, expect, test } from './support';

const heart = ( page, name ) =>
	page
		.getByRole( 'button', {
			name: new RegExp( `^Save to wishlist ?: ${ name }` ),
		} )
		.first();
const saved = ( page ) => page.locator( '.vitrin-wishlist-link__count' );

const publish = ( at, site, content ) =>
	at(
		site,
		`return get_permalink( wp_insert_post( wp_slash( [ 'post_type' => 'page', 'post_title' => 'Test', 'post_status' => 'publish', 'post_content' => $input ] ) ) );`,
		content
	);

test( 'two shops keep their own cart and wishlist, although their products have the same IDs', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/shop/' );
	await heart( page, 'Wool Hat' ).click();
	await shopper.add( 'Wool Hat' );
	await shopper.plus().click();
	await expect( shopper.count ).toHaveText( '2' );
	await shopper.onServer();

	await shopper.visit( '/second/shop/' );
	await expect( heart( page, 'Green Tea' ) ).toHaveAttribute(
		'aria-pressed',
		'false'
	);
	await expect( shopper.count ).toBeEmpty();
	await heart( page, 'Black Tea' ).click();
	await expect( saved( page ) ).toHaveText( '1' );
	await shopper.add( 'Green Tea' );
	await expect( shopper.quantity( 'Green Tea' ) ).toHaveValue( '1' );

	await shopper.visit( '/shop/' );
	await expect( shopper.count ).toHaveText( '2' );
	await page.goto( '/wishlist/' );
	await expect(
		page.locator( '.vitrin-wishlist .vitrin-card__title' )
	).toHaveText( [ 'Wool Hat' ] );

	await page.goto( '/second/checkout/' );
	await expect( page.getByRole( 'main' ) ).toContainText( 'Green Tea' );
	await shopper.placeOrder();
	await shopper.visit( '/second/shop/' );
	await expect( shopper.count ).toBeEmpty();
	await shopper.visit( '/shop/' );
	await expect( shopper.count ).toHaveText( '2' );
	expect( await shopper.onServer() ).toEqual( [ 2 ] );
} );

test( 'the main shop stores under the usual names, and the second under names of its own', async ( {
	at,
	page,
	context,
	shopper,
} ) => {
	await page.addInitScript( () => {
		const { setItem } = window.Storage.prototype;
		window.Storage.prototype.setItem = function ( key, value ) {
			window.noteKey( key );
			setItem.call( this, key, value );
		};
	} );
	let keys;
	await page.exposeFunction( 'noteKey', ( key ) => keys.add( key ) );
	context.on( 'response', async ( response ) => {
		const cookies = await response
			.headerValues( 'set-cookie' )
			.catch( () => [] );
		cookies.forEach( ( cookie ) => keys.add( cookie.split( '=' )[ 0 ] ) );
	} );

	for ( const [ site, name, suffix ] of [
		[ MAIN, 'Wool Hat', '' ],
		[ SECOND, 'Green Tea', '-2' ],
	] ) {
		keys = new Set();
		const before = ( await context.cookies() ).map( ( each ) => each.name );
		// The same campaigns in both shops: closing them in the first must not hide them in the second.
		await shopper.visit(
			await publish(
				at,
				site,
				around( 'campaign-bar', {}, paragraph( 'Sale' ) ) +
					around( 'popup', { label: 'Offer' }, paragraph( 'Hi' ) ) +
					block( 'product-grid', { kind: 'recently-viewed' } )
			)
		);
		for ( const campaign of [
			page.getByRole( 'dialog', { name: 'Offer' } ),
			page.getByRole( 'region', { name: 'Announcement' } ),
		] ) {
			await campaign
				.getByRole( 'button', { name: /Close|Dismiss/ } )
				.click();
			await expect( campaign ).toBeHidden();
		}

		await shopper.visit( `${ site }shop/` );
		await expect( page.locator( 'html' ) ).not.toHaveAttribute(
			'data-vitrin-display'
		);
		await page.evaluate( () => window.vitrin.load( 'tracking' ) );
		await heart( page, name ).click();
		await shopper.add( name );
		await shopper.closePanel();
		await page.locator( '.vitrin-toolbar__displays [value=list]' ).click();
		await page.locator( '.vitrin-card__title' ).getByText( name ).click();
		await page.waitForURL( /product/ );
		await page.evaluate( () => window.vitrin.load( 'search' ) );
		await page.evaluate( () =>
			wp.data.dispatch( 'vitrin/search' ).remember( 'gift' )
		);

		( await context.cookies() )
			.filter( ( each ) => ! before.includes( each.name ) )
			.forEach( ( each ) => keys.add( each.name ) );
		const ours = () =>
			[ ...keys ]
				.filter( ( key ) => /^(vitrin|goya|display)/.test( key ) )
				.map( ( key ) =>
					key.replace( /(?<=_bar_|_change(-2)?_)\w+/, '*' )
				);
		await expect
			.poll( ours )
			.toEqual(
				expect.arrayContaining( [
					`display${ suffix }`,
					`goya_popup${ suffix }`,
					`vitrin_bar_*${ suffix }`,
					`vitrin_cart${ suffix }`,
					`vitrin_change${ suffix }_*`,
					`vitrin_origins${ suffix }`,
					`vitrin_searches${ suffix }`,
					`vitrin_viewed${ suffix }:501`,
					`vitrin_wishlist${ suffix }:501`,
				] )
			);
		expect(
			ours().filter( ( key ) => key.includes( '-2' ) !== !! suffix )
		).toEqual( [] );
		await page.goto( 'about:blank' );
	}
} );

test( 'a customer has a wishlist in each shop, and both go when the network deletes them', async ( {
	at,
	page,
	shopper,
} ) => {
	const user = await at( MAIN, `return make_user( 'customer' );` );
	const items = ( site ) =>
		at(
			site,
			`return $wpdb->get_col( "SELECT item_id FROM {$wpdb->prefix}vitrin_wishlist" );`
		);
	await shopper.logIn( 'customer' );
	for ( const [ site, name ] of [
		[ MAIN, 'Wool Hat' ],
		[ SECOND, 'Black Tea' ],
	] ) {
		await shopper.visit( `${ site }shop/` );
		await heart( page, name ).click();
		await expect.poll( () => items( site ) ).toHaveLength( 1 );
		await expect( saved( page ) ).toHaveText( '1' );
	}
	expect( [ await items( MAIN ), await items( SECOND ) ] ).toEqual( [
		[ '501' ],
		[ '502' ],
	] );

	await at( MAIN, `wpmu_delete_user( $input );`, user );

	expect( [ await items( MAIN ), await items( SECOND ) ] ).toEqual( [
		[],
		[],
	] );
} );

test( 'each shop searches its own index, which follows a change that is made from the other', async ( {
	at,
	shop,
	suggest,
} ) => {
	expect( ( await suggest( MAIN, 'tea' ) ).names ).toEqual( [] );
	expect( ( await suggest( SECOND, 'tea' ) ).names ).toHaveLength( 2 );
	shop.plugin(
		`add_action( 'vitrin_purge_pages', fn() => update_option( 'was_purged', true ) );`
	);

	await at(
		MAIN,
		`change_product( 501, [ 'name' => 'Linen Hat' ] );
		switch_to_blog( 2 );
		wp_update_post( [ 'ID' => 501, 'post_title' => 'Jasmine Tea' ] );
		restore_current_blog();`
	);
	await at( SECOND, `ActionScheduler_QueueRunner::instance()->run();` );

	expect( ( await suggest( MAIN, 'linen' ) ).names ).toEqual( [
		'Linen Hat',
	] );
	expect( ( await suggest( SECOND, 'jasmine' ) ).names ).toEqual( [
		'Jasmine Tea',
	] );
	expect( await at( SECOND, `return get_option( 'was_purged' );` ) ).toBe(
		'1'
	);
} );

test( 'the early answer is each site’s own choice, and stops when the network closes the site', async ( {
	at,
	shop,
	suggest,
} ) => {
	shop.ownMustUsePlugins();
	await at(
		SECOND,
		`Vitrin\\Plugin::subject( Vitrin\\Settings\\SettingsSubject::class )->values->update( [ 'search_early' => true ] ); ${ WORK }`
	);
	await suggest( SECOND, 'green' );
	await at(
		SECOND,
		`Vitrin\\Plugin::subject( Vitrin\\EarlySearch\\EarlySearchSubject::class )->lessons->learn_all( 0, INF );`
	);
	await suggest( SECOND, 'green' );

	expect( await suggest( SECOND, 'green' ) ).toMatchObject( {
		isEarly: true,
		names: [ 'Green Tea' ],
	} );
	expect( await suggest( MAIN, 'wool' ) ).toMatchObject( {
		isEarly: false,
		names: [ 'Wool Hat', 'Wool Scarf' ],
	} );

	await at( MAIN, `update_blog_status( 2, 'archived', '1' );` );
	expect( ( await suggest( SECOND, 'green' ) ).status ).toBe( 410 );
} );

test( 'no shop’s cart is fetched ahead, from its own pages or the main site’s', async ( {
	page,
	shop,
} ) => {
	shop.plugin(
		`remove_filter( 'wp_speculation_rules_configuration', '__return_null' );`
	);
	const allowedOn = async ( path ) => {
		await page.goto( path );
		return page.evaluate( () => {
			const [ inside, outside ] = JSON.parse(
				document.querySelector( '[type=speculationrules]' ).text
			).prefetch[ 0 ].where.and;
			const matches = ( address ) => ( pattern ) =>
				new window.URLPattern( pattern, window.location.origin ).test(
					address,
					window.location.origin
				);
			return [ '/', '/second/', '/secondary/' ]
				.flatMap( ( site ) => [ `${ site }cart/`, `${ site }shop/` ] )
				.filter(
					( address ) =>
						matches( address )( inside.href_matches ) &&
						! outside.not.href_matches.some( matches( address ) )
				);
		} );
	};

	expect( await allowedOn( '/shop/' ) ).toEqual( [
		'/shop/',
		'/secondary/cart/',
		'/secondary/shop/',
	] );
	expect( await allowedOn( '/second/shop/' ) ).toEqual( [ '/second/shop/' ] );
} );
