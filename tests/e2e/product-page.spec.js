import { block, expect, expectAccessible, hold, test } from './support';

test( 'a simple product is added in the background, also by a click that comes before React', async ( {
	page,
	shopper,
} ) => {
	const release = await hold( page, /vendor\/react-dom|add-item/ );
	await page.goto( '/product/ribbed-vase/' );
	const button = shopper.form.getByRole( 'button', { name: 'Add to cart' } );

	await shopper.form
		.getByRole( 'button', { name: 'Increase quantity' } )
		.click();
	await button.click();
	await expect( button ).toHaveAttribute( 'aria-busy', 'true' );
	// WooCommerce's styles would flatten the spinner to a line.
	await expect( button ).toHaveCSS( 'display', 'flex' );
	release();

	await expect( shopper.quantity() ).toHaveValue( '2' );
} );

test( 'buy now goes to checkout with the quantity chosen, however often it is pressed', async ( {
	page,
	shopper,
} ) => {
	const buyNow = shopper.form.getByRole( 'button', { name: 'Buy now' } );
	const quantity = shopper.form.getByRole( 'spinbutton' );
	await shopper.visitProduct( 'hard-metre' );

	await quantity.fill( '1,75' );
	await buyNow.dblclick();
	await expect( page ).toHaveURL( '/checkout/' );
	expect( await shopper.onServer() ).toEqual( [ 1.75 ] );

	await page.goBack( { waitUntil: 'commit' } );
	await quantity.fill( '1' );
	await buyNow.click();
	await expect( page ).toHaveURL( '/checkout/' );
	expect( await shopper.onServer() ).toEqual( [ 1 ] );
} );

test( 'buy now counts what is in the cart already, and a refusal changes nothing', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_filter( 'woocommerce_add_to_cart_redirect', fn() => home_url( '/lookbook/' ) );`
	);
	const [ single, scarce ] = await shop.php(
		`return [ make_product( [ 'sold_individually' => true ] ), make_product( [ 'manage_stock' => true, 'stock_quantity' => 3 ] ) ];`
	);
	const post = async ( id, quantity, fields = { 'vitrin-buy-now': 1 } ) => {
		const reply = await page.request.post( '/robots.txt', {
			form: { 'vitrin-form': 1, 'add-to-cart': id, quantity, ...fields },
			maxRedirects: 0,
		} );
		return [
			reply.headers().location?.split( '/' ).at( -2 ),
			await shopper.onServer(),
		];
	};

	expect( await post( single, 1, {} ) ).toEqual( [ 'lookbook', [ 1 ] ] );
	expect( await post( single, 1 ) ).toEqual( [ 'checkout', [ 1 ] ] );
	expect( await post( scarce, 2 ) ).toEqual( [ 'checkout', [ 1, 2 ] ] );
	expect( await post( scarce, 2 ) ).toEqual( [ 'checkout', [ 1, 2 ] ] );
	expect( await post( scarce, 4 ) ).toEqual( [ undefined, [ 1, 2 ] ] );
	expect( await post( scarce, 3 ) ).toEqual( [ 'checkout', [ 1, 3 ] ] );
} );

test( 'a grouped product adds the rows that have a quantity, and says which were refused', async ( {
	shop,
	shopper,
} ) => {
	await shopper.visitProduct( 'logo-collection' );
	const add = shopper.form.getByRole( 'button', { name: 'Add to cart' } );
	const quantity = ( name ) =>
		shopper.form.getByRole( 'spinbutton', {
			name: `Quantity of ${ name }`,
		} );

	await add.click();
	await expect( shopper.form.getByRole( 'alert' ) ).toContainText(
		'choose a quantity'
	);
	await shopper.form
		.getByRole( 'button', { name: 'Increase quantity of Beanie' } )
		.click();
	await quantity( 'T-Shirt' ).fill( '5' );
	await shop.php(
		`change_product( id_of( 'woo-tshirt' ), [ 'manage_stock' => true, 'stock_quantity' => 3 ] );`
	);
	await add.click();

	await expect( shopper.form ).toContainText( 'Added to your cart: Beanie.' );
	await expect( shopper.form ).toContainText( 'Not added: T-Shirt.' );
	await expect( shopper.form ).toContainText( 'Only 3 left' );
	await expect( quantity( 'Beanie' ) ).toHaveValue( '0' );
	await shopper.addChosen();
	await expect( shopper.panel.locator( '.vitrin-line__name' ) ).toHaveText( [
		'Beanie',
		'T-Shirt',
	] );
	expect( await shopper.onServer() ).toEqual( [ 1, 3 ] );
} );

test( 'a refusal for stock shows the stock as it is now', async ( {
	errors,
	shop,
	shopper,
} ) => {
	errors.allow( /400.*add-item/ );
	const setStock = ( left ) =>
		shop.php(
			`change_product( id_of( 'woo-cap' ), [ 'manage_stock' => true, 'stock_quantity' => $input ] );`,
			left
		);
	const stock = shopper.form.locator( '[data-shows=stock]' );
	await setStock( 8 );
	await shopper.visitProduct( 'cap' );
	await expect( stock ).toHaveText( '8 in stock' );

	await setStock( 2 );
	await shopper.form.getByRole( 'spinbutton' ).fill( '5' );
	await shopper.form.getByRole( 'button', { name: 'Add to cart' } ).click();

	await expect( stock ).toHaveText( 'Only 2 left' );
	await expect( shopper.form.getByRole( 'spinbutton' ) ).toHaveValue( '2' );
} );

test( 'gift cards, switches, cart edits and other plugins’ buttons submit normally', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_action( 'woocommerce_after_add_to_cart_button', fn() => print isset( $_GET['field'] ) ? '<input type="hidden" name="' . $_GET['field'] . '" value="1">' : '<button name="bundle">Order now</button>' );`
	);

	for ( const [ query, name ] of [
		[ '?field=gift_card_to', 'Add to cart' ],
		[ '?switch-subscription=1', 'Add to cart' ],
		[ '?field=delete_cart_key', 'Add to cart' ],
		[ '', 'Order now' ],
	] ) {
		await shopper.visitProduct( 'cap', query );
		const posted = page.waitForRequest(
			( request ) => request.method() === 'POST'
		);
		await shopper.form.getByRole( 'button', { name } ).click();
		expect( ( await posted ).isNavigationRequest(), query ).toBe( true );
		await expect( shopper.panel ).toBeVisible();
	}
} );

