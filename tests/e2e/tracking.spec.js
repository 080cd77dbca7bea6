import { FAILED_REQUEST, block, expect, hold, test } from './support';
import { watchDataLayer } from './support/ga4';

const TAG_MANAGER = /googletagmanager/;
const ready = ( page ) =>
	page.evaluate( () => window.vitrin.load( 'tracking' ) );
const title = ( page, name ) =>
	page.getByRole( 'heading', { name } ).getByRole( 'link' );
const settings = ( shop, more ) =>
	shop.options( { vitrin_settings: { tracking: true, ...more } } );

for ( const checkout of [ 'block', 'classic' ] ) {
	test( `from a list to a paid order in the ${ checkout } checkout, each event comes once with the right money`, async ( {
		page,
		shop,
		shopper,
		newShopper,
	} ) => {
		if ( checkout === 'classic' ) {
			await shop.useClassicCheckout();
		}
		await shop.plugin(
			`add_filter( 'woocommerce_bacs_process_payment_order_status', fn() => 'processing' );`
		);
		const layer = await watchDataLayer( page );
		await page.goto(
			await shop.gridPage( [ 'milk-bottle', 'harbour-parka' ] )
		);
		await layer.nth( 'view_item_list' );

		await page.setViewportSize( { width: 1440, height: 720 } );
		await title( page, 'Harbour Parka' ).click();
		await layer.nth( 'view_item' );
		await shopper.option( 'Medium' ).click();
		await layer.nth( 'view_item', 2 );
		await shopper.addChosen();
		expect( ( await layer.nth( 'add_to_cart' ) ).items ).toMatchObject( [
			{
				item_name: 'Harbour Parka',
				item_variant: 'Medium',
				item_group_id: 'harbour-parka',
				item_category: 'Clothing',
				price: 2495,
				quantity: 1,
				item_list_name: 'Handpicked Products',
				index: 2,
			},
		] );
		await layer.nth( 'view_cart' );

		await shopper.quantity().fill( '4' );
		await page.keyboard.press( 'Enter' );
		expect( await layer.nth( 'add_to_cart', 2 ) ).toMatchObject( {
			value: 7485,
		} );
		await shopper.panel
			.getByRole( 'button', { name: /^Decrease/ } )
			.click();
		await layer.nth( 'remove_from_cart' );
		await page.evaluate( () =>
			window.wp.data.dispatch( 'vitrin/cart' ).applyCoupon( 'WELCOME10' )
		);

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		await layer.nth( 'begin_checkout' );
		await page.getByRole( 'radio', { name: /Standard delivery/ } ).click();
		expect( await layer.nth( 'add_shipping_info' ) ).toMatchObject( {
			shipping_tier: 'Standard delivery',
		} );
		await expect( page.getByText( '6 785,50' ).last() ).toBeVisible();
		const id = await ( checkout === 'block'
			? shopper.placeOrder()
			: shopper.placeClassicOrder() );

		const purchase = await layer.nth( 'purchase' );
		const order = await shop.php(
			'$order = wc_get_order( $input ); return [ $order->is_paid(), (float) $order->get_total(), (float) $order->get_total_tax() ];',
			id
		);
		expect( [
			true,
			purchase.value + purchase.shipping,
			purchase.tax,
		] ).toEqual( order );
		expect( purchase ).toMatchObject( {
			transaction_id: `${ id }`,
			coupon: 'welcome10',
			items: [ { price: 2245.5, discount: 249.5, quantity: 3 } ],
		} );
		expect( await layer.nth( 'add_payment_info' ) ).toMatchObject( {
			payment_type: 'Bank transfer',
		} );

		const elsewhere = ( await newShopper() ).page;
		const other = await watchDataLayer( elsewhere );
		await Promise.all( [ page.reload(), elsewhere.goto( page.url() ) ] );
		await Promise.all( [ page, elsewhere ].map( ready ) );
		expect( other.all() ).toEqual( [] );

		// Which other lists come into view depends on the window.
		const events = layer
			.all()
			.filter(
				( { event, ecommerce } ) =>
					event !== 'view_item_list' ||
					ecommerce.item_list_name === 'Handpicked Products'
			);
		expect( events.map( ( { event } ) => event ).join( ' ' ) ).toBe(
			'view_item_list select_item view_item view_item add_to_cart view_cart add_to_cart remove_from_cart begin_checkout add_shipping_info add_payment_info purchase'
		);
		expect( JSON.stringify( layer.all() ) ).not.toMatch(
			/example\.com|Shopper|Testgatan|wc_order_/
		);
	} );
}

