import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
	FAILED_REQUEST,
	PHONE,
	expect,
	expectAccessible,
	test,
} from './support';
import { LEAN_PAGES, changedLooks, classicAssets } from './support/lean-pages';

const ALL = [
	'jQuery',
	'woocommerce-blocktheme',
	'woocommerce-layout',
	'woocommerce-smallscreen',
	'woocommerce',
];

/** Why a page has jQuery, or null if it has none. */
const reasonIn = ( html ) =>
	html.includes( 'jquery-core-js' )
		? ( /Vitrin keeps jQuery for: (.+?) -->/.exec( html )?.[ 1 ] ??
			'not lean' )
		: null;
const linksGeneralStyle = ( html ) =>
	html.includes( `id='woocommerce-general-css'` );

test( 'the welcome screen offers lean pages, which are off until then', async ( {
	page,
	shop,
	shopper,
	request,
	errors,
} ) => {
	const reason = async () =>
		reasonIn( await ( await request.get( '/shop/' ) ).text() );
	shop.plugin( `isset( $_GET['vitrin-part-preview'] ) && exit;` );
	await shopper.logIn();
	await page.goto( '/wp-admin/themes.php?page=vitrin-storefront' );
	const offer = page.locator( '.vitrin-welcome__offer' );
	const toggle = offer.getByLabel( 'Lean pages' );
	expect( await reason() ).toBe( 'not lean' );

	errors.allow( FAILED_REQUEST );
	await page.route( /v1\/settings/, ( route ) => route.abort(), {
		times: 1,
	} );
	await toggle.click();
	await expect( offer.locator( '.is-error' ) ).toBeVisible();
	await expect( toggle ).not.toBeChecked();

	await toggle.click();
	await expect( offer ).toContainText( 'Saved.' );
	await expectAccessible( page, '.vitrin-welcome__offer' );
	expect( await reason() ).toBeNull();
} );

