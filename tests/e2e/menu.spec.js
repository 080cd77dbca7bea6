import { PHONE, block, expect, expectAccessible, test } from './support';
import {
	forgetFontShifts,
	around,
	paragraph,
	spacer,
	watchShifts,
} from './support/campaign';

const toggle = ( page, name ) =>
	page.getByRole( 'button', { name: `${ name } submenu`, exact: true } );
const link = ( page, name ) => page.getByRole( 'link', { name, exact: true } );
const ready = ( page ) =>
	page.waitForSelector( '.vitrin-header-home', { state: 'attached' } );

/** A classic menu of 6 + 24 + 120 items. The last one leads to the lookbook. */
function largeMenu( shop ) {
	return shop.php(
		`$menu = wp_create_nav_menu( 'Large' );
		$add  = fn( $name, $parent ) => wp_update_nav_menu_item( $menu, 0, [ 'menu-item-title' => "Item $name", 'menu-item-url' => '6.4.5' === $name ? '/lookbook/' : "/shop/?item=$name", 'menu-item-parent-id' => $parent, 'menu-item-status' => 'publish', 'menu-item-position' => ++$GLOBALS['at'] ] );
		$GLOBALS['at'] = 0;
		foreach ( range( 1, 6 ) as $a ) { $top = $add( "$a", 0 );
			foreach ( range( 1, 4 ) as $b ) { $middle = $add( "$a.$b", $top );
				foreach ( range( 1, 5 ) as $c ) { $add( "$a.$b.$c", $middle ); } } }
		return $menu;`
	);
}

async function tabTo( page, target ) {
	for (
		let presses = 0;
		presses < 40 &&
		! ( await target.evaluate( ( element ) =>
			element.matches( ':focus' )
		) );
		presses++
	) {
		await page.keyboard.press( 'Tab' );
	}
	await expect( target ).toBeFocused();
	await expect( target ).toBeInViewport();
	await page.keyboard.press( 'Enter' );
}

for ( const direction of [ 'ltr', 'rtl' ] ) {
	test( `the deepest of 150 items is reached in the bar by keyboard, and in both panels by touch too, ${ direction }`, async ( {
		page,
		shop,
		newShopper,
	} ) => {
		shop.plugin(
			`add_action( 'init', fn() => $GLOBALS['wp_locale']->text_direction = '${ direction }' );`
		);
		const menuId = await largeMenu( shop );
		const withMenu = ( mobile ) =>
			shop.header(
				around( 'header', {}, block( 'menu', { menuId, mobile } ) )
			);
		const path = await shop.page( paragraph( 'Page' ) );
		await withMenu();
		await page.goto( path );
		await expect( page.locator( '.vitrin-menu__item' ) ).toHaveCount( 150 );
		await ready( page );

		await tabTo( page, toggle( page, 'Item 5' ) );
		await page.keyboard.press( 'Tab' );
		await page.keyboard.press( 'Escape' );
		await expect( toggle( page, 'Item 5' ) ).toBeFocused();
		await tabTo( page, toggle( page, 'Item 6' ) );
		await expectAccessible( page, '.vitrin-header' );
		await tabTo( page, link( page, 'Item 6.4.5' ) );
		await page.waitForURL( '/lookbook/' );
		await expect(
			page.locator( '.vitrin-menu [aria-current=page]' )
		).toHaveText( 'Item 6.4.5' );

		( { page } = await newShopper( PHONE ) );
		for ( const mobile of [ 'sliding', 'accordion' ] ) {
			await withMenu( mobile );
			for ( const use of [
				( target ) => target.tap(),
				( target ) => tabTo( page, target ),
			] ) {
				await page.goto( path );
				await use(
					page.getByRole( 'button', { name: 'Menu', exact: true } )
				);
				await use( toggle( page, 'Item 6' ) );
				await use( toggle( page, 'Item 6.3' ) );
				if ( mobile === 'sliding' ) {
					await expect(
						page.getByRole( 'dialog' ).getByRole( 'link' )
					).toHaveCount( 5 );
					await use(
						page.getByRole( 'button', { name: 'Back Item 6.3' } )
					);
				}
				await use( toggle( page, 'Item 6.4' ) );
				await expectAccessible( page, 'dialog[open]' );
				expect(
					( await page.getByRole( 'dialog' ).boundingBox() ).x > 0
				).toBe( direction === 'rtl' );
				await use( link( page, 'Item 6.4.5' ) );
				await page.waitForURL( '/lookbook/' );
			}
		}
	} );
}

test( 'a mega panel opens on a resting pointer, and only then loads its image', async ( {
	page,
	shop,
} ) => {
	const images = [];
	page.on(
		'request',
		( request ) =>
			request.url().includes( 'girls-in-the-hills' ) &&
			images.push( request )
	);
	await page.goto( await shop.page( paragraph( 'Page' ) ), {
		waitUntil: 'networkidle',
	} );
	await ready( page );
	expect( images ).toHaveLength( 0 );

	await link( page, 'Clothing' ).hover();
	await link( page, 'Organic' ).hover();
	await expect(
		page.getByRole( 'img', { name: 'The winter lookbook' } )
	).toBeVisible();
	await expect.poll( () => images.length ).toBe( 1 );
	await page.mouse.move( 5, 890 );
	await expect( link( page, 'Organic' ) ).toBeHidden();

	await page.getByRole( 'button', { name: 'Stories' } ).click();
	await expect( link( page, 'Journal' ) ).toBeVisible();

	// A cached page still has the old address of a category whose slug has changed.
	await shop.php(
		`wp_update_term( term_id( 'Clothing', 'product_cat' ), 'product_cat', [ 'slug' => 'wear' ] );`
	);
	const moved = await page.request.get(
		await link( page, 'Clothing' ).getAttribute( 'href' )
	);
	expect( [ moved.status(), new URL( moved.url() ).pathname ] ).toEqual( [
		200,
		'/product-category/wear/',
	] );
} );

