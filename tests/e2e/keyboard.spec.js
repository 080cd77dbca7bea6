import { expect, test } from './support';
import { englishOn } from './support/english';
import { press, tabTo, type } from './support/keyboard';

/** Search, filter, quick view, wishlist, product page, mini cart and checkout, with no pointer. `look` runs at each stop. */
async function journey( shopper, shop, look ) {
	const { page } = shopper;
	const dialog = page.locator( 'dialog[open]' ).last();
	const action = ( name, root = page ) =>
		root.locator( `[data-vitrin-action="${ name }"]:visible` ).first();
	const stop = async ( sign ) => {
		await expect( sign.first() ).toBeVisible();
		expect(
			await page.evaluate(
				() => document.documentElement.scrollWidth - window.innerWidth
			)
		).toBeLessThanOrEqual( 0 );
		await look();
	};
	const escape = async () => {
		await page.keyboard.press( 'Escape' );
		await expect( dialog ).toHaveCount( 0 );
	};

	await page.goto( '/' );
	await stop( page.locator( '.vitrin-card' ) );
	await press( page.locator( 'header [data-vitrin-action^="search:"]' ) );
	await type( dialog.locator( '[name=s]' ), 'hodie' );
	await stop( dialog.getByRole( 'option' ) );
	await page.keyboard.press( 'Enter' );
	await page.waitForURL( /s=hodie/ );
	await page.evaluate( () => window.vitrin.load( 'browse' ) );

	const green = page.locator( '.vitrin-option input[value=green]' );
	const isDrawer = ! ( await green.isVisible() );
	if ( isDrawer ) {
		await press( page.locator( '.vitrin-toolbar .vitrin-filter-button' ) );
	}
	await press( green, 'Space' );
	await page.waitForURL( /filter_color=green/ );
	await stop( green );
	if ( isDrawer ) {
		await escape();
	}

	const card = page.locator( '.vitrin-card' ).filter( {
		has: page.getByRole( 'link', { name: 'Hoodie', exact: true } ),
	} );
	await press( action( 'quick-view:open', card ) );
	await stop( dialog.locator( '.vitrin-form' ) );
	await escape();
	await expect( action( 'quick-view:open', card ) ).toBeFocused();
	await press( action( 'wishlist:toggle', card ), 'Space' );
	await expect( action( 'wishlist:toggle', card ) ).toHaveAttribute(
		'aria-pressed',
		'true'
	);
	await tabTo( page.locator( '.vitrin-wishlist-link' ), 'Shift+Tab' );
	await page.keyboard.press( 'Enter' );
	await stop( page.locator( '.vitrin-wishlist .vitrin-card' ) );

	await press( page.locator( '.vitrin-wishlist .vitrin-card__title a' ) );
	await page.waitForURL( /product/ );
	await page.keyboard.press( 'Tab' );
	await expect(
		page.locator( '.vitrin-form__notices[aria-live]' )
	).toBeAttached();
	await press( action( 'lightbox:image' ) );
	await stop( dialog.locator( '.pswp__img' ) );
	await escape();
	await press( shopper.form.getByRole( 'radio' ).first(), 'Space' );
	await press(
		shopper.form
			.getByRole( 'radiogroup' )
			.last()
			.getByRole( 'radio' )
			.first(),
		'Space'
	);
	await press( action( 'product:submit' ) );
	await press(
		dialog.locator( '.vitrin-line .vitrin-quantity button' ).last()
	);
	expect( await shopper.onServer() ).toEqual( [ 2 ] );
	await stop( dialog.locator( '.vitrin-line' ) );

	await press( dialog.locator( 'a[href$="/checkout/"]' ) );
	const order = await shopper.placeOrder( { fill: type, press } );
	expect( await shop.orderLines( order ) ).toEqual( [
		expect.stringMatching( /^Hoodie \| 2 \| / ),
	] );
}

test( 'the journey by keyboard alone, in Swedish', async ( {
	shop,
	shopper,
} ) => {
	test.setTimeout( 240000 );
	shop.plugin( `add_filter( 'locale', fn() => 'sv_SE' );` );
	// The words of the templates are those of the site's language when they were applied.
	await shop.php(
		`$storefront = new Vitrin\\Setup\\StorefrontSetup();
		array_map( $storefront->restore( ... ), Vitrin\\Setup\\OfferedParts::NAMES );
		array_map( fn( $kept ) => wp_delete_post( $kept->ID, true ), get_posts( [ 'post_type' => [ 'page', 'wp_template', 'wp_template_part' ], 'post_status' => 'any', 'meta_key' => '_vitrin_setup' ] ) );
		array_map( $storefront->apply( ... ), Vitrin\\Setup\\OfferedParts::all() );`
	);
	const english = new Set();

	await journey( shopper, shop, async () =>
		( await englishOn( shopper.page ) ).forEach( ( text ) =>
			english.add( text )
		)
	);

	// These are the demo's own menu item, attribute and option.
	expect( [ ...english ].sort() ).toEqual( [ 'Shop', 'Size', 'Yes' ] );
} );

test( 'the journey by keyboard alone, at 200% zoom', async ( {
	shop,
	newShopper,
} ) => {
	test.setTimeout( 240000 );
	const shopper = await newShopper( {
		viewport: { width: 640, height: 400 },
		deviceScaleFactor: 2,
	} );
	const english = new Set();

	await journey( shopper, shop, async () =>
		( await englishOn( shopper.page ) ).forEach( ( text ) =>
			english.add( text )
		)
	);

	// This shows that the check of the Swedish journey can fail.
	expect( english.size ).toBeGreaterThan( 40 );
} );