test( 'only someone who may see an order gets its purchase', async ( {
	page,
	shop,
	shopper,
} ) => {
	const [ own, old ] = await shop.php(
		`$make = function ( $customer, $age ) {
			$order = wc_create_order( [ 'customer_id' => $customer, 'status' => 'on-hold' ] );
			$order->add_product( wc_get_product( id_of( 'milk-bottle' ) ) );
			$order->set_props( [ 'billing_email' => 'a@example.com', 'date_created' => time() - $age ] );
			$order->calculate_totals();
			return wp_make_link_relative( $order->get_checkout_order_received_url() );
		};
		return [ $make( make_user( 'customer' ), 0 ), $make( 0, 3600 ) ];`
	);
	const has = async ( path ) =>
		( await ( await page.request.get( path ) ).text() ).includes(
			'"purchase"'
		);

	expect( [ await has( own ), await has( old ) ] ).toEqual( [
		false,
		false,
	] );
	await shopper.logIn( 'customer' );
	expect( [
		await has( `${ own }x` ),
		await has( own ),
		await has( own ),
	] ).toEqual( [ false, true, false ] );
} );

test( 'lists are reported when seen, in batches, with later pages, suggestions and the quick view', async ( {
	page,
	shop,
} ) => {
	await settings( shop, {
		tracking_batch: 2,
		tracking_data_layer: 'shopLayer',
		tracking_item_id: 'id',
		tracking_with_tax: false,
	} );
	const layer = await watchDataLayer( page, 'shopLayer' );
	const indexes = ( list ) =>
		layer
			.named( 'view_item_list' )
			.filter( ( { ecommerce } ) => ecommerce.item_list_name === list )
			.map( ( { ecommerce } ) =>
				ecommerce.items.map( ( { index } ) => index )
			);

	await page.goto( '/shop/page/2/' );
	await expect
		.poll( () => indexes( 'Shop' ) )
		.toEqual( [ [ 25, 26 ], [ 27 ] ] );
	await page.getByRole( 'link', { name: 'Load more' } ).click();
	await page.locator( '.vitrin-card' ).nth( 25 ).scrollIntoViewIfNeeded();
	await expect.poll( () => indexes( 'Shop' ).flat() ).toContain( 50 );
	expect( indexes( 'Shop' ).flat() ).not.toContain( 35 );

	await page.goto( await shop.gridPage( [ 'ribbed-vase' ] ) );
	await page.locator( '.vitrin-card' ).hover();
	await page.getByRole( 'button', { name: /^Quick view/ } ).click();
	expect( ( await layer.nth( 'view_item' ) ).items ).toMatchObject( [
		{
			item_id: expect.stringMatching( /^\d+$/ ),
			price: 356,
			item_brand: 'Hemma',
		},
	] );
	await page.keyboard.press( 'Escape' );

	await page.getByRole( 'button', { name: 'Search' } ).click();
	await page.getByRole( 'combobox' ).fill( 'sweter' );
	await expect
		.poll( () => indexes( 'Search Suggestions' ) )
		.toEqual( [ [ 1 ] ] );
	await page.keyboard.press( 'ArrowDown' );
	await page.keyboard.press( 'Enter' );
	expect(
		( await layer.nth( 'view_item', 2 ) ).items[ 0 ].item_list_name
	).toBe( 'Search Suggestions' );

	await page.goto( '/?post_type=product&s=me@example.com+hat' );
	await layer.nth( 'search', 2 );
	expect(
		layer.named( 'search' ).map( ( each ) => each.search_term )
	).toEqual( [ 'sweter', '[email] hat' ] );
} );

