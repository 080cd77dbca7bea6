import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { block, expect, test as base } from './support';
import { watchDataLayer } from './support/ga4';

const test = base.extend( {
	/** Switches the early answer on, and has it learn the shop's prices. */
	early: async ( { shop, request }, use ) => {
		shop.ownMustUsePlugins();
		const ask = async ( query, { more = '', ...options } = {} ) => {
			const response = await request.get(
				`/wp-json/vitrin/v1/search?query=${ encodeURIComponent( query ) }${ more }`,
				options
			);
			const { suggestions = [], ...rest } = await response.json();
			return {
				isEarly: 'x-vitrin-early' in response.headers(),
				reply: {
					...rest,
					suggestions: suggestions.map(
						( { item, ...shown } ) => shown
					),
				},
			};
		};
		const set = ( isOn ) =>
			shop.php(
				`Vitrin\\Plugin::subject( Vitrin\\Settings\\SettingsSubject::class )->values->update( [ 'search_early' => $input ] );`,
				isOn
			);
		await set( true );
		await ask( 'parka' );
		await shop.php(
			`Vitrin\\Plugin::subject( Vitrin\\EarlySearch\\EarlySearchSubject::class )->lessons->learn_all( 0, INF );`
		);

		await use( {
			ask,
			set,
			isInstalled: () =>
				existsSync(
					join( shop.folder, 'mu-plugins/vitrin-early-search.php' )
				),
			/** The very next answer equals the ordinary route's. Gives whether the one after it is early. */
			async expectRight( query ) {
				const { reply } = await ask( query );
				expect( reply, query ).toEqual(
					( await ask( query, { more: '&ordinary' } ) ).reply
				);
				const again = await ask( query );
				expect( again.reply, query ).toEqual( reply );
				return again.isEarly;
			},
		} );
	},
} );

test( 'a guest is answered early, with just what the ordinary route says, also after each change', async ( {
	early,
	shop,
} ) => {
	for ( const query of [
		'sweter',
		'green hoodie',
		'gorgeous vase',
		'hoodies',
		'woo-hoodie-red',
		'qwertyuiop',
		'wishlist',
	] ) {
		expect( await early.expectRight( query ), query ).toBe( true );
	}

	for ( const change of [
		`change_product( $id, [ 'sale_price' => '111' ] );`,
		`update_post_meta( $id, '_price', '99' ); update_post_meta( $id, '_sale_price', '99' );`,
		`change_product( $id, [ 'manage_stock' => false, 'stock_status' => 'outofstock', 'slug' => 'moved' ] );`,
		`WC_Tax::_update_tax_rate( 1, [ 'tax_rate' => '12' ] );`,
		`update_option( 'woocommerce_tax_display_shop', 'excl' ); update_option( 'woocommerce_currency', 'EUR' );`,
		`update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );`,
		`change_product( id_of( 'glass-bud-vase' ), [ 'catalog_visibility' => 'catalog' ] );`,
	] ) {
		const before = await early.ask( 'vase' );
		await shop.php( `$id = id_of( 'ribbed-vase' ); ${ change }` );
		await early.expectRight( 'vase' );
		expect( ( await early.ask( 'vase' ) ).reply, change ).not.toEqual(
			before.reply
		);
	}
} );

test( 'it steps aside for a session, a login, a plugin that reprices and a closed shop', async ( {
	early,
	shop,
	page,
	shopper,
} ) => {
	expect( ( await early.ask( 'parka' ) ).isEarly ).toBe( true );
	for ( const cookie of [
		'wp_woocommerce_session_a=b',
		'wordpress_logged_in_a=b',
	] ) {
		expect(
			( await early.ask( 'parka', { headers: { cookie } } ) ).isEarly,
			cookie
		).toBe( false );
	}

	await shop.options( { woocommerce_coming_soon: 'yes' } );
	expect( await early.expectRight( 'parka' ) ).toBe( false );
	await shop.options( { woocommerce_coming_soon: 'no' } );
	expect( await early.expectRight( 'parka' ) ).toBe( true );

	// As a plugin does, it adds its filter after the early answer's turn.
	shop.plugin(
		`add_action( 'init', fn() => get_option( 'half_price' ) && add_filter( 'woocommerce_product_get_price', fn( $price ) => $price / 2 ) );`
	);
	await shop.php( `update_option( 'half_price', 1, true );` );
	expect( await early.expectRight( 'vase' ) ).toBe( false );

	await shopper.logIn();
	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	await expect( page.locator( '.vitrin-settings' ) ).toContainText(
		/answered the ordinary way\. These may hide or change products: plugin-/
	);
} );

test( 'the file goes with the setting, and a leftover one does nothing', async ( {
	early,
	shop,
	request,
} ) => {
	expect( early.isInstalled() ).toBe( true );
	await early.set( false );
	expect( early.isInstalled() ).toBe( false );
	await early.set( true );
	expect( await early.expectRight( 'parka' ) ).toBe( true );

	// As when the plugin's folder has been deleted by hand: no hook runs.
	await shop.options( { active_plugins: [ 'woocommerce/woocommerce.php' ] } );
	expect( early.isInstalled() ).toBe( true );
	expect(
		(
			await request.get( '/wp-json/vitrin/v1/search?query=parka' )
		).status()
	).toBe( 404 );
	expect( ( await request.get( '/' ) ).status() ).toBe( 200 );
} );

test( 'early suggestions are tracked as the others are', async ( {
	early,
	page,
	shop,
} ) => {
	await page.goto( await shop.page( block( 'product-search' ) ) );
	expect( await early.expectRight( 'ribbed vase' ) ).toBe( true );
	const layer = await watchDataLayer( page );
	await page.reload();

	const answered = page.waitForResponse( /v1\/search\?/ );
	await page
		.getByRole( 'combobox', { name: 'Search products' } )
		.fill( 'ribbed vase' );
	expect( ( await answered ).headers() ).toHaveProperty( 'x-vitrin-early' );
	await page.getByRole( 'option', { name: /^Ribbed Vase/ } ).click();
	expect( await layer.nth( 'select_item' ) ).toMatchObject( {
		item_list_name: 'Search Suggestions',
		items: [ { item_name: 'Ribbed Vase', price: 445, index: 1 } ],
	} );
} );
