import { PHONE, expect, expectAccessible, test } from './support';
import { expectApart, useTheme } from './support/themes';

const INSTALLED = JSON.parse( process.env.VITRIN_NEIGHBOURS );
const PARTS = [ 'header', 'home', 'shop', 'product', 'wishlist' ];
const OURS = '.vitrin-page';

for ( const theme of [ 'storefront', 'astra', 'kadence' ] ) {
	for ( const [ width, device ] of [
		[ 390, PHONE ],
		[ 1440, {} ],
	] ) {
		test.describe( `${ theme } at ${ width } px`, () => {
			test.use( device );
			test.skip(
				! INSTALLED.some( ( { slug } ) => slug === theme ),
				`${ theme } is not available`
			);
			test.beforeEach( ( { errors } ) =>
				errors.allow( /ERR_NAME_NOT_RESOLVED https:\/\/fonts\./ )
			);

			test( 'has the whole storefront, and a shopper buys', async ( {
				page,
				shop,
				shopper,
			} ) => {
				await useTheme( shop, theme, PARTS );
				const cards = page.locator( '.vitrin-card' );

				await test.step( 'the home page is wide, and has no title', async () => {
					await shopper.visit( '/' );
					await expect(
						page.getByRole( 'heading', { level: 1, name: 'Home' } )
					).toHaveCount( 0 );
					const row = await page
						.locator( '.vitrin-grid' )
						.first()
						.boundingBox();
					expect( row.width ).toBeGreaterThan(
						Math.min( 0.8 * width, 1000 )
					);
					await expectApart( page, '.vitrin-grid' );
					await expectAccessible( page, OURS );
				} );

				await test.step( 'the shop has its filters on the first screen, and more on request', async () => {
					await shopper.visit( '/shop/' );
					await expectApart( page, '.vitrin-card' );
					await expect(
						cards.first().locator( '.amount' )
					).toHaveCount( 1 );
					await expect(
						page.locator(
							width > 390
								? '.vitrin-filters'
								: '.vitrin-toolbar .vitrin-filter-button'
						)
					).toBeInViewport();
					await expect(
						page.getByRole( 'heading', { level: 1 } )
					).toHaveText( [ 'Shop' ] );
					await expectAccessible( page, OURS );
					await page
						.getByRole( 'link', { name: 'Load more' } )
						.click();
					await expect( cards ).toHaveCount( 48 );
					await page.goto( '/shop/?filter_color=red' );
					await expect(
						page.locator( '.vitrin-chips' ).first()
					).toContainText( 'Red' );
				} );

				await test.step( 'a search with a typo finds, and a sale states its prior price', async () => {
					await page.goto( '/?post_type=product&s=straw+hta+sun' );
					await expect(
						page.getByRole( 'heading', { level: 1 } )
					).toContainText( 'straw hta sun' );
					await expect( cards.first() ).toContainText(
						'Lowest price in the 30 days'
					);
					await shopper.visitProduct( 'straw-sun-hat' );
					await expect( shopper.form ).toContainText(
						'Lowest price in the 30 days'
					);
					await page.locator( '.vitrin-save' ).click();
					await expect(
						page.locator( '.vitrin-save' )
					).toHaveAttribute( 'aria-pressed', 'true' );
					await page.goto( '/wishlist/' );
					await expect( cards ).toHaveText( [ /Straw Sun Hat/ ] );
				} );

				await test.step( 'a product is chosen and bought', async () => {
					await shopper.visitProduct( 'hoodie' );
					await expect(
						page.locator( 'p.price:visible' )
					).toHaveCount( 1 );
					await expectApart(
						page,
						'.vitrin-gallery, .vitrin-buy, .vitrin-tabs'
					);
					await shopper.option( 'Green' ).click();
					await shopper.option( 'No' ).click();
					await expectAccessible( page, OURS );
					await shopper.addChosen();
					await expectAccessible( page, 'dialog[open]' );
					await shopper.closePanel();
					if ( width > 390 ) {
						await shopper.cartButton
							.locator( 'visible=true' )
							.click();
						await expect( shopper.panel ).toBeVisible();
					}
					await expect(
						page.locator( '.woocommerce-mini-cart:visible' )
					).toHaveCount( 0 );
					await page.goto( '/checkout/' );
					expect(
						await shop.orderLines( await shopper.placeOrder() )
					).toEqual( [ 'Hoodie | 1 | No | Green' ] );
				} );
			} );

			test( 'takes our parts on its own list and product page', async ( {
				page,
				shop,
				shopper,
			} ) => {
				await useTheme( shop, theme, [] );
				await shop.php(
					`update_option( 'vitrin_settings', array_fill_keys( preg_grep( '/^classic_(loop|product)/', array_keys( Vitrin\\Settings\\SettingsSchema::FIELDS ) ), true ) );`
				);

				await page.goto( '/shop/' );
				await expectApart( page, 'li.product' );
				const hat = page.locator( 'li.product', {
					hasText: 'Straw Sun Hat',
				} );
				await expect( hat ).toContainText(
					'Lowest price in the 30 days'
				);
				await expectApart(
					page,
					'li.product :is(.vitrin-loop__button, .onsale, .ast-onsale-card, .price)'
				);
				await hat
					.getByRole( 'button', { name: /^Save to wishlist/ } )
					.click();
				await expect(
					hat.locator( '[aria-pressed=true]' )
				).toBeVisible();
				await expectAccessible(
					page,
					'.vitrin-loop, .vitrin-loop__lowest'
				);

				await page.goto( '/product/straw-sun-hat/' );
				await expect( page.locator( '.summary' ) ).toContainText(
					'Lowest price in the 30 days'
				);
				await shopper.visitProduct( 'hoodie' );
				await expect(
					page.locator( '.summary .price:visible' )
				).toHaveCount( 1 );
			} );
		} );
	}
}

test( 'the theme’s own cart button opens our panel, and the owner’s edit outlives two changes of theme', async ( {
	errors,
	page,
	shop,
	shopper,
} ) => {
	test.skip(
		! [ 'storefront', 'astra' ].every( ( wanted ) =>
			INSTALLED.some( ( { slug } ) => slug === wanted )
		),
		'A theme is not available'
	);
	errors.allow( /ERR_NAME_NOT_RESOLVED https:\/\/fonts\./ );
	await useTheme( shop, 'storefront', PARTS );
	await shop.php(
		`$shop = Vitrin\\Setup\\ClassicTemplates::find( 'archive-product' );
		wp_update_post( wp_slash( [ 'ID' => $shop->ID, 'post_content' => str_replace( '"perPage":24', '"perPage":7', $shop->post_content ) ] ) );`
	);
	await shopper.visit( '/shop/' );
	await shopper.add( 'Ribbed Vase' );
	await shopper.closePanel();
	await page.locator( '.cart-contents' ).hover();
	await expect(
		page.locator( '.site-header-cart .widget_shopping_cart' )
	).toBeHidden();
	await page.locator( '.cart-contents' ).click();
	await expect( shopper.panel ).toBeVisible();

	for ( const theme of [ 'astra', 'twentytwentyfive' ] ) {
		await shop.php( `switch_theme( $input );`, theme );
		await page.goto( '/product-category/home/' );
		await expect( page.locator( '.vitrin-card' ) ).toHaveCount( 7 );
	}
} );
