import { existsSync } from 'node:fs';
import { block, expect, expectAccessible, test } from './support';
import { option } from './support/archive';

test.skip(
	! existsSync(
		`${ process.env.VITRIN_SITE }/wp-content/themes/twentytwentyone`
	),
	'Twenty Twenty-One could not be fetched'
);

test.beforeEach( ( { shop } ) =>
	shop.php(
		`switch_theme( 'twentytwentyone' ); delete_option( 'theme_switched' );`
	)
);

const widgets = ( shop, contents ) =>
	shop.php(
		`update_option( 'widget_block', array_map( fn( $content ) => compact( 'content' ), array_combine( range( 2, count( $input ) + 1 ), $input ) ) + [ '_multiwidget' => 1 ] );
		update_option( 'sidebars_widgets', [ 'sidebar-1' => array_map( fn( $index ) => 'block-' . ( $index + 2 ), array_keys( $input ) ), 'array_version' => 3 ] );`,
		contents
	);

test( 'blocks and shortcodes work in content and widgets', async ( {
	page,
	shop,
	shopper,
} ) => {
	await widgets( shop, [
		block( 'mini-cart' ),
		'<!-- wp:shortcode -->[vitrin_product_search]<!-- /wp:shortcode -->',
	] );
	await shopper.visit(
		await shop.gridPage(
			[ 'ribbed-vase', 'woo-hoodie' ],
			'[vitrin_product_grid kind="sale" layout="slider" paging="none"]' +
				block( 'post-list', { perPage: 2, paging: 'button' } )
		)
	);

	await shopper.add( 'Ribbed Vase' );
	await expect( shopper.count ).toHaveText( '1' );
	// The theme gives every button a dark ground.
	await expect( shopper.plus() ).toHaveCSS(
		'background-color',
		'rgba(0, 0, 0, 0)'
	);
	await expectAccessible( page, 'dialog[open]' );
	await shopper.closePanel();

	await page.locator( '.vitrin-slider' ).scrollIntoViewIfNeeded();
	await expect( page.locator( '.swiper-initialized' ) ).toBeVisible();
	await page.getByRole( 'link', { name: 'Load more' } ).click();
	await expect( page.locator( '.vitrin-post' ) ).toHaveCount( 4 );
	await page.locator( '.widget-area [name=s]' ).fill( 'parkka' );
	await expect(
		page.getByRole( 'option', { name: /Harbour Parka/ } )
	).toBeVisible();
	await expectAccessible( page, '[class*=wp-block-vitrin]' );
} );

test( 'a filter widget narrows the theme’s own list, with true counts', async ( {
	page,
	shop,
} ) => {
	await widgets( shop, [ block( 'product-filters' ) ] );
	await page.goto( '/shop/?filter_color=red' );
	await page.evaluate( () => window.vitrin.load( 'browse' ) );
	const [ promised ] = /\d+/.exec(
		await page
			.locator( '.vitrin-option', { hasText: 'On sale' } )
			.innerText()
	);

	await option( page, 'On sale' ).click();

	await expect( page ).toHaveURL( /on_sale/ );
	await expect( page.locator( 'li.product' ) ).toHaveCount(
		Number( promised )
	);
} );

test( 'the welcome screen gives the theme the storefront, whose template the owner edits, and takes it back', async ( {
	page,
	shop,
	newShopper,
} ) => {
	const shopHtml = async () =>
		(
			await page.request.get( '/product-category/clothing/hoodies/' )
		).text();
	expect( await shopHtml() ).not.toMatch(
		/vitrin-(loop|card__swatch|classic)/
	);

	const owner = await newShopper();
	await owner.logIn();
	await owner.page.goto( '/wp-admin/themes.php?page=vitrin-storefront' );
	await expect(
		owner.page.getByText( 'Your theme is a classic one' )
	).toHaveCount( 1 );
	await expect(
		owner.page
			.frameLocator( 'iframe[title="Preview: Home page"]' )
			.locator( '.vitrin-card' )
			.first()
	).toBeAttached();
	await expect(
		owner.page
			.frameLocator( 'iframe[title="Preview: Shop"]' )
			.locator( '.vitrin-card' )
			.first()
	).toBeAttached();
	await owner.page
		.getByRole( 'button', { name: 'Apply the chosen parts' } )
		.click();
	await expect(
		owner.page.getByText( 'In use', { exact: true } )
	).toHaveCount( 6 );
	expect( await shopHtml() ).toMatch(
		/vitrin-tools.*vitrin-filters.*vitrin-card/s
	);
	const template = await shop.php(
		`return Vitrin\\Setup\\ClassicTemplates::find( 'single-product' )->ID;`
	);
	expect(
		(
			await page.request.get(
				`/wp-json/wp/v2/vitrin_template/${ template }`
			)
		).status()
	).toBe( 401 );

	await owner.page
		.getByRole( 'link', { name: 'Edit: Product page' } )
		.click();
	const canvas = owner.page.frameLocator( '[name=editor-canvas]' );
	await expect( canvas.locator( '.vitrin-form' ) ).toBeVisible();
	await expect( canvas.locator( '.block-editor-warning' ) ).toHaveCount( 0 );

	await owner.page.goto( '/wp-admin/themes.php?page=vitrin-storefront' );
	await owner.page
		.getByRole( 'button', { name: 'Restore what I had' } )
		.click();
	await expect(
		owner.page.getByText( 'In use', { exact: true } )
	).toHaveCount( 0 );
	expect( await shopHtml() ).not.toMatch( /vitrin-(tools|card|classic)/ );
} );