test( 'WooCommerce’s own lists, buttons, variation form and carts are tracked', async ( {
	page,
	shop,
} ) => {
	const layer = await watchDataLayer( page );
	const [ category, tag, color, vase ] = await shop.php(
		`return [ term_id( 'Home', 'product_cat' ), term_id( 'Studio', 'product_tag' ), term_id( 'Red', 'pa_color' ), id_of( 'ribbed-vase' ) ];`
	);
	const legacy = {
		'Handpicked Products': [
			'handpicked-products',
			{ products: [ vase ] },
		],
		'Best Selling Products': [ 'product-best-sellers' ],
		'Product Category List': [
			'product-category',
			{ categories: [ category ] },
		],
		'New Products': [ 'product-new' ],
		'Sale Products': [ 'product-on-sale' ],
		'Products By Attribute': [
			'products-by-attribute',
			{ attributes: [ { id: color, attr_slug: 'pa_color' } ] },
		],
		'Products By Tag': [ 'product-tag', { tags: [ tag ] } ],
		'Top Rated Products': [ 'product-top-rated' ],
	};
	shop.plugin(
		`add_shortcode( 'widget', function () { ob_start(); the_widget( 'WC_Widget_Products', [ 'number' => 1 ] ); return ob_get_clean(); } );`
	);
	await page.setViewportSize( { width: 1440, height: 9000 } );
	await page.goto(
		await shop.page(
			Object.values( legacy )
				.map(
					( [ name, more ] ) =>
						`<!-- wp:woocommerce/${ name } ${ JSON.stringify( { rows: 1, ...more } ) } /-->`
				)
				.join( '' ) +
				'[products skus="milk-bottle"][widget]<!-- wp:woocommerce/product-collection {"queryId":1,"query":{"perPage":2,"postType":"product","isProductCollectionBlock":true}} --><div class="wp-block-woocommerce-product-collection"><!-- wp:woocommerce/product-template --><!-- wp:post-title {"isLink":true} /--><!-- /wp:woocommerce/product-template --></div><!-- /wp:woocommerce/product-collection -->'
		)
	);
	await expect
		.poll( () =>
			layer
				.named( 'view_item_list' )
				.map( ( { ecommerce } ) => ecommerce.item_list_name )
				.sort()
		)
		.toEqual(
			[
				...Object.keys( legacy ),
				'General Product List',
				'Product Widget',
				'Product Collection',
			].sort()
		);

	await page.locator( 'ul.products .add_to_cart_button' ).click();
	expect( ( await layer.nth( 'add_to_cart' ) ).items ).toMatchObject( [
		{ item_id: 'milk-bottle', item_list_name: 'General Product List' },
	] );
	expect( layer.named( 'select_item' ) ).toEqual( [] );

	await page.setViewportSize( { width: 1440, height: 900 } );
	await page.goto( '/cart/' );
	await page
		.getByRole( 'main' )
		.getByRole( 'button', { name: /^Increase quantity/ } )
		.click();
	await layer.nth( 'add_to_cart', 2 );
	await shop.useClassicCheckout();
	await page.reload();
	await page.getByRole( 'button', { name: /^Remove Milk Bottle/ } ).click();
	expect( await layer.nth( 'remove_from_cart' ) ).toMatchObject( {
		value: 290,
	} );

	await shop.productTemplate( '<!-- wp:woocommerce/add-to-cart-form /-->' );
	await page.goto( '/product/harbour-parka/?attribute_pa_size=small' );
	expect( ( await layer.nth( 'view_item' ) ).items[ 0 ].item_variant ).toBe(
		'Small'
	);
	await page.getByLabel( 'Size' ).selectOption( 'large' );
	expect(
		( await layer.nth( 'view_item', 2 ) ).items[ 0 ].item_variant
	).toBe( 'Large' );
	await page.getByRole( 'button', { name: 'Add to cart' } ).click();
	expect(
		( await layer.nth( 'add_to_cart', 3 ) ).items[ 0 ].item_variant
	).toBe( 'Large' );
} );

