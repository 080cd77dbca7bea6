import { browse, cards, count, settled } from '../e2e/support/archive';
import { settings, watchDataLayer } from '../e2e/support/ga4';
import { expect, test } from './support';
import {
	card,
	expectNoKronor,
	expectSwedish,
	indexed,
	suggested,
	switchTo,
} from './support/locales';

const CURCY = 'woo-multi-currency';
const FOX = 'woocommerce-currency-switcher';
const euros = ( amount ) => new RegExp( `(^|\\D)${ amount }\\s€` );

/** With tax: 300 kr for a month, 250 kr for two days of it, and now 200 kr. */
const makeReduced = ( shop ) =>
	shop.php(
		`return make_with_past( [ 60 => [ 'regular_price' => '240' ], 12 => [ 'regular_price' => '200' ], 10 => [ 'regular_price' => '240' ], 1 => [ 'sale_price' => '160' ] ], [ 'name' => 'Reduced Lamp', 'slug' => 'reduced-lamp' ] );`
	);

const orderOf = ( shop, id ) =>
	shop.php(
		'$order = wc_get_order( $input ); return [ $order->get_currency(), (float) $order->get_total(), (float) $order->get_shipping_total() ];',
		id
	);

for ( const plugin of [ CURCY, FOX ] ) {
	test( `${ plugin }: cards, filter, sorting, suggestions, prior price, bar, wishlist and events agree with the order in euros`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		await makeReduced( shop );
		await beside( plugin );
		await settings( shop );
		await indexed( shop );
		const layer = await watchDataLayer( page );

		// The switch converts the filter's limits.
		await page.goto( '/shop/?min_price=445&max_price=445' );
		const before = await count( page ).textContent();
		await switchTo( page, /^EUR/ );
		await expect( page.locator( '.vitrin-chip' ) ).toHaveText(
			/^44\s€ – 45\s€$/
		);
		await expect( card( page, 'Ribbed Vase' ) ).toContainText(
			euros( '44,50' )
		);
		expect( before ).not.toMatch( /^0/ );
		await expect(
			page.locator( '.wp-block-vitrin-free-shipping-bar' ).first()
		).toHaveText( /Free shipping from 50,00\s€/ );
		await expectNoKronor( page );

		// The bud vase has a fixed price, far from its converted one.
		await browse( page, '/product-category/home/?orderby=price' );
		await page.getByLabel( 'Lowest price' ).last().fill( '99,5' );
		await page.keyboard.press( 'Enter' );
		await expect( page ).toHaveURL( /min_price=99\.5/ );
		await settled( page );
		await expect( cards( page ).first() ).toContainText( 'Glass Bud Vase' );
		await expect( cards( page ).first() ).toContainText( euros( '99,50' ) );
		await page.goto( '/product-category/home/?max_price=99' );
		await expect( card( page, 'Ribbed Vase' ) ).toBeVisible();
		await expect( card( page, 'Glass Bud Vase' ) ).toHaveCount( 0 );

		expect(
			( await suggested( page, 'glass bud vase' ) )[ 0 ].price
		).toMatch( euros( '99,50' ) );
		// A page in kronor, in another tab, gets its answers in kronor.
		expect(
			(
				await suggested(
					page,
					'ribbed vase',
					'',
					'&vitrin-currency=SEK'
				)
			)[ 0 ].price
		).toMatch( /^445,00\skr$/ );

		await shopper.visitProduct( 'reduced-lamp' );
		await expect( shopper.form ).toContainText(
			/before the sale: 25,00\s€/
		);
		await expect( shopper.form.locator( 'del' ) ).toHaveText( /25,00\s€/ );
		await page.locator( '.vitrin-save' ).click();
		await shopper.addChosen();
		await expect( shopper.panel ).toContainText(
			/30,00\s€ left to free shipping/
		);
		await expectNoKronor( page );
		expect( await layer.nth( 'add_to_cart' ) ).toMatchObject( {
			currency: 'EUR',
			value: 20,
		} );

		await shopper.visit( '/wishlist/' );
		await expect( card( page, 'Reduced Lamp' ) ).toContainText(
			euros( '20,00' )
		);
		await shopper.cartButton.click();
		await shopper.quantity().fill( '3' );
		await page.keyboard.press( 'Enter' );
		await expect( shopper.panel ).toContainText(
			'Your order ships for free'
		);
		await expectNoKronor( page );

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		expect( await orderOf( shop, await shopper.placeOrder() ) ).toEqual( [
			'EUR',
			60,
			0,
		] );
		expect( await layer.nth( 'purchase' ) ).toMatchObject( {
			currency: 'EUR',
			value: 60,
		} );
	} );
}