test( 'the settings add swatches, quick view and wishlist to the theme’s own shop, and a shopper buys', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`update_option( 'vitrin_settings', array_fill_keys( preg_grep( '/^classic_(loop|product)/', array_keys( Vitrin\\Settings\\SettingsSchema::FIELDS ) ), true ) );`
	);
	await page.goto( await shop.page( '[products skus="woo-hoodie"]' ) );
	const item = page.locator( 'li.product' ).filter( {
		has: page.getByRole( 'heading', { name: 'Hoodie', exact: true } ),
	} );
	await item.getByRole( 'button', { name: 'Green' } ).click();
	await expect( item.locator( 'img' ) ).toHaveAttribute( 'src', /green/ );
	await item.getByRole( 'button', { name: /^Save to wishlist/ } ).click();
	await item.getByRole( 'button', { name: /^Quick view/ } ).click();
	await expect( shopper.option( 'Green' ) ).toBeChecked();
	await expectAccessible( page, 'dialog[open]' );

	await shopper.visitProduct( 'hoodie' );
	await expect( page.locator( '.summary .vitrin-save' ) ).toHaveAttribute(
		'aria-pressed',
		'true'
	);
	const picture = page.locator(
		'.woocommerce-product-gallery .wp-post-image'
	);
	const own = await picture.getAttribute( 'src' );
	const choose = async () => {
		await shopper.option( 'Green' ).click();
		await shopper.option( 'No' ).click();
		await expect( picture ).toHaveAttribute( 'src', /green/ );
	};
	await choose();
	await shopper.form.getByRole( 'button', { name: 'Clear' } ).click();
	await expect( picture ).toHaveAttribute( 'src', own );
	await choose();
	await expectAccessible( page, '.vitrin-buy' );
	await shopper.form.getByRole( 'button', { name: 'Add to cart' } ).click();
	await expect( page.getByText( /is in your cart/ ).first() ).toBeVisible();
	await page.goto( '/checkout/' );
	expect( await shop.orderLines( await shopper.placeOrder() ) ).toEqual( [
		'Hoodie | 1 | No | Green',
	] );
} );

test( 'our parts take the theme’s colours and buttons as they render, unless the owner has set others', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`wp_update_custom_css_post( 'html{font-size:62.5%} body{background:#102030 !important} body,h2{color:#f0f0e0 !important} .woocommerce .button.alt{background:#ffd700 !important;color:#000 !important}' );`
	);
	const path = await shop.gridPage( [ 'ribbed-vase' ], block( 'mini-cart' ) );
	const checkout = shopper.panel.getByRole( 'link', { name: /^Check/ } );

	await shopper.visit( path );
	expect(
		( await shopper.addButton( 'Ribbed Vase' ).boundingBox() ).height
	).toBeGreaterThanOrEqual( 44 );
	await expect( page.locator( '.vitrin-badge' ) ).toHaveCSS(
		'background-color',
		'rgb(16, 32, 48)'
	);
	await shopper.add( 'Ribbed Vase' );
	await expect( checkout ).toHaveCSS(
		'background-color',
		'rgb(255, 215, 0)'
	);

	await shop.options( { vitrin_settings: { classic_button: '800000' } } );
	await shopper.visit( path );
	await shopper.add( 'Ribbed Vase' );
	await expect( checkout ).toHaveCSS( 'background-color', 'rgb(128, 0, 0)' );
	await expect( checkout ).toHaveCSS( 'color', 'rgb(255, 255, 255)' );
} );