test( 'a refused add is no event, a grouped one has only what was chosen, and bad data is skipped', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	shop.plugin(
		`add_filter( 'vitrin_tracking_item', fn( $item ) => 'hard-last-three' === $item['item_id'] ? [ 'price' => '1 234,50 kr' ] + $item : $item );`
	);
	const layer = await watchDataLayer( page );
	await shopper.visit(
		await shop.gridPage( [ 'hard-last-three', 'milk-bottle' ] )
	);
	expect( ( await layer.nth( 'view_item_list' ) ).items[ 0 ].price ).toBe(
		1234.5
	);

	await shop.php(
		`wc_update_product_stock( id_of( 'hard-last-three' ), 0 );`
	);
	await shopper.addButton( 'Last Three' ).click();
	await expect( page.getByText( /out of stock/ ).first() ).toBeVisible();

	await page
		.locator( '[data-vitrin-item]' )
		.last()
		.evaluate( ( marker ) => ( marker.dataset.vitrinItem = '{oops' ) );
	const logged = page.waitForEvent( 'console', ( message ) =>
		message.text().includes( 'skipped an event' )
	);
	await title( page, 'Milk Bottle' ).click();
	await logged;
	await page.waitForURL( /milk-bottle/ );

	await shopper.visitProduct( 'logo-collection' );
	await shopper.form.getByRole( 'spinbutton' ).first().fill( '2' );
	await shopper.addChosen();
	expect( ( await layer.nth( 'add_to_cart' ) ).items ).toMatchObject( [
		{ quantity: 2 },
	] );
	expect( layer.named( 'view_item' ).at( -1 ).ecommerce.items ).toHaveLength(
		3
	);
	expect( layer.named( 'select_item' ) ).toEqual( [] );
} );

