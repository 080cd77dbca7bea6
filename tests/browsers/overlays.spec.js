import { Key, atBothWidths, expect, test } from './support';
import { CART, CART_BUTTON, isInDialog } from './support/places';

const QUICK_VIEW = '.vitrin-overlay--quick-view[open]';
const LIGHTBOX = '.vitrin-overlay--lightbox[open]';

atBothWidths( ( isPhone ) => {
	test( 'the drawer holds focus and the page, returns focus, and is never focused when closed', async ( {
		visitor,
		shop,
	} ) => {
		await visitor.visit( await shop.gridPage( [ 'ribbed-vase' ] ) );
		await visitor.click( 'main [name=add-to-cart]' );
		await visitor.find( `${ CART } .vitrin-line` );
		await visitor.expectFocus( `${ CART } .vitrin-overlay__close` );
		await visitor
			.expect(
				() => getComputedStyle( document.documentElement ).overflowY
			)
			.toBe( 'hidden' );
		for ( let press = 0; press < 4; press++ ) {
			await visitor.press( Key.TAB );
			expect( await visitor.run( isInDialog ) ).toBe( true );
		}
		await visitor.escape();
		await visitor.expectFocus( 'main [name=add-to-cart]' );

		const takesFocus = await visitor.run( () =>
			[ ...document.querySelectorAll( 'dialog :is(a, button)' ) ].map(
				( control ) => {
					control.focus();
					return control === document.activeElement;
				}
			)
		);
		expect( new Set( takesFocus ) ).toEqual( new Set( [ false ] ) );

		await visitor.click( CART_BUTTON );
		await visitor.click( `${ CART } .vitrin-overlay__close` );
		await visitor.expectNoOverlay();
		await visitor.expectFocus( CART_BUTTON );

		await visitor.press( Key.SPACE );
		await visitor.point( `${ CART } .vitrin-line` );
		if ( isPhone ) {
			await visitor.back();
		} else {
			// The backdrop.
			await visitor.driver
				.actions()
				.move( { x: 200, y: 400, duration: 0 } )
				.click()
				.perform();
		}
		await visitor.expectNoOverlay();
		await visitor.expectFocus( CART_BUTTON );
	} );

	test( 'the lightbox stacks on the quick view, and the cart takes its place', async ( {
		visitor,
		shop,
	} ) => {
		const opener = '[data-vitrin-action="quick-view:open"]';
		const picture = `${ QUICK_VIEW } .vitrin-gallery__slide a`;
		await visitor.visit(
			await shop.page(
				'<!-- wp:vitrin/quick-view {"productId":"{{ribbed-vase}}"} /-->'
			)
		);
		await visitor.click( opener );

		for ( const close of [
			() => visitor.press( Key.ESCAPE ),
			() => visitor.back(),
		] ) {
			await visitor.click( picture );
			await visitor.point( `${ LIGHTBOX } .vitrin-overlay__close` );
			await visitor
				.expect( () => history.state.vitrinOverlay.depth )
				.toBe( 2 );
			await close();
			await visitor.expectNo( LIGHTBOX );
			await visitor.expectFocus( picture );
			await visitor
				.expect( () => history.state.vitrinOverlay.depth )
				.toBe( 1 );
		}

		await visitor.click( `${ QUICK_VIEW } button`, 'Add to cart' );
		await visitor.find( CART, 'Ribbed Vase' );
		await visitor.expectNo( QUICK_VIEW );
		await visitor.escape();
		await visitor.expectFocus( opener );
	} );

	test( 'the menu opens, closes on Escape and leads to a category', async ( {
		visitor,
	} ) => {
		const link = '.vitrin-menu__sub a[href$="/hoodies/"]';
		const open = async () => {
			if ( isPhone ) {
				await visitor.click( '.vitrin-menu__open' );
			}
			await visitor.click( '.vitrin-menu__toggle', 'Clothing' );
			if ( isPhone ) {
				await visitor.click( '.vitrin-menu__toggle', 'Garments' );
			}
			await visitor.point( link );
		};
		await visitor.visit( '/' );

		await open();
		await visitor.escape();
		await visitor.expectNo( link );
		await visitor.expectFocus(
			isPhone ? '.vitrin-menu__open' : '.vitrin-menu__toggle'
		);

		await visitor.visit( '/' );
		await open();
		await visitor.click( link );
		await visitor.expectAddress( '/product-category/clothing/hoodies/' );
	} );
} );
