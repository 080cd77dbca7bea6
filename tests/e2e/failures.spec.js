import { expect, test } from './support';
import { cards, more, option } from './support/archive';
import {
	FAULTS,
	SAYS_SO,
	WAITING,
	prepareForFailures,
	survives,
} from './support/failures';

prepareForFailures();

const button = ( root, name ) => root.getByRole( 'button', { name } ).first();

test( 'the mini cart: adding, quantity, coupon, removing, undoing and reading', async ( {
	page,
	shopper,
} ) => {
	const { panel } = shopper;
	await shopper.visit( '/' );

	await survives( page, /store\/v1\/cart/, () =>
		shopper.addButton( 'Ribbed Vase' ).click()
	);
	await expect( shopper.quantity() ).toHaveValue( '1' );
	await survives( page, /update-item/, () => shopper.plus().click() );
	expect( await shopper.onServer() ).toEqual( [ 2 ] );

	await panel.getByText( 'Add a coupon' ).click();
	await panel.getByLabel( 'Coupon code' ).fill( 'welcome10' );
	await survives( page, /apply-coupon/, () =>
		button( panel, 'Apply' ).click()
	);
	await survives( page, /remove-coupon/, () =>
		button( panel, /^Remove.*welcome10/i ).click()
	);
	await expect( panel ).not.toContainText( /welcome10/i );

	await survives( page, /remove-item/, () =>
		button( panel, 'Remove Ribbed Vase' ).click()
	);
	await survives( page, /cart\/extensions/, () =>
		button( panel, 'Undo' ).click()
	);
	expect( await shopper.onServer() ).toEqual( [ 2 ] );

	let isOpen = false;
	await survives( page, /GET.*store\/v1\/cart/, async () => {
		if ( isOpen ) {
			return button( panel, 'Try again' ).click();
		}
		isOpen = true;
		await shopper.visit( '/lookbook/' );
		await shopper.cartButton.click();
	} );
	await expect( shopper.quantity() ).toHaveValue( '2' );
} );

