import { block, expect, test } from './support';
import { cards, more, option, settled } from './support/archive';
import { around, paragraph, setServerTime } from './support/campaign';

/**
 * Sends the policy with a new nonce in each response, and puts that on scripts through WordPress's filters.
 * The worker is that of WordPress's emoji script.
 */
const policyPlugin = ( sources ) => `
	$nonce = base64_encode( random_bytes( 16 ) );
	header( "Content-Security-Policy: script-src 'nonce-$nonce' ${ sources } 'report-sample'; worker-src blob:; object-src 'none'; base-uri 'none'" );
	foreach ( [ 'wp_script_attributes', 'wp_inline_script_attributes' ] as $filter ) {
		add_filter( $filter, fn( $attributes ) => $attributes + [ 'nonce' => $nonce ] );
	}`;

/** WooCommerce prints these past the filters: a line that swaps a class, and an aid for developers under `WP_DEBUG`. */
const WITHOUT_UNFILTERED = `
	add_action( 'wp_footer', fn() => remove_action( 'wp_footer', 'wc_no_js' ), 0 );
	add_action( 'wp', fn() => remove_action( 'wp_head', [ Automattic\\WooCommerce\\Blocks\\Package::container()->get( Automattic\\WooCommerce\\Blocks\\DependencyDetection::class ), 'output_early_proxy_setup' ], 1 ) );`;

/** Other plugins' scripts, in the login form and in a campaign. Each notes that it has run. */
const NEIGHBOUR = `
	$note = fn( $name ) => "( window.ran ??= [] ).push( '$name' )";
	add_action( 'woocommerce_login_form', fn() => wp_print_inline_script_tag( $note( 'login' ) ) );
	add_shortcode( 'signup', function () use ( $note ) {
		wp_register_script( 'signup', false, [], null, true );
		wp_enqueue_script( 'signup' );
		wp_add_inline_script( 'signup', $note( 'enqueued' ) );
		return wp_get_inline_script_tag( $note( 'inline' ) ) . wp_get_script_tag( [ 'src' => '/signup.js' ] );
	} );
	add_filter( 'render_block_core/shortcode', 'do_shortcode' );`;

async function enforce( { context, shop }, sources ) {
	const violations = [];

	shop.plugin( policyPlugin( sources ) + WITHOUT_UNFILTERED + NEIGHBOUR );
	await context.exposeFunction( 'noteViolation', ( text ) =>
		violations.push( text )
	);
	await context.addInitScript( () =>
		document.addEventListener( 'securitypolicyviolation', ( event ) =>
			window.noteViolation(
				`${ event.blockedURI } from ${ event.sourceFile }: ${ event.sample }`
			)
		)
	);
	await context.route( /signup\.js|gtm\.js/, ( route ) =>
		route.fulfill( {
			contentType: 'text/javascript',
			body: `( window.ran ??= [] ).push( '${ /(\w+)\.js/.exec( route.request().url() )[ 1 ] }' )`,
		} )
	);
	return violations;
}

const expectRun = ( page, ...names ) =>
	expect
		.poll( () => page.evaluate( () => window.ran ) )
		.toEqual( expect.arrayContaining( names ) );

test( 'a shopper browses and buys under a policy of a nonce and strict-dynamic', async ( {
	context,
	page,
	shop,
	shopper,
} ) => {
	const violations = await enforce( { context, shop }, `'strict-dynamic'` );
	shop.plugin(
		`remove_filter( 'wp_speculation_rules_configuration', '__return_null' );`
	);

	await shopper.visit( '/shop/' );
	const first = await cards( page ).count();
	await more( page ).click();
	await expect( cards( page ) ).not.toHaveCount( first );
	await option( page, 'Red' ).click();
	await expect( page ).toHaveURL( /filter_color=red/ );
	await settled( page );
	await page.locator( '.vitrin-card__title a' ).first().hover();
	await expect( page.locator( '[type=speculationrules]' ) ).toHaveCount( 2 );

	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Large' ).click();
	await shopper.addChosen();
	await page.goto( '/cart/' );
	await page.getByRole( 'link', { name: 'Proceed to Checkout' } ).click();
	await shopper.placeOrder();

	expect( violations ).toEqual( [] );
} );

// Without 'strict-dynamic' a script passes no trust on, so each that Vitrin adds must carry the nonce.
test( 'under a policy of a nonce and self, fetched markup runs the scripts that its response allowed', async ( {
	context,
	errors,
	page,
	shop,
	shopper,
} ) => {
	const violations = await enforce( { context, shop }, `'self'` );
	errors.allow( /inline script.*Content Security Policy/ );
	await shop.options( {
		vitrin_settings: { tracking: true, tracking_container: 'GTM-TEST123' },
	} );
	setServerTime( shop, '2037-03-01T07:59:59Z' );
	const path = await shop.gridPage(
		[ 'woo-hoodie' ],
		block( 'product-search' ) +
			around(
				'popup',
				{ label: 'Offer', startsAt: '2037-03-01T09:00:00' },
				paragraph( 'Join us' ) +
					'<!-- wp:shortcode -->[signup]<!-- /wp:shortcode -->' +
					'<!-- wp:html --><script nonce="guess">window.ran.push( "unlisted" )</script><!-- /wp:html -->'
			)
	);

	await shopper.visit( path );
	setServerTime( shop, '2037-03-01T08:00:01Z' );
	const offer = page.getByRole( 'dialog', { name: 'Offer' } );
	await offer.getByRole( 'button', { name: 'Close' } ).click();
	await expectRun( page, 'gtm', 'inline', 'enqueued', 'signup' );

	await page
		.getByRole( 'combobox', { name: 'Search products' } )
		.last()
		.fill( 'parka' );
	await expect(
		page.getByRole( 'option', { name: /Harbour/ } )
	).toBeVisible();
	await page.keyboard.press( 'Escape' );

	await page.getByRole( 'button', { name: 'Quick view: Hoodie' } ).click();
	const view = page.getByRole( 'dialog', { name: 'Hoodie' } );
	await expect( view.getByRole( 'radio' ).first() ).toBeVisible();
	await view.getByRole( 'button', { name: 'Close' } ).click();

	await page.getByRole( 'button', { name: 'Log in' } ).click();
	await expectRun( page, 'login' );

	// The one violation is the script that the policy is there to stop.
	expect( await page.evaluate( () => window.ran ) ).not.toContain(
		'unlisted'
	);
	expect( violations ).toEqual( [ expect.stringContaining( 'unlisted' ) ] );
} );
