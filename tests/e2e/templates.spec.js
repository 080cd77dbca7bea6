import { PHONE, expect, expectAccessible, test } from './support';

const PAGES = [
	'/',
	'/our-story/',
	'/shop/',
	'/product-category/clothing/?filter_color=red',
	'/?s=wool&post_type=product',
	'/?s=zzzzzz&post_type=product',
	'/product/hoodie/',
	'/product/logo-collection/',
	'/journal/',
	'/portfolio/',
	'/portfolio/how-to-wash-wool/',
	'/my-account/',
];

/** Twenty Twenty-Five's palette "Evening". */
const goDark = ( shop ) =>
	shop.php(
		`$id     = WP_Theme_JSON_Resolver::get_user_global_styles_post_id();
		$styles = json_decode( get_post( $id )->post_content, true );
		$colors = wp_json_file_decode( get_template_directory() . '/styles/colors/01-evening.json', [ 'associative' => true ] );
		$styles['settings']['color']['palette']['theme'] = $colors['settings']['color']['palette'];
		wp_update_post( wp_slash( [ 'ID' => $id, 'post_content' => wp_json_encode( array_replace_recursive( $styles, [ 'styles' => $colors['styles'] ] ) ) ] ) );`
	);

async function check( page, widths ) {
	const size = page.viewportSize();
	await test.step( page.url(), async () => {
		// What is fetched at idle changes the page, and axe should see the result.
		await page.evaluate( () =>
			Promise.all(
				[
					...document.querySelectorAll(
						'[data-vitrin]:not([data-vitrin-when])'
					),
				].map( ( { dataset } ) => window.vitrin.load( dataset.vitrin ) )
			)
		);
		await expectAccessible( page, 'html', { isSoft: true } );
		for ( const width of widths ) {
			await page.setViewportSize( { ...size, width } );
			await expect
				.poll(
					() =>
						page.evaluate(
							() => document.documentElement.scrollWidth
						),
					{ message: `Sideways scroll at ${ width }` }
				)
				.toBeLessThanOrEqual( width );
		}
		await page.setViewportSize( size );
	} );
}

for ( const [ look, device, widths ] of [
	[ 'light, on a desktop', {}, [ 800, 1920 ] ],
	[ 'dark, on a phone', PHONE, [ 320 ] ],
] ) {
	test.describe( look, () => {
		test.use( { ...device, reducedMotion: 'reduce' } );
		test.beforeEach( async ( { shop } ) => {
			test.setTimeout( 300000 );
			if ( device === PHONE ) {
				await goDark( shop );
			}
		} );

		test( 'axe finds nothing on any template or pattern, and none scrolls sideways', async ( {
			page,
			shop,
			shopper,
		} ) => {
			const patterns = await shop.page(
				[
					'campaign-bar',
					'hero-typing',
					'campaign-countdown',
					'popup-size-guide',
				]
					.map(
						( name ) =>
							`<!-- wp:pattern {"slug":"vitrin/${ name }"} /-->`
					)
					.join( '' )
			);
			for ( const path of [ ...PAGES, patterns ] ) {
				await shopper.visit( path );
				await check( page, widths );
			}
			for ( const name of [ 'centred', 'transparent' ] ) {
				await shop.header(
					`<!-- wp:pattern {"slug":"vitrin/header-${ name }"} /-->`
				);
				await shopper.visit( '/journal/' );
				await check( page, widths );
			}
		} );

		test( 'axe finds nothing in any open overlay, nor from the cart to the receipt', async ( {
			page,
			shopper,
		} ) => {
			const dialog = page.locator( 'dialog[open]' );
			const open = async ( action, sign, then ) => {
				await page
					.locator( `[data-vitrin-action^="${ action }"]:visible` )
					.first()
					.click();
				await then?.();
				await expect( dialog.locator( sign ).first() ).toBeVisible();
				await check( page, device === PHONE ? widths : [] );
				await page.keyboard.press( 'Escape' );
				await expect( dialog ).toHaveCount( 0 );
			};

			await shopper.visit( '/shop/' );
			await page.locator( '.vitrin-card__save' ).first().click();
			await open( 'quick-view:', '.vitrin-form' );
			await open( 'cart:add', '.vitrin-line' );
			await open( 'search:', '[role=option]', () =>
				dialog.locator( '[name=s]' ).fill( 'wool' )
			);
			await open( 'account:', '#username' );
			if ( device === PHONE ) {
				await open( 'menu-panel:', 'a[href="/shop/"]' );
				await open( 'browse:', '.vitrin-option' );
			} else {
				await page
					.locator( '.vitrin-menu [aria-expanded]' )
					.first()
					.press( 'Enter' );
				await check( page, [] );
			}
			await shopper.visit( '/product/hoodie/' );
			await open( 'lightbox:', '.pswp__img' );
			await shopper.visit( '/campaign/' );
			await open( 'popup:', 'h2' );

			for ( const [ path, sign ] of Object.entries( {
				'/wishlist/': '.vitrin-wishlist .vitrin-card',
				'/cart/': '.wc-block-cart__submit-button',
				'/checkout/': '.wc-block-components-order-summary-item',
			} ) ) {
				await page.goto( path );
				await expect( page.locator( sign ).first() ).toBeAttached();
				await expect( page.locator( '[class*=skeleton]' ) ).toHaveCount(
					0
				);
				await check( page, widths );
			}
			await page.evaluate( () => window.vitrin.load( 'terms' ) );
			await expect( page.locator( '[data-vitrin=terms]' ) ).toBeEmpty();
			await page
				.getByRole( 'link', { name: 'Terms and Conditions' } )
				.click();
			await expect( dialog ).toBeVisible();
			await check( page, [] );
			await page.keyboard.press( 'Escape' );
			await shopper.placeOrder();
			await check( page, widths );
		} );
	} );
}