test( 'the sticky bar shows past the title, shares the form’s choice, and leads to an error', async ( {
	page,
	shop,
	shopper,
	errors,
} ) => {
	errors.allow( /400.*add-item/ );
	await shopper.visitProduct( 'hard-red-sold-out' );
	const bar = page.locator( '.vitrin-bar' );
	await expect( bar ).toBeHidden();
	await shopper.option( 'Blue' ).click();
	await expect( shopper.form.locator( '[data-shows=stock]' ) ).toHaveText(
		'Only 5 left'
	);
	await shopper.form.getByRole( 'spinbutton' ).fill( '3' );

	await page.getByRole( 'contentinfo' ).scrollIntoViewIfNeeded();
	await expect( bar ).toContainText( 'Red Sold Out Blue' );
	await bar.getByRole( 'button' ).click();
	await expect( shopper.quantity() ).toHaveValue( '3' );
	await shopper.closePanel();
	await shop.php(
		`change_product( $input, [ 'stock_quantity' => 4 ] );`,
		Number( await page.locator( '[name=variation_id]' ).inputValue() )
	);
	await bar.getByRole( 'button' ).click();

	await expect( shopper.form.getByRole( 'alert' ) ).toContainText(
		'not enough stock'
	);
	await expect( shopper.form.getByRole( 'alert' ) ).toBeInViewport();
	await expect( shopper.option( 'Blue' ) ).toHaveAccessibleName(
		'Blue Only 4 left'
	);
	await expect( shopper.form.locator( '[data-shows=stock]' ) ).toHaveText(
		'Only 4 left'
	);
} );

test( 'the template has JSON-LD, breadcrumbs, notices and each of WooCommerce’s hooks once', async ( {
	shop,
	request,
} ) => {
	const HOOKS = [
		'before_single_product',
		'before_single_product_summary',
		'single_product_summary',
		'before_add_to_cart_form',
		'before_variations_form',
		'after_variations_table',
		'before_single_variation',
		'single_variation',
		'before_add_to_cart_button',
		'before_add_to_cart_quantity',
		'after_add_to_cart_quantity',
		'after_add_to_cart_button',
		'after_single_variation',
		'after_variations_form',
		'after_add_to_cart_form',
		'product_meta_start',
		'product_meta_end',
		'share',
		'after_single_product_summary',
		'after_single_product',
	];
	shop.plugin(
		HOOKS.map(
			( hook ) =>
				`add_action( 'woocommerce_${ hook }', fn() => print '<i>${ hook }</i>' );`
		).join( '' )
	);
	const count = ( html, parts ) =>
		parts.map( ( part ) => `${ part } ${ html.split( part ).length - 1 }` );
	const once = ( parts ) => parts.map( ( part ) => `${ part } 1` );
	const JSON_LD = '"@type":"ProductGroup"';
	const PARTS = [
		JSON_LD,
		'"@type":"BreadcrumbList"',
		'class="woocommerce-breadcrumb"',
		'data-block-name="woocommerce/store-notices"',
		'class="vitrin-form cart',
		'<h1',
		...HOOKS.map( ( hook ) => `<i>${ hook }</i>` ),
	];

	const html = await ( await request.get( '/product/hoodie/' ) ).text();
	expect( count( html, PARTS ) ).toEqual( once( PARTS ) );
	expect( html ).toMatch(
		/<img(?=[^>]*vitrin-gallery__image)(?=[^>]*fetchpriority="high")/
	);
	expect( html ).not.toContain( 'up-sells upsells' );

	await shop.productTemplate( block( 'add-to-cart' ) );
	expect(
		count( await ( await request.get( '/product/hoodie/' ) ).text(), [
			JSON_LD,
		] )
	).toEqual( once( [ JSON_LD ] ) );
} );