test( 'CURCY: a currency without decimals, a rate that has changed, and a fixed price whose past is unknown', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	const id = await makeReduced( shop );
	await beside( CURCY );
	await indexed( shop );

	// 445 kr is 6,363.50 yen, and shown as 6,364.
	await page.goto( '/shop/?wmc-currency=JPY&min_price=6364&max_price=6364' );
	await expect( card( page, 'Ribbed Vase' ) ).toContainText( /6\s364\s¥/ );

	// Until five days ago a krona was worth 0.08 euros, so the 250 kr were 20.
	await shop.php(
		`$rate = function ( $rate ) { $all = get_option( 'woo_multi_currency_params' ); $all['currency_rate'][1] = $rate; update_option( 'woo_multi_currency_params', $all ); };
		days_ago( 50, fn() => $rate( 0.08 ) ); days_ago( 5, fn() => $rate( 0.1 ) );`
	);
	await shopper.visitProduct( 'reduced-lamp', '?wmc-currency=EUR' );
	await expect( shopper.form ).toContainText( /before the sale: 20,00\s€/ );
	await expect( shopper.form.locator( 'del' ) ).toHaveCount( 0 );

	await shop.php(
		`update_post_meta( $input, '_sale_price_wmcp', '{"EUR":"12"}' );`,
		id
	);
	await shopper.visitProduct( 'reduced-lamp' );
	await expect( shopper.form ).toContainText( euros( '15,00' ) );
	await expect( shopper.form ).not.toContainText( 'before the sale' );
	await expect( shopper.form.locator( 'del' ) ).toHaveCount( 0 );
	await shopper.visitProduct( 'reduced-lamp', '?wmc-currency=SEK' );
	await expect( shopper.form ).toContainText( /before the sale: 250,00\skr/ );
} );

test( 'FOX: the chosen currency outlasts a new session, and its own switch still works', async ( {
	page,
	shop,
	shopper,
	newShopper,
	beside,
} ) => {
	await beside( FOX, { isCached: true } );
	await indexed( shop );
	const ask = ( who, form ) =>
		who.request.post( '/wp-admin/admin-ajax.php', { form } );
	const shown = page.locator( '.vitrin-switcher-menu summary' );

	// A cached page's request for prices has no session yet. Answered after the switch, it brings a new one.
	const { page: early } = await newShopper();
	await ask( early, { action: 'woocs_get_products_price_html' } );
	const [ session ] = ( await early.context().cookies() ).filter(
		( { name } ) => name.startsWith( 'wp_woocs_session' )
	);
	await shopper.visitProduct( 'ribbed-vase', '?currency=EUR' );
	await page.goto( 'about:blank' );
	await page.context().addCookies( [ session ] );

	await shopper.visitProduct( 'ribbed-vase' );
	await expect( shown ).toContainText( 'EUR' );
	await shopper.addChosen();

	await page.context().clearCookies( { name: session.name } );
	await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
	expect( await orderOf( shop, await shopper.placeOrder() ) ).toEqual( [
		'EUR',
		49.4,
		expect.any( Number ),
	] );

	await page.goto( 'about:blank' );
	await page.context().clearCookies( { name: session.name } );
	await shop.php(
		`update_option( 'woocs_geo_rules', [ 'SEK' => [ 'SE' ] ] );`
	);
	await page.request.get( '/shop/', { headers: { 'CF-IPCountry': 'SE' } } );
	await shopper.visit( '/shop/' );
	await expect( shown ).toContainText( 'EUR' );

	await page.goto( 'about:blank' );
	await page.context().clearCookies( { name: session.name } );
	await ask( page, { action: 'woocs_set_currency_ajax', currency: 'SEK' } );
	await shopper.visit( '/shop/' );
	await expect( shown ).toContainText( 'SEK' );

	await switchTo( page, /^EUR/ );
	await page.goto( 'about:blank' );
	await page.context().clearCookies( { name: session.name } );
	await shopper.visit( '/shop/?currency=SEK' );
	await expect( shown ).toContainText( 'SEK' );
} );

