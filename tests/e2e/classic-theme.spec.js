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

test( 'the welcome screen adds swatches, quick view and wishlist to the theme’s shop, and a shopper buys', async ( {
	page,
	shop,
	shopper,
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
	).toHaveCount( 2 );
	await expect(
		owner.page
			.frameLocator( 'iframe[title="Preview: Home page"]' )
			.locator( '.vitrin-card' )
			.first()
	).toBeAttached();
	await expect(
		owner.page
			.frameLocator( 'iframe[title="Preview: Shop"]' )
			.locator( '.vitrin-loop' )
			.first()
	).toBeAttached();
	await owner.page
		.getByRole( 'button', { name: 'Apply the chosen parts' } )
		.click();
	await expect(
		owner.page.getByText( 'In use', { exact: true } )
	).toHaveCount( 5 );
	await owner.page.close();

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