test( 'a click waits only for a tag manager that has loaded, and other clicks open a tab', async ( {
	page,
	shop,
	context,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await settings( shop, {
		tracking_container: ' gtm-test123',
		tracking_timeout: 5000,
	} );
	const layer = await watchDataLayer( page );
	const path = await shop.gridPage( [ 'milk-bottle' ] );

	await context.route( TAG_MANAGER, ( route ) => route.abort() );
	await page.goto( path );
	await ready( page );
	await title( page, 'Milk Bottle' ).click();
	await page.waitForURL( /milk-bottle/ );
	expect( layer.named( 'select_item' )[ 0 ] ).not.toHaveProperty(
		'eventTimeout'
	);

	await page.route( /gtm\.js\?id=GTM-TEST123/, ( route ) =>
		route.fulfill( {
			body: 'window.google_tag_manager = {};',
			contentType: 'text/javascript',
		} )
	);
	await page.goto( path );
	await page.waitForFunction( () => window.google_tag_manager );
	for ( const how of [
		{ button: 'middle' },
		{ modifiers: [ 'Control' ] },
	] ) {
		await Promise.all( [
			context.waitForEvent( 'page' ),
			title( page, 'Milk Bottle' ).click( how ),
		] );
	}
	await title( page, 'Milk Bottle' ).click();
	await layer.nth( 'select_item', 4 );
	await expect( page ).toHaveURL( path );
	await page.evaluate( () => window.dataLayer.at( -1 ).eventCallback() );
	await page.waitForURL( /milk-bottle/ );
} );

test( 'what happened before the reporter loaded is not missed, even on the page before', async ( {
	page,
	shop,
	shopper,
} ) => {
	const layer = await watchDataLayer( page );
	const release = await hold( page, /build\/tracking\.js/ );
	await shopper.visit(
		await shop.gridPage( [ 'milk-bottle', 'ribbed-vase' ] )
	);
	await shopper.add( 'Milk Bottle' );
	await shopper.closePanel();
	await title( page, 'Ribbed Vase' ).click();
	await page.waitForURL( /ribbed-vase/ );
	expect( layer.all() ).toEqual( [] );

	release();
	expect( ( await layer.nth( 'add_to_cart' ) ).items ).toMatchObject( [
		{ item_id: 'milk-bottle', index: 1 },
	] );
	expect(
		layer
			.all()
			.slice( 0, 3 )
			.map( ( { event } ) => event )
	).toEqual( [ 'view_item_list', 'select_item', 'view_item' ] );
} );

test( 'with the Consent API, nothing is stored or loaded before consent', async ( {
	page,
	shop,
	shopper,
	context,
} ) => {
	await settings( shop, { tracking_container: 'GTM-TEST123' } );
	shop.plugin(
		`function wp_has_consent( $category ) { return 'allow' === ( $_COOKIE["wp_consent_$category"] ?? '' ); }
		add_action( 'wp_footer', fn() => print '<script>window.wp_has_consent = ( name ) => document.cookie.includes( "wp_consent_" + name + "=allow" );</script>' );`
	);
	let loads = 0;
	await page.route(
		TAG_MANAGER,
		( route ) => ++loads && route.fulfill( { body: '' } )
	);
	const cookies = [];
	page.on( 'response', async ( response ) =>
		cookies.push(
			await response.headerValue( 'set-cookie' ).catch( () => '' )
		)
	);

	await shopper.visit( await shop.gridPage( [ 'milk-bottle' ] ) );
	await ready( page );
	await shopper.add();
	expect( [
		loads,
		await page.evaluate( () => Object.keys( sessionStorage ).join() ),
		cookies.join(),
	] ).toEqual( [
		0,
		expect.not.stringContaining( 'vitrin' ),
		expect.not.stringContaining( 'vitrin' ),
	] );

	await context.addCookies( [
		{
			name: 'wp_consent_statistics',
			value: 'allow',
			url: new URL( page.url() ).origin,
		},
	] );
	await page.evaluate( () =>
		document.dispatchEvent(
			new CustomEvent( 'wp_listen_for_consent_change' )
		)
	);
	await shopper.plus().click();
	await page.waitForFunction( () =>
		window.dataLayer.some( ( { event } ) => event === 'add_to_cart' )
	);
	expect( loads ).toBe( 1 );
} );

test( 'administrators see the events, it stands down for GTM4WP, and off it adds nothing', async ( {
	page,
	shop,
	shopper,
} ) => {
	const path = await shop.page( block( 'product-grid' ) );
	const html = async () => ( await page.request.get( path ) ).text();
	const TRACES = /vitrin-(item|event|list-name|debug)|vitrinSignals|tracking/;
	expect( await html() ).not.toContain( 'vitrin-debug' );

	await shopper.logIn();
	await page.goto( path );
	await page.getByRole( 'button', { name: 'Data layer' } ).click();
	await expect(
		page.getByRole( 'log' ).getByText( 'view_item_list' ).first()
	).toBeVisible();

	await shop.options( {
		'gtm4wp-options': {
			'integrate-woocommerce-track-enhanced-ecommerce': true,
		},
	} );
	expect( await html() ).toMatch( TRACES );
	await shop.options( { vitrin_settings: {} } );
	expect( await html() ).not.toMatch( TRACES );

	await settings( shop );
	shop.plugin( `define( 'GTM4WP_VERSION', '1.22' );` );
	expect( await html() ).not.toMatch( TRACES );
	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	await expect(
		page.getByText( 'GTM4WP already tracks this shop' )
	).toBeVisible();

	await page.getByLabel( 'Container ID' ).fill( 'GTM-1"><script>' );
	await page.getByRole( 'button', { name: 'Save settings' } ).click();
	await expect(
		page.getByRole( 'main' ).getByText( '“Container ID” is not allowed' )
	).toBeVisible();
} );