test( 'one panel is open at a time, Back closes it, and the page stays where it was', async ( {
	shop,
	newShopper,
} ) => {
	await shop.header(
		around(
			'header',
			{},
			block( 'menu', { layout: 'fullscreen' } ) + block( 'mini-cart' )
		)
	);
	const shopper = await newShopper( PHONE );
	const { page } = shopper;
	await shopper.visit( '/shop/' );
	await page.evaluate( () => window.scrollTo( 0, 600 ) );
	const opener = page.getByRole( 'button', { name: 'Menu', exact: true } );

	await opener.tap();
	await expect(
		page.getByRole( 'dialog', { name: 'Menu', exact: true } )
	).toBeVisible();
	await page.evaluate( () =>
		window.wp.data.dispatch( 'vitrin/ui' ).openOverlay( 'mini-cart' )
	);
	await expect( page.locator( 'dialog[open]' ) ).toHaveAccessibleName(
		'Your cart'
	);
	await page.goBack();
	await expect( page.locator( 'dialog[open]' ) ).toHaveCount( 0 );
	await expect( opener ).toBeFocused();
	expect( await page.evaluate( () => window.scrollY ) ).toBe( 600 );
} );

test( 'the header sticks past the top bar, shifts nothing, hides no anchor, and allows for the admin bar', async ( {
	page,
	shop,
	shopper,
} ) => {
	await watchShifts( page );
	await page.goto(
		await shop.page(
			`${ spacer( 1500 ) }<!-- wp:html --><a id="spot" href="#">Spot</a><!-- /wp:html -->${ spacer( 1500 ) }`
		)
	);
	await ready( page );
	const header = page.locator( '.vitrin-header' );
	const scroll = ( top ) =>
		page.evaluate( ( to ) => window.scrollTo( 0, to ), top );
	const { y: start, height } = await header.boundingBox();
	await forgetFontShifts( page );

	await scroll( Math.floor( start ) - 2 );
	await page.waitForTimeout( 100 );
	await expect( page.locator( 'body' ) ).not.toHaveClass(
		/header_on_scroll/
	);
	await scroll( start + 3 );
	await expect( page.locator( 'body' ) ).toHaveClass( /header_on_scroll/ );

	await page.evaluate( () => ( window.location.hash = 'spot' ) );
	expect( ( await header.boundingBox() ).y ).toBe( 0 );
	expect( ( await link( page, 'Spot' ).boundingBox() ).y ).toBeCloseTo(
		height,
		-0.5
	);
	expect( await page.evaluate( () => window.shift ) ).toBe( 0 );

	await shopper.logIn();
	await page.reload();
	for ( const [ width, top ] of [
		[ 1440, 32 ],
		[ 601, 46 ],
		[ 600, 0 ],
	] ) {
		await page.setViewportSize( { width, height: 800 } );
		await scroll( 1000 );
		await expect
			.poll( async () => ( await header.boundingBox() ).y )
			.toBe( top );
	}
} );

test( 'a transparent header lies over the hero, and one that reveals comes back on the way up', async ( {
	page,
	shop,
} ) => {
	await shop.header(
		around(
			'header',
			{ behaviour: 'reveal', transparent: 'front' },
			block( 'menu' )
		)
	);
	await page.goto( '/' );
	await ready( page );
	const header = page.locator( '.vitrin-header' );

	expect( ( await page.locator( 'main img' ).first().boundingBox() ).y ).toBe(
		0
	);
	await expect( header ).toHaveCSS( 'background-color', 'rgba(0, 0, 0, 0)' );
	await page.evaluate( () => window.scrollTo( 0, 900 ) );
	await expect( header ).not.toBeInViewport();
	await page.evaluate( () => window.scrollTo( 0, 800 ) );
	await expect( header ).toBeInViewport( { ratio: 1 } );
	await expect( header ).toHaveCSS(
		'background-color',
		'rgb(255, 255, 255)'
	);
} );

test( 'without JavaScript a phone has the whole menu, and footer columns fold below 768 px', async ( {
	newShopper,
} ) => {
	const { page } = await newShopper( { ...PHONE, javaScriptEnabled: false } );
	await page.goto( '/' );
	await page.getByRole( 'link', { name: 'Menu', exact: true } ).click();
	await link( page, 'Organic' ).click();
	await expect( page ).toHaveURL( '/product-tag/organic/' );

	const account = page
		.getByRole( 'contentinfo' )
		.getByRole( 'link', { name: 'Your account' } );
	await expect( account ).toBeHidden();
	await page.setViewportSize( { width: 768, height: 800 } );
	await expect( account ).toBeVisible();
	await page.setViewportSize( { width: 767, height: 800 } );
	await page.getByRole( 'heading', { name: 'Customer service' } ).click();
	await expect( account ).toBeVisible();
} );