test( 'a block theme’s edited templates follow to a classic theme, with other plugins’ places on them', async ( {
	page,
	shop,
	shopper,
} ) => {
	// A home page that was never edited is not made anew, so the menus' links to it stay.
	const home = () => shop.php( `return get_option( 'page_on_front' );` );
	const before = await home();
	await shop.php(
		`update_post_meta( $input, '_vitrin_setup', md5( get_post( $input )->post_title . get_post( $input )->post_content ) );`,
		before
	);
	await shop.options( { theme_switched: 'twentytwentyfive' } );
	const hooks = [
		'before_main_content',
		'before_single_product',
		'before_single_product_summary',
		'single_product_summary',
		'product_meta_end',
		'after_single_product_summary',
		'after_single_product',
	];
	shop.plugin(
		hooks
			.map(
				( hook ) =>
					`add_action( 'woocommerce_${ hook }', fn() => print '<i class="hooked">${ hook }</i>' );`
			)
			.join( '' )
	);

	await shopper.visitProduct( 'harbour-parka' );
	await expect( page.locator( '.vitrin-page' ) ).toContainText(
		'Returns are free for 30 days.'
	);
	await expect( page.locator( '.hooked' ) ).toHaveText( hooks );
	await expect( page.getByRole( 'main' ) ).toHaveCount( 1 );
	expect( await home() ).toBe( before );
	expect(
		( await page.content() ).match( /"@type":"ProductGroup"/g )
	).toHaveLength( 1 );

	await shop.php(
		`wp_update_post( [ 'ID' => id_of( 'harbour-parka' ), 'post_password' => 'open' ] );`
	);
	await page.reload();
	await expect( page.getByLabel( 'Password' ).first() ).toBeVisible();
	await expect( page.locator( '.vitrin-form' ) ).toHaveCount( 0 );
} );

test( 'a shop that the first release applied keeps the theme’s list, until it is applied again', async ( {
	shop,
} ) => {
	const states = await shop.php(
		`$setup = new Vitrin\\Setup\\StorefrontSetup();
		$setup->restore( 'shop' );
		update_option( 'vitrin_settings', [ 'classic_loop_wishlist' => true ] );
		update_option( 'vitrin_setup', [ 'shop' => [ 'theme' => 'twentytwentyone', 'slots' => [], 'theirs' => [], 'options' => [], 'settings' => [ 'classic_loop_wishlist' => null ], 'page' => 0, 'paused' => false ] ] + get_option( 'vitrin_setup' ) );
		$before = $setup->in_use( 'shop' );
		$setup->apply( Vitrin\\Setup\\OfferedParts::all()['shop'] );
		return [ $before, $setup->in_use( 'shop' ), get_option( 'vitrin_settings' ) ];`
	);
	expect( states ).toEqual( [ [ false, true ], [ true ], [] ] );
} );

test( 'the cart is added to a menu as an item', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`set_theme_mod( 'nav_menu_locations', [ 'primary' => wp_create_nav_menu( 'Main' ) ] );`
	);
	await shopper.logIn();
	await page.goto( '/wp-admin/nav-menus.php' );
	await page.getByRole( 'button', { name: 'Vitrin', exact: true } ).click();
	await page.locator( '#vitrin-menu-items' ).getByLabel( 'Cart' ).check();
	await page.getByRole( 'button', { name: 'Add to the menu' } ).click();
	await expect( page.locator( '#menu-to-edit > li' ) ).toHaveCount( 1 );
	await page.locator( '#save_menu_footer' ).click();
	await expect( page.getByText( 'has been updated' ) ).toBeVisible();

	await shopper.visit( '/' );
	await page.locator( 'header .vitrin-mini-cart' ).click();
	await expect( shopper.panel ).toBeVisible();
} );

test( 'in a block theme the settings reach the products shortcode, and leave Vitrin’s cards alone', async ( {
	page,
	shop,
} ) => {
	await shop.php(
		`switch_theme( 'twentytwentyfive' ); update_option( 'vitrin_settings', [ 'classic_loop_wishlist' => true ] );`
	);
	await page.goto(
		await shop.gridPage( [ 'ribbed-vase' ], '[products limit="2"]' )
	);

	await expect( page.locator( 'li.product .vitrin-loop__save' ) ).toHaveCount(
		2
	);
	await expect( page.locator( '.vitrin-loop__button' ) ).toHaveCount( 2 );
} );
