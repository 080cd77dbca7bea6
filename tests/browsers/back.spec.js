import { atBothWidths, expect, test } from './support';
import { CARD, CART, CART_BUTTON, COUNT, listed } from './support/places';

const CATEGORY = '/product-category/accessories/';

atBothWidths( () => {
	test( 'an overlay leaves no history entry behind, also beside the Navigation block', async ( {
		visitor,
		shop,
	} ) => {
		// Its script reloads the page if a history entry has lost its mark.
		await shop.header(
			'<!-- wp:navigation /--><!-- wp:vitrin/mini-cart /-->'
		);
		const [ first, second ] = [
			await shop.page( 'First' ),
			await shop.gridPage( [ 'ribbed-vase' ] ),
		];
		await visitor.visit( first );
		await visitor.visit( second );
		await visitor.run( () => ( window.isSamePage = true ) );

		await visitor.click( CART_BUTTON );
		await visitor.point( CART );
		await visitor.back();
		await visitor.expectNoOverlay();
		await visitor.click( CART_BUTTON );
		await visitor.point( CART );
		await visitor.escape();
		await visitor.expect( () => window.isSamePage ).toBe( true );

		await visitor.click( 'main [name=add-to-cart]' );
		await visitor.click( `${ CART } .vitrin-line__name a` );
		await visitor.expectAddress( '/product/ribbed-vase/' );
		await visitor.back();
		await visitor.expectAddress( second );
		await visitor.expectNoOverlay();
		await visitor.back();
		await visitor.expectAddress( first );
	} );

	for ( const isKept of [ true, false ] ) {
		test( `Back shows the grown list at its place, with the new cart, when the browser ${ isKept ? 'may keep' : 'has dropped' } the page`, async ( {
			visitor,
			shop,
		} ) => {
			await shop.options( { vitrin_settings: { minicart_auto: false } } );
			const path = await shop.page(
				`<!-- wp:vitrin/product-grid {"kind":"new","paging":"button","perPage":8} /-->`
			);
			await visitor.visit( path );
			for ( const total of [ 16, 24 ] ) {
				await visitor.click( '.vitrin-pager__more' );
				await visitor.expect( listed ).toHaveLength( total );
			}
			const had = await visitor.run( listed );
			const link = `${ CARD }:has([name=add-to-cart]) .vitrin-card__title a`;
			const name = await visitor.run(
				( links ) =>
					[ ...document.querySelectorAll( links ) ].at( -1 )
						.textContent,
				link
			);
			await visitor.point( link, name );
			const top = await visitor.run( () => window.scrollY );
			await visitor.run( () => ( window.isSamePage = true ) );
			await visitor.click( link, name );
			await visitor.click( '.vitrin-buy button', 'Add to cart' );
			await visitor.find( COUNT, '1' );

			// A browser keeps only the last few pages.
			const steps = isKept ? 1 : 10;
			for ( let step = 1; step < steps; step++ ) {
				await visitor.visit( `/readme.html?${ step }` );
			}
			await visitor.back( steps );

			await visitor.expect( listed ).toEqual( had );
			await visitor.expect( () => window.scrollY ).toBeCloseTo( top, -1 );
			await visitor.find( COUNT, '1' );
			expect(
				! isKept && ( await visitor.run( () => !! window.isSamePage ) )
			).toBe( false );
		} );
	}
} );

// Chromium lets a page's requests run until the next page has come. Firefox and Safari fail them as soon as it is asked for.
test( 'a link wins over a list that Back is still fetching', async ( {
	visitor,
} ) => {
	await visitor.visit( CATEGORY );
	await visitor.click( '.vitrin-option', 'Red' );
	await visitor.find( '.vitrin-chip', 'Red' );
	const list = visitor.hold( /vitrin-part/ );
	await visitor.back();
	await list.asked;

	await visitor.click( 'header a', 'Vitrin' );

	await visitor.expectAddress( '/' );
	list.release();
} );

test( 'a page that is left while it waits for the cart does not say that the shopper is offline', async ( {
	visitor,
	shop,
} ) => {
	await visitor.visit( await shop.gridPage( [ 'ribbed-vase' ] ) );
	await visitor.click( 'main [name=add-to-cart]' );
	await visitor.find( `${ CART } .vitrin-line` );
	await visitor.escape();
	await visitor.run( () =>
		wp.data.subscribe( () => {
			window.sessionStorage.told ||=
				wp.data.select( 'vitrin/ui' ).getNotice()?.text ?? '';
		} )
	);
	const add = visitor.hold( /add-item/ );
	await visitor.click( 'main [name=add-to-cart]' );
	await add.asked;

	await visitor.leaveBy( () => visitor.click( 'header a', 'Vitrin' ) );
	await visitor.expectAddress( '/' );
	add.release();
	// The page that Back restores loads anew, which would undo a click on it.
	await visitor.leaveBy( () => visitor.back() );

	await visitor.click( CART_BUTTON );
	await visitor.find( `${ CART } .vitrin-line` );
	await visitor.find( COUNT, '2' );
	expect( await visitor.run( () => window.sessionStorage.told ) ).toBe( '' );
} );