test( 'a name full of markup stays text, and a password hides the product', async ( {
	page,
	shop,
	shopper,
} ) => {
	const NAME = '<img src=x onerror=alert(1)> & "Co"';
	await shop.php(
		`change_product( id_of( 'hard-markup' ), [ 'name' => $input ] ); change_product( id_of( 'woo-hoodie' ), [ 'post_password' => 'secret' ] );`,
		NAME
	);

	await shopper.visitProduct( 'hard-markup' );
	await expect( page.getByRole( 'heading', { level: 1 } ) ).toHaveText(
		/^<img src=x onerror=alert\(1\)> & .Co.$/
	);
	await expect( page.locator( 'img[src=x]' ) ).toHaveCount( 0 );

	await page.goto( '/product/hoodie/' );
	await expect( page.getByLabel( 'Password' ) ).toBeVisible();
	await expect(
		page.locator(
			'.vitrin-buy, .vitrin-gallery, .vitrin-tabs, .vitrin-bar'
		)
	).toHaveCount( 0 );
} );

test( 'tabs follow the keys and links, and the review form opens and closes on its title', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.productTemplate( block( 'product-tabs' ) );
	const review = await shop.php(
		`return get_comments( [ 'post_id' => id_of( 'harbour-parka' ) ] )[0]->comment_ID;`
	);
	await shopper.visit( `/product/harbour-parka/#comment-${ review }` );

	await expect( page.locator( `#comment-${ review }` ) ).toBeInViewport();
	await expect( page.getByRole( 'tab', { selected: true } ) ).toHaveText(
		'Reviews (3)'
	);
	const text = page.getByLabel( 'Your review' );
	await expect( text ).toBeHidden();
	await page.getByRole( 'button', { name: 'Add a review' } ).click();
	await expect( text ).toBeVisible();
	await text.fill( 'Warm' );
	await page.getByRole( 'radio', { name: '4 of 5 stars' } ).check();
	expect(
		await page
			.locator( '#commentform' )
			.evaluate( ( form ) => new FormData( form ).get( 'rating' ) )
	).toBe( '4' );
	// The label has moved up, clear of the first line.
	await expect
		.poll( () =>
			text.evaluate(
				( field ) =>
					field.getBoundingClientRect().top +
					parseFloat( getComputedStyle( field ).paddingTop ) +
					1 -
					field.labels[ 0 ].getBoundingClientRect().bottom
			)
		)
		.toBeGreaterThanOrEqual( 0 );
	await expectAccessible( page, '.vitrin-tabs' );
	await page.getByRole( 'button', { name: 'Add a review' } ).click();
	await expect( text ).toBeHidden();

	await page.getByRole( 'tab', { selected: true } ).press( 'ArrowRight' );
	await expect( page.getByRole( 'tabpanel' ) ).toHaveAccessibleName(
		'Description'
	);
} );

test( 'the accordion has one section open, and the rating’s link opens the reviews', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.productTemplate(
		'<!-- wp:woocommerce/product-rating {"isDescendentOfSingleProductTemplate":true} /-->' +
			block( 'product-tabs', { layout: 'accordion' } )
	);
	await shopper.visit( '/product/harbour-parka/' );
	const open = page.locator( '.vitrin-tabs__section[open] summary' );

	for ( let round = 0; round < 2; round++ ) {
		await page.locator( 'summary', { hasText: 'Description' } ).click();
		await expect( open ).toHaveText( [ 'Description' ] );
		await page.getByRole( 'link', { name: 'customer reviews' } ).click();
		await expect( open ).toHaveText( [ 'Reviews (3)' ] );
	}
} );