test( 'the product: quick view, a variation, and a form with a plugin’s field', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_action( 'woocommerce_before_add_to_cart_button', fn() => print '<input type="hidden" name="gift" value="1">' );`
	);
	await shopper.visit( '/' );

	await survives( page, /\/quick-view\?/, async () => {
		await expect( page.locator( 'dialog:visible' ) ).toHaveCount( 0 );
		await button( page, 'Quick view: Harbour Parka' ).click();
	} );
	await expect(
		page.locator( '.vitrin-form__notices[aria-live]' )
	).toBeAttached();

	let turn = 0;
	await survives( page, /\/variations\//, () =>
		shopper.option( turn++ % 2 ? 'Small' : 'Large' ).click()
	);
	await expect(
		shopper.form.locator( '[data-shows=announcement]' )
	).toContainText( '2 495' );

	await survives( page, /POST.*\/product\//, () =>
		button( shopper.form, 'Add to cart' ).click()
	);
	await expect( shopper.panel ).toContainText( 'Large' );
	expect( await shopper.onServer() ).toEqual( [ 1 ] );
} );

test( 'lists: a further page, a filter, search and post categories', async ( {
	page,
} ) => {
	await page.goto( '/shop/' );
	await page.evaluate( () => window.vitrin.load( 'browse' ) );

	await survives( page, /vitrin-part=/, () =>
		more( page )
			.or( page.locator( '.vitrin-pager a', { hasText: 'Try again' } ) )
			.click()
	);
	await expect( cards( page ) ).toHaveCount( 48 );

	await survives( page, /vitrin-part=/, () =>
		option( page, 'Green' ).click()
	);
	await expect( page ).toHaveURL( /filter_color=green/ );

	await button( page, 'Search' ).click();
	const queries = [ 'parka', 'park', 'harb', 'harbo', 'harbour' ];
	await survives( page, /v1\/search/, () =>
		page.locator( 'dialog [name=s]' ).fill( queries.shift() )
	);
	await expect(
		page.getByRole( 'option', { name: /Harbour Parka/ } )
	).toBeVisible();

	await page.goto( '/journal/' );
	await survives( page, /vitrin-part=/, () =>
		page.locator( '[data-list] a', { hasText: 'Care' } ).click()
	);
	await expect( page.locator( '.vitrin-post' ) ).toHaveCount( 2 );
} );

test( 'a customer: the login form, logging in, and the wishlist', async ( {
	page,
	shop,
} ) => {
	await shop.php( `make_user( 'customer' );` );
	await page.goto( '/' );
	const popup = page.getByRole( 'dialog', { name: 'Your account' } );

	await survives( page, /GET.*wc-ajax=vitrin_login_form/, async () => {
		await page.keyboard.press( 'Escape' );
		await expect( popup ).toBeHidden();
		await button( page, 'Log in' ).click();
	} );
	await popup.getByLabel( 'Username or email' ).fill( 'customer' );
	await popup.locator( '#password' ).fill( 'password' );
	// A page in answer to a login is shown, since that is how a second factor is asked for: see account.spec.js.
	await survives(
		page,
		/POST.*my-account/,
		() => popup.locator( '#password' ).press( 'Enter' ),
		{ faults: [ 'fails', 'answers 500', 'hangs' ] }
	);
	await expect( page.locator( '.vitrin-account' ) ).toBeVisible();

	const heart = button( page, /^Save to wishlist ?: Ribbed Vase/ );
	await survives( page, /POST.*v1\/wishlist/, async () => {
		await expect( heart ).toHaveAttribute( 'aria-pressed', 'false' );
		await heart.click();
	} );
	await expect
		.poll( () =>
			shop.php(
				`return count( ( new Vitrin\\Wishlist\\Wishlists() )->of( username_exists( 'customer' ) ) );`
			)
		)
		.toBe( 1 );

	for ( const pattern of [ /GET.*v1\/wishlist\?/, /wishlist\/cards/ ] ) {
		let isOpen = false;
		await survives( page, pattern, async () => {
			await ( isOpen
				? button( page, 'Try again' ).click()
				: page.goto( '/wishlist/' ) );
			isOpen = true;
		} );
		await expect(
			page.locator( '.vitrin-wishlist .vitrin-card' )
		).toHaveCount( 1 );
	}
} );

test( 'the admin screens: settings, the search index and the storefront', async ( {
	page,
	shopper,
} ) => {
	await shopper.logIn();
	await page.goto( '/wp-admin/options-general.php?page=vitrin' );
	await page.getByLabel( 'Days a product counts as new' ).fill( '7' );
	await survives(
		page,
		/v1\/settings/,
		() => button( page, 'Save settings' ).click(),
		{ within: page.locator( '.vitrin-settings__footer' ) }
	);
	await expect( page.locator( '#vitrin-settings' ) ).toContainText(
		'Settings saved.'
	);

	const index = page.locator( '.vitrin-settings__index' );
	await survives(
		page,
		/v1\/search-index/,
		() => button( page, 'Rebuild the search index' ).click(),
		{ within: index }
	);
	await expect( index ).not.toContainText( SAYS_SO );

	await page.goto( '/wp-admin/themes.php?page=vitrin-storefront' );
	await survives(
		page,
		/v1\/setup/,
		() => button( page, 'Restore: Footer' ).click(),
		{ within: page.locator( '#vitrin-welcome' ) }
	);
	await expect( page.getByText( 'In use', { exact: true } ) ).toHaveCount(
		6
	);
} );

test( 'a script that does not arrive: a button says so and can be tried again, and a link is followed', async ( {
	page,
	errors,
} ) => {
	errors.allow( /MIME type|Unexpected token '<'/ );
	await page.goto( '/product-category/clothing/' );
	const swatch = page.locator( '.vitrin-card__swatch' ).first();

	await survives( page, /card-swatches\.js/, () => swatch.click(), {
		faults: [ 'fails', 'answers 500', 'answers HTML' ],
	} );
	await expect( swatch ).toHaveAttribute( 'aria-pressed', 'true' );

	await page.route( /quick-view\.js/, FAULTS.hangs );
	await button( page, 'Quick view: Harbour Parka' ).click();
	await page.clock.fastForward( 31000 );
	await expect( page ).toHaveURL( '/product/harbour-parka/' );

	// The script is asked for at idle, so it must keep failing until the page is loaded anew.
	let isDown = true;
	await page.route( /wishlist\.js/, ( route ) =>
		isDown ? FAULTS.fails( route ) : route.continue()
	);
	await page.goto( '/wishlist/' );
	await page.evaluate( () =>
		document
			.querySelector( '.vitrin-wishlist__late' )
			.getAnimations()[ 0 ]
			.finish()
	);
	page.once( 'framenavigated', () => ( isDown = false ) );
	await page.getByRole( 'link', { name: SAYS_SO } ).click();
	await expect( page.getByText( 'Nothing is saved yet.' ) ).toBeVisible();
} );

test( 'tracking’s own request can fail in any way without the shopper noticing', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );
	await shopper.add( 'Ribbed Vase' );
	for ( const fault of Object.values( FAULTS ) ) {
		await page.route( /vitrin_tracking/, fault );
		const asked = page.waitForRequest( /vitrin_tracking/ );
		await page.evaluate( () =>
			document.dispatchEvent(
				new CustomEvent( 'vitrin:wishlist-added', {
					detail: { id: 999999 },
				} )
			)
		);
		await asked;
		await shopper.plus().click();
		await expect( page.locator( WAITING ) ).toHaveCount( 0 );
		await page.unrouteAll( { behavior: 'ignoreErrors' } );
	}
	expect( await shopper.onServer() ).toEqual( [ 5 ] );
} );
