import { FAILED_REQUEST, expect, test } from './support';
import { settings, title, watchDataLayer } from './support/ga4';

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
	await settings( shop );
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
	await page.getByLabel( 'Size', { exact: true } ).selectOption( 'large' );
	expect(
		( await layer.nth( 'view_item', 2 ) ).items[ 0 ].item_variant
	).toBe( 'Large' );
	await page.getByRole( 'button', { name: 'Add to cart' } ).click();
	expect(
		( await layer.nth( 'add_to_cart', 3 ) ).items[ 0 ].item_variant
	).toBe( 'Large' );
} );

test( 'a refused add is no event, a grouped one has only what was chosen, bad data is skipped, and Buy now comes in order', async ( {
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

	await shopper.visitProduct( 'hard-any-size', '?attribute_pa_color=red' );
	await shopper.option( 'Medium' ).click();
	await expect
		.poll(
			() =>
				layer.named( 'view_item' ).at( -1 ).ecommerce.items[ 0 ]
					.item_variant
		)
		.toBe( 'Red, Medium' );
	await shopper.form.getByRole( 'button', { name: 'Buy now' } ).click();
	await layer.nth( 'begin_checkout' );
	expect(
		layer
			.all()
			.filter( ( { event } ) => /add_to_cart|checkout/.test( event ) )
			.slice( 1 )
			.map(
				( { event, ecommerce } ) =>
					`${ event } ${ ecommerce.items.at( -1 ).item_variant }`
			)
	).toEqual( [ 'add_to_cart Red, Medium', 'begin_checkout Red, Medium' ] );
} );