test( 'FOX: a restored currency stays out of a checkout that takes only kronor', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( FOX );
	await shop.options( { woocs_is_multiple_allowed: 0 } );
	await shopper.visitProduct( 'ribbed-vase', '?currency=EUR' );
	await shopper.addChosen();
	await page.goto( 'about:blank' );
	await page.context().clearCookies( { name: /^wp_woocs_session/ } );

	const html = await ( await page.request.get( '/checkout/' ) ).text();
	expect( /<body[^>]*\bcurrency-(\w+)/.exec( html )[ 1 ] ).toBe( 'sek' );
} );

for ( const [ language, currency ] of [
	[ 'translatepress-multilingual', CURCY ],
	[ 'polylang', FOX ],
] ) {
	test( `${ language } and ${ currency } behind WP Super Cache: no page has two currencies or languages`, async ( {
		page,
		shop,
		shopper,
		newShopper,
		beside,
	} ) => {
		await beside( [ language, currency ], { isCached: true } );
		await settings( shop );
		await indexed( shop );
		await beside( 'wp-super-cache' );
		const other = ( await newShopper() ).page;
		const served = async ( path ) =>
			( await other.request.get( path ) ).text();
		const panel = page.getByRole( 'dialog', { name: 'Din varukorg' } );
		const results = '/sv/?s=vas&post_type=product';

		await served( '/sv/shop/' );
		expect( await served( '/sv/shop/' ) ).toContain(
			'Cached page generated by WP-Super-Cache'
		);

		await page.goto( '/sv/shop/' );
		await switchTo( page, /^EUR/ );
		const layer = await watchDataLayer( page );

		// The first is the cache's, in kronor. The second is new to it.
		for ( const path of [
			'/sv/shop/',
			'/sv/shop/?orderby=price',
			results,
		] ) {
			await page.goto( path, { waitUntil: 'commit' } );
			await expect(
				page.locator( '.vitrin-switcher-menu summary' )
			).toContainText( 'SV / EUR' );
			await page.waitForLoadState();
			await expectNoKronor( page );
			await expectSwedish( page );
			expect( await served( path ) ).toMatch(
				/<meta name="vitrin-currency" content="SEK"/
			);
		}

		await card( page, 'Räfflad vas' ).hover();
		await page
			.getByRole( 'button', { name: 'Snabbtitt: Räfflad vas' } )
			.click();
		const view = page.getByRole( 'dialog', { name: 'Räfflad vas' } );
		await expect( view ).toContainText( euros( '44,50' ) );
		await view.getByRole( 'button', { name: 'Lägg i varukorgen' } ).click();
		await expect( panel ).toContainText( /5,50\s€ kvar/ );
		await expectNoKronor( page );
		await expectSwedish( page );

		await panel.getByRole( 'link', { name: /kassa/i } ).click();
		expect(
			( await orderOf( shop, await shopper.placeOrder() ) ).slice( 0, 2 )
		).toEqual( [ 'EUR', 49.4 ] );
		await layer.nth( 'purchase' );
		expect(
			new Set(
				layer
					.all()
					.flatMap( ( { ecommerce } ) =>
						ecommerce ? [ ecommerce.currency ] : []
					)
			)
		).toEqual( new Set( [ 'EUR' ] ) );
	} );
}