test.describe( 'with lean pages', () => {
	test.beforeEach( ( { shop } ) => shop.plugin( LEAN_PAGES ) );

	test( 'a shopper buys without the classic assets, and the order is credited to the campaign', async ( {
		page,
		shop,
		shopper,
	} ) => {
		await shop.options( {
			woocommerce_feature_order_attribution_enabled: 'yes',
		} );
		await shopper.visit( '/shop/?utm_source=newsletter&utm_medium=email' );
		await shopper.add( 'Ribbed Vase' );
		await shopper.closePanel();
		await page.getByLabel( 'Quick view: Harbour Parka' ).click();
		await expect( shopper.option( 'Medium' ) ).toBeAttached();
		expect( await classicAssets( page ) ).toEqual( [] );
		expect( await changedLooks( page ) ).toEqual( [] );

		await shopper.visitProduct( 'harbour-parka' );
		await shopper.option( 'Medium' ).click();
		await shopper.addChosen();
		expect( await classicAssets( page ) ).toEqual( [] );
		expect( await changedLooks( page ) ).toEqual( [] );

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		const id = await shopper.placeOrder();
		expect( await classicAssets( page ) ).toEqual(
			expect.arrayContaining( ALL )
		);
		expect( await shop.orderLines( id ) ).toHaveLength( 2 );
		expect(
			await shop.php(
				`return array_map( fn( $key ) => wc_get_order( $input )->get_meta( "_wc_order_attribution_$key" ), [ 'source_type', 'utm_source', 'utm_medium' ] );`,
				id
			)
		).toEqual( [ 'utm', 'newsletter', 'email' ] );
	} );

	test( 'a product looks the same on a phone, right to left, and in a classic theme', async ( {
		shop,
		newShopper,
	} ) => {
		const { page } = await newShopper( PHONE );
		shop.plugin(
			`isset( $_GET['rtl'] ) && add_action( 'after_setup_theme', fn() => $GLOBALS['wp_locale']->text_direction = 'rtl' );`
		);
		const expectLean = async ( path ) => {
			await page.goto( path );
			expect( await classicAssets( page ), path ).toEqual( [] );
			expect( await changedLooks( page ), path ).toEqual( [] );
		};

		await expectLean( '/product/hoodie/' );
		await expectLean( '/product/harbour-parka/?rtl' );

		await shop.php( `switch_theme( 'twentytwentyone' );` );
		await page.goto( '/product/hoodie/' );
		expect( await changedLooks( page ) ).toEqual( [] );
	} );

	test( 'jQuery stays for whatever may need it, and the page says what', async ( {
		shop,
		request,
	} ) => {
		writeFileSync( join( shop.folder, 'plain.js' ), 'window.ran = true;' );
		writeFileSync( join( shop.folder, 'silent.js' ), 'jQuery( "p" );' );
		const file = ( name ) =>
			`content_url( 'database/${ shop.id }/${ name }.js' )`;
		const on = ( hook, code ) =>
			`add_action( '${ hook }', function () { ${ code }; }, 11 )`;
		const early = ( code ) => on( 'wp_enqueue_scripts', code );
		const late = ( code ) => on( 'wp_footer', code );
		const prints = ( html ) => late( `echo '${ html }'` );
		const option = ( name, value ) =>
			`add_filter( 'pre_option_woocommerce_${ name }', fn() => '${ value }' )`;
		const cases = [
			[
				null,
				late( `wp_enqueue_script( 'plain', ${ file( 'plain' ) } )` ),
			],
			[
				null,
				prints(
					'<script async src="https://example.com/tag.js"></script><script type="application/ld+json">"jQuery"</script>'
				),
			],
			[
				'late',
				late(
					`wp_enqueue_script( 'late', ${ file( 'plain' ) }, [ 'jquery' ] )`
				),
			],
			[ 'jquery', late( `wp_enqueue_script( 'jquery' )` ) ],
			[
				'silent-js',
				late( `wp_enqueue_script( 'silent', ${ file( 'silent' ) } )` ),
			],
			[
				'https://example.com/slider.js',
				prints(
					'<script src="https://example.com/slider.js"></script>'
				),
			],
			[ '/?script', prints( '<script async src="/?script"></script>' ) ],
			[
				'an inline script',
				prints(
					'<SCRIPT>( ( $ ) => $( "p" ) )( window.jQuery );</SCRIPT >'
				),
			],
			[
				'an inline script',
				prints(
					'<script type="text/plain">fetch( wc_add_to_cart_params.ajax_url );</script>'
				),
			],
			[
				'an event attribute',
				prints( '<button onclick="jQuery(this).hide()">Hide</button>' ),
			],
			[
				'woocommerce',
				early(
					`wp_add_inline_script( 'woocommerce', 'window.ran = true;' )`
				),
			],
			[
				'jquery-core',
				early(
					`wp_localize_script( 'jquery', 'theirs', [ 'a' => 1 ] )`
				),
			],
			[
				'wc-add-to-cart',
				early(
					`wp_scripts()->registered['wc-add-to-cart']->src = ${ file( 'plain' ) }`
				),
			],
			[
				'cart fragments',
				`add_filter( 'woocommerce_add_to_cart_fragments', fn( $all ) => $all )`,
			],
			[
				'additions to variations',
				`add_filter( 'woocommerce_available_variation', fn( $all ) => $all )`,
			],
			[
				'a campaign yet to start',
				late(
					`echo do_blocks( '<!-- wp:vitrin/campaign-bar {"startsAt":"2037-03-01T09:00:00"} --><!-- wp:paragraph --><p>Sale</p><!-- /wp:paragraph --><!-- /wp:vitrin/campaign-bar -->' )`
				),
			],
			[
				'an inline script',
				late(
					`echo Vitrin\\Markup\\DeferredMedia::in( '<script src="/held.js"></script>' )`
				),
			],
			[
				'the tag manager',
				`add_filter( 'option_vitrin_settings', fn( $all ) => [ 'tracking_container' => 'GTM-ABC1234' ] + $all )`,
			],
			[
				'wc-geolocation',
				option( 'default_customer_address', 'geolocation_ajax' ),
			],
			[ '.woocommerce-store-notice', option( 'demo_store', 'yes' ) ],
			[
				'not lean',
				`add_filter( 'vitrin_lean_page', '__return_false' )`,
			],
		];
		shop.plugin(
			cases
				.map(
					( [ , code ], at ) =>
						`'${ at }' === ( $_GET['case'] ?? '' ) && ${ code };`
				)
				.join( '\n' )
		);
		const path = await shop.page( 'Plain text' );

		const reasons = [];
		for ( const at of cases.keys() ) {
			const reply = await request.get( `${ path }?case=${ at }` );
			reasons.push( reasonIn( await reply.text() ) );
		}

		expect( reasons ).toEqual( cases.map( ( [ reason ] ) => reason ) );
	} );

	test( 'WooCommerce’s own markup and pages keep what they need, and emoji theirs', async ( {
		shop,
		request,
	} ) => {
		shop.plugin(
			`isset( $_GET['child'] ) && add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_style( 'child', '/child.css', [ 'woocommerce-general' ] ) );`
		);
		const kept = async ( path ) => {
			const html = await ( await request.get( path ) ).text();
			return [
				reasonIn( html ),
				linksGeneralStyle( html ),
				html.includes( 'wp-emoji-settings' ),
			];
		};
		const id = await shop.php( `return id_of( 'milk-bottle' );` );

		expect( await kept( '/' ) ).toEqual( [ null, false, false ] );
		expect( await kept( '/?child' ) ).toEqual( [ null, true, false ] );
		expect(
			await kept( await shop.page( '[products limit=24] 🧦' ) )
		).toEqual( [ '.ajax_add_to_cart', true, true ] );
		expect( await kept( '/my-account/' ) ).toEqual( [
			'not lean',
			true,
			true,
		] );
		expect( await kept( `/shop/?add-to-cart=${ id }` ) ).toEqual( [
			'.wc-block-components-notice-banner',
			true,
			false,
		] );
		expect( await kept( '/cart/' ) ).toEqual( [ 'not lean', true, false ] );
	} );

	test( 'the login popup brings the styles and the jQuery that its form needs', async ( {
		page,
		shop,
	} ) => {
		shop.plugin(
			`add_action( 'woocommerce_login_form', fn() => print '<p id="theirs"></p><script>jQuery( "#theirs" ).text( "Their script ran" );</script>' );`
		);
		await page.goto( '/shop/' );
		expect( await classicAssets( page ) ).toEqual( [] );

		await page.getByRole( 'button', { name: 'Log in' } ).click();

		await expect( page.getByText( 'Their script ran' ) ).toBeVisible();
		await expect
			.poll( () => classicAssets( page ) )
			.toEqual(
				expect.arrayContaining( [
					'woocommerce-layout',
					'woocommerce',
				] )
			);
		expect( await changedLooks( page ) ).toEqual( [] );
	} );
} );
