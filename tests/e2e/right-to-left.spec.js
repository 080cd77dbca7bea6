import { browse, settled } from './support/archive';
import { PHONE, block, expect, test } from './support';

const middle = async ( locator ) => {
	const { x, width } = await locator.boundingBox();
	return x + width / 2;
};
const overflows = ( page ) =>
	page.evaluate(
		() =>
			document.documentElement.scrollWidth >
			document.documentElement.clientWidth
	);
/** Which way an arrow is drawn on the screen: its tip is at the right of its path. */
const points = ( locator ) =>
	locator
		.locator( '.vitrin-icon--arrow' )
		.evaluate( ( icon ) =>
			icon.querySelector( 'path' ).getScreenCTM().a > 0 ? 'right' : 'left'
		);

// What a right-to-left language pack does.
test.beforeEach( ( { shop } ) =>
	shop.plugin( `$GLOBALS['text_direction'] = 'rtl';` )
);

test( 'an amount with a space between its thousands keeps its digits in order', async ( {
	shopper,
} ) => {
	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Medium' ).click();
	await shopper.addChosen();

	const lefts = await shopper.panel
		.getByText( /^2\s495,00/ )
		.first()
		.evaluate( ( { firstChild } ) =>
			[ 0, 2 ].map( ( at ) => {
				const digit = document.createRange();
				digit.setStart( firstChild, at );
				digit.setEnd( firstChild, at + 1 );
				return digit.getBoundingClientRect().left;
			} )
		);
	expect( lefts[ 0 ] ).toBeLessThan( lefts[ 1 ] );
} );

test( 'the slider, the price range and the cart are mirrored', async ( {
	page,
	shop,
	shopper,
} ) => {
	await page.goto(
		await shop.page(
			block( 'product-grid', { layout: 'slider', perPage: 12 } )
		)
	);
	const first = page.locator( '.vitrin-card' ).first();
	const next = page.getByRole( 'button', { name: /^Next/ } );
	const previous = page.getByRole( 'button', { name: /^Previous/ } );
	await first.hover();
	const start = await middle( first );
	expect( start ).toBeGreaterThan( 720 );
	await expect( next ).toBeEnabled();
	expect( [ await points( next ), await points( previous ) ] ).toEqual( [
		'left',
		'right',
	] );
	await next.click();
	await expect.poll( () => middle( first ) ).toBeGreaterThan( start + 100 );

	await browse( page, '/shop/' );
	expect( await overflows( page ) ).toBe( false );
	const range = page.locator( '.vitrin-range' ).first();
	await range.scrollIntoViewIfNeeded();
	const { x, y, width, height } = await range.boundingBox();
	await page.mouse.move( x + width - 8, y + height / 2 );
	await page.mouse.down();
	await page.mouse.move( x + width * 0.9, y + height / 2, { steps: 4 } );
	await page.mouse.up();
	await expect( page ).toHaveURL( /min_price=/ );
	await expect( page ).not.toHaveURL( /max_price=/ );
	await settled( page );

	await shopper.visitProduct( 'ribbed-vase' );
	await shopper.addChosen();
	await expect
		.poll( async () => ( await shopper.panel.boundingBox() ).x )
		.toBe( 0 );
} );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'the menu comes from the right, and the gallery moves that way', async ( {
		page,
		shopper,
	} ) => {
		await shopper.visitProduct( 'harbour-parka' );
		expect( await overflows( page ) ).toBe( false );
		const slide = page.locator( '.vitrin-gallery__slide' ).first();
		const next = page.getByRole( 'button', { name: 'Next image' } );
		expect( await points( next ) ).toBe( 'left' );
		await next.tap();
		await expect.poll( () => middle( slide ) ).toBeGreaterThan( 390 );

		await page.locator( '.vitrin-menu__open' ).tap();
		await expect
			.poll( async () => {
				const { x, width } = await page
					.getByRole( 'dialog' )
					.boundingBox();
				return Math.round( x + width );
			} )
			.toBe( 390 );
	} );
} );
