import { PHONE, block, expect, hold, test } from './support';

const SWIPER = /build\/slider\.js/;
const sliderPage = ( shop, more ) =>
	shop.page(
		block( 'product-grid', {
			layout: 'slider',
			perPage: 12,
			align: 'wide',
			...more,
		} )
	);
const ready = ( page ) =>
	expect( page.locator( '.vitrin-slider--movable' ) ).toBeVisible();
const boxes = ( page ) =>
	page
		.locator( '.vitrin-card, footer.wp-block-template-part' )
		.evaluateAll( ( all ) =>
			all.map( ( element ) =>
				[ 'x', 'y', 'width', 'height' ].map( ( side ) =>
					Math.round( element.getBoundingClientRect()[ side ] )
				)
			)
		);

/** The positions in the list of the cards that are wholly in view. */
const inView = ( page ) =>
	page.locator( '.vitrin-slider__window' ).evaluate( ( frame ) => {
		const { left, right } = frame.getBoundingClientRect();
		return [ ...frame.querySelectorAll( '.vitrin-card' ) ].flatMap(
			( card, index ) => {
				const box = card.getBoundingClientRect();
				return box.left > left - 2 && box.right < right + 2
					? [ index ]
					: [];
			}
		);
	} );

for ( const peek of [ false, true ] ) {
	test( `scrolls natively until Swiper arrives, and then nothing moves (peek: ${ peek })`, async ( {
		page,
		shop,
	} ) => {
		const release = await hold( page, SWIPER );
		await page.goto( await sliderPage( shop, { peek } ) );
		await page.evaluate( () => document.fonts.ready );
		await page
			.locator( '.vitrin-slider__viewport' )
			.evaluate( ( viewport ) => viewport.scrollBy( 640, 0 ) );
		await expect.poll( () => inView( page ) ).toEqual( [ 2, 3, 4, 5 ] );
		const before = ( await boxes( page ) ).flat();

		release();
		await ready( page );

		const moved = ( await boxes( page ) )
			.flat()
			.map( ( value, index ) => Math.abs( value - before[ index ] ) );
		expect( Math.max( ...moved ) ).toBeLessThanOrEqual( 1 );
	} );
}

test( 'shows at most 6, 4, 3 and 2 columns under the breakpoints, then the phone’s count', async ( {
	page,
	shop,
} ) => {
	await page.goto(
		await sliderPage( shop, { columns: 8, columnsMobile: 1 } )
	);
	await ready( page );

	for ( const [ width, columns ] of Object.entries( {
		1441: 8,
		1440: 6,
		1200: 6,
		1199: 4,
		992: 4,
		991: 3,
		768: 3,
		767: 2,
		576: 2,
		575: 1,
	} ) ) {
		await page.setViewportSize( { width: Number( width ), height: 900 } );
		await expect
			.poll( () => inView( page ), `at ${ width } px` )
			.toHaveLength( columns );
	}
} );

for ( const direction of [ 'ltr', 'rtl' ] ) {
	test( `moves by its arrows and follows the focus, ${ direction }`, async ( {
		page,
		shop,
	} ) => {
		shop.plugin(
			`add_action( 'init', fn() => $GLOBALS['wp_locale']->text_direction = '${ direction }' );`
		);
		await page.goto( await sliderPage( shop ) );
		await ready( page );
		const [ previous, next ] = [ 'Previous', 'Next' ].map( ( name ) =>
			page.getByRole( 'button', { name } )
		);
		await expect( previous ).toBeDisabled();

		await next.click();
		await expect.poll( () => inView( page ) ).toEqual( [ 4, 5, 6, 7 ] );
		await previous.click();
		await expect.poll( () => inView( page ) ).toEqual( [ 0, 1, 2, 3 ] );

		await page.keyboard.press( 'Shift+Tab' );
		await expect.poll( () => inView( page ) ).toEqual( [ 8, 9, 10, 11 ] );
		await expect( next ).toBeDisabled();
	} );
}

test( 'follows a swipe, without widening the page', async ( {
	shop,
	newShopper,
} ) => {
	const { page } = await newShopper( PHONE );
	await page.goto( await sliderPage( shop ) );
	await ready( page );
	const { y } = await page.locator( '.vitrin-card' ).first().boundingBox();
	const session = await page.context().newCDPSession( page );
	const touch = ( type, x ) =>
		session.send( 'Input.dispatchTouchEvent', {
			type,
			touchPoints: x ? [ { x, y: y + 80 } ] : [],
		} );

	await touch( 'touchStart', 340 );
	for ( let x = 320; x > 40; x -= 40 ) {
		await touch( 'touchMove', x );
	}
	await touch( 'touchEnd' );

	await expect
		.poll( async () => ( await inView( page ) )[ 0 ] )
		.toBeGreaterThan( 0 );
	expect(
		await page.evaluate( () => document.documentElement.scrollWidth )
	).toBe( 390 );
} );

test( 'autoplay moves on after 2500 ms, pauses, and stands still for reduced motion', async ( {
	page,
	shop,
} ) => {
	const index = () =>
		page
			.locator( '.vitrin-slider__viewport' )
			.evaluate( ( { swiper } ) => swiper.activeIndex );
	// Playwright's clock breaks WordPress's own scripts, so only the 2500 + 600 ms interval is taken over.
	await page.addInitScript( () => {
		const { setInterval } = window;
		window.setInterval = ( callback, delay ) =>
			delay >= 2500 && delay <= 3100
				? ( window.tick = callback )
				: setInterval( callback, delay );
	} );
	const tick = () => page.evaluate( () => window.tick() );
	await page.goto( await sliderPage( shop, { autoplay: true } ) );
	await ready( page );
	const pause = page.getByRole( 'button', { name: 'Pause' } );

	await expect.poll( () => tick().then( index ) ).toBeGreaterThan( 0 );
	await pause.click();
	const stopped = await index();
	await tick();
	expect( await index() ).toBe( stopped );

	await page.emulateMedia( { reducedMotion: 'reduce' } );
	await page.reload();
	await expect( pause ).toHaveAttribute( 'aria-pressed', 'true' );
	await tick();
	expect( await index() ).toBe( 0 );
} );

test( 'Swiper is fetched only when a slider comes near', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/' );
	await expect( page.locator( '#vitrin-slider-js' ) ).toHaveCount( 0 );

	await page
		.getByRole( 'heading', { name: 'Best sellers' } )
		.scrollIntoViewIfNeeded();

	await ready( page );
} );
