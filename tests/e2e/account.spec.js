import { expect, expectAccessible, test } from './support';
import { cachePage } from './support/campaign';

async function openLogin( page ) {
	await page.getByRole( 'button', { name: 'Log in' } ).click();
	const popup = page.getByRole( 'dialog', { name: 'Your account' } );
	await expect( popup.getByLabel( 'Username or email' ) ).toBeFocused();
	return popup;
}

async function logIn( popup, password ) {
	await popup.getByLabel( 'Username or email' ).fill( 'customer' );
	await popup.locator( '#password' ).fill( password );
	await popup.locator( '#password' ).press( 'Enter' );
}

test.beforeEach( ( { shop } ) => shop.php( `make_user( 'customer' );` ) );

test( 'logging in from a page cached days ago keeps what was typed, the page and the cart', async ( {
	page,
	shop,
	shopper,
} ) => {
	await cachePage( page, '/lookbook/' );
	// Any nonce from before is now void.
	shop.plugin( `add_filter( 'nonce_life', fn() => 7777 );` );
	await shopper.visit( '/lookbook/' );
	await shopper.add( 'Beanie' );
	await shopper.closePanel();

	const popup = await openLogin( page );
	await logIn( popup, 'wrong' );
	await expect(
		popup.getByRole( 'alert' ).filter( { hasText: 'incorrect' } )
	).toBeFocused();
	await expect( popup.getByLabel( 'Username or email' ) ).toHaveValue(
		'customer'
	);
	await expect( popup ).not.toHaveAttribute( 'aria-busy', 'true' );
	await expectAccessible( page, 'dialog[open]' );

	await page.unrouteAll();
	await logIn( popup, 'password' );
	await expect( page.locator( '.vitrin-account' ) ).toBeVisible();
	await expect( page ).toHaveURL( '/lookbook/' );
	await expect( shopper.count ).toHaveText( '1' );
} );

test( 'a plugin’s field, its check and its second step all work, and no redirect leaves the site', async ( {
	page,
	shop,
} ) => {
	shop.plugin(
		`add_action( 'woocommerce_login_form', fn() => print '<input type="hidden" name="proof"><input type="hidden" name="redirect" value="https://example.com/"><script>document.querySelector( "[name=proof]" ).value = "human";</script>' );
		add_filter( 'woocommerce_process_login_errors', fn( $errors ) => 'human' === $_POST['proof'] ? $errors : new WP_Error( 'robot', 'Robot' ) );
		add_action( 'wp_login', fn( $name ) => 'admin' === $name && exit( '<title>Code</title><h1>Enter your code</h1>' ) );`
	);
	await page.goto( '/' );
	await logIn( await openLogin( page ), 'password' );
	await expect( page ).toHaveURL( '/my-account/' );

	await page.goto( 'about:blank' );
	await page.context().clearCookies();
	await page.goto( '/lookbook/' );
	const popup = await openLogin( page );
	await popup.getByLabel( 'Username or email' ).fill( 'admin' );
	await popup.locator( '#password' ).fill( 'password' );
	await page.keyboard.press( 'Enter' );
	await expect(
		page.getByRole( 'heading', { name: 'Enter your code' } )
	).toBeVisible();
} );

test( 'a script that a plugin loads only on the account page comes along, and a captcha gets the login page and a way back', async ( {
	page,
	shop,
} ) => {
	shop.plugin(
		`add_action( 'wp_enqueue_scripts', function () {
			foreach ( is_account_page() ? [ 'usual', 'guard' ] : [ 'usual' ] as $name ) {
				wp_register_script( $name, false );
				wp_add_inline_script( $name, "( window.ran ??= [] ).push( '$name' );" );
				wp_enqueue_script( $name );
			}
		} );`
	);
	await page.goto( '/lookbook/' );
	await openLogin( page );
	await expect
		.poll( () => page.evaluate( () => window.ran ) )
		.toEqual( [ 'usual', 'guard' ] );

	shop.plugin(
		`add_action( 'woocommerce_login_form', fn() => print '<div class="g-recaptcha" data-sitekey="key"></div>' );`
	);
	await page.goto( '/lookbook/?from=here' );
	await page.getByRole( 'button', { name: 'Log in' } ).click();
	await expect( page ).toHaveURL( /my-account/ );
	await expect( page.locator( 'form.register [name=redirect]' ) ).toHaveValue(
		/lookbook\/\?from=here$/
	);
	await logIn( page.locator( 'form.login' ), 'password' );
	await expect( page ).toHaveURL( '/lookbook/?from=here' );
} );

test( 'registration follows the shop’s setting', async ( { page, shop } ) => {
	shop.plugin( `add_filter( 'pre_wp_mail', '__return_true' );` );
	await page.goto( '/lookbook/' );
	const popup = await openLogin( page );
	await popup.getByRole( 'tab', { name: 'Register' } ).click();
	for ( const email of [ 'customer@example.com', 'new@example.com' ] ) {
		await popup.locator( '#reg_email' ).fill( email );
		await popup.getByRole( 'button', { name: 'Register' } ).click();
		await expect(
			email.startsWith( 'new' )
				? page.locator( '.vitrin-account' )
				: popup.getByText( 'already registered' )
		).toBeVisible();
	}

	await page.goto( 'about:blank' );
	await page.context().clearCookies();
	await shop.options( { woocommerce_enable_myaccount_registration: 'no' } );
	await page.goto( '/lookbook/' );
	await expect( ( await openLogin( page ) ).getByRole( 'tab' ) ).toHaveCount(
		0
	);
} );
