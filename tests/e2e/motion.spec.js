import { block, expect, expectAccessible, test } from './support';
import {
	forgetFontShifts,
	loaded,
	paragraph,
	spacer,
	watchShifts,
	withoutHeader,
} from './support/campaign';

const PHRASES = [ 'a👨‍👩‍👧b', 'a much longer 🇸🇪' ];
const typed = ( page ) =>
	page.locator( '[data-vitrin=typing-text] > :first-child' );

test( 'typing text shows whole characters, is read once, moves nothing, and rests when paused or out of sight', async ( {
	page,
	shop,
} ) => {
	await withoutHeader( shop );
	await page.clock.install();
	await page.goto(
		await shop.page(
			block( 'typing-text', {
				before: 'We are',
				phrases: PHRASES,
				after: 'today',
				startDelay: 20000,
			} ) +
				paragraph( 'Below' ) +
				spacer( 3000 )
		)
	);
	await loaded( page, 'typing-text' );
	await expectAccessible( page, '.vitrin-typing' );
	await page.clock.pauseAt(
		( await page.evaluate( () => Date.now() ) ) + 20000
	);

	// Noted in the page, since a text can come and go between two looks from outside.
	const notes = await typed( page ).evaluateHandle( ( element ) => {
		const texts = [ element.textContent ];
		new window.MutationObserver( () =>
			texts.push( element.textContent )
		).observe( element, {
			characterData: true,
			childList: true,
			subtree: true,
		} );
		return texts;
	} );
	let seen = new Set();
	const boxes = new Set();
	while ( ! seen.has( PHRASES[ 1 ] ) ) {
		seen = new Set( await notes.jsonValue() );
		boxes.add(
			JSON.stringify(
				await page.locator( '.vitrin-typing__slot' ).boundingBox()
			)
		);
		await page.clock.runFor( 20 );
	}
	expect( [ ...seen ].filter( ( text ) => /[^ -~]/.test( text ) ) ).toEqual( [
		'a👨‍👩‍👧',
		PHRASES[ 1 ],
	] );
	expect( boxes.size ).toBe( 1 );
	await expect(
		page.getByRole( 'heading', { level: 2 } )
	).toHaveAccessibleName( `We are ${ PHRASES.join( ', ' ) } today` );

	const pause = page.getByRole( 'button', { name: 'Pause the typing' } );
	await pause.click();
	await page.clock.runFor( 1200 );
	await expect( typed( page ) ).toHaveText( PHRASES[ 1 ] );

	await pause.click();
	await page.evaluate( () => window.scrollTo( 0, 2000 ) );
	await page.waitForTimeout( 500 );
	await page.clock.runFor( 1200 );
	await expect( typed( page ) ).toHaveText( PHRASES[ 1 ] );
} );

test( 'with reduced motion, typing text and a counter stand still', async ( {
	page,
	shop,
} ) => {
	await page.emulateMedia( { reducedMotion: 'reduce' } );
	await page.goto(
		await shop.page(
			block( 'typing-text', {
				phrases: PHRASES,
				startDelay: 0,
				backDelay: 0,
			} ) + block( 'counter', { duration: 5000 } )
		)
	);
	await page.evaluate( () => window.vitrin.load( 'counter' ) );
	await loaded( page, 'typing-text' );

	expect( await typed( page ).textContent() ).toBe( PHRASES[ 0 ] );
	expect( await page.locator( '.vitrin-counter' ).textContent() ).toBe(
		'100'
	);
	await expect(
		page.getByRole( 'button', { name: 'Pause the typing' } )
	).toBeHidden();
} );

test( 'a counter counts up once, when it is seen, and neither it nor typing shifts the page', async ( {
	page,
	shop,
} ) => {
	await watchShifts( page );
	await page.goto(
		await shop.page(
			spacer( 2500 ) +
				block( 'counter', {
					value: 12345.5,
					decimals: 1,
					suffix: ' km',
					duration: 3000,
				} ) +
				block( 'typing-text', {
					// No emoji, which WordPress's script swaps for pictures at a time of its own.
					phrases: [ 'short', 'a much longer phrase' ],
					after: 'today',
					startDelay: 0,
				} )
		)
	);
	await forgetFontShifts( page );
	const counter = page.locator( '.wp-block-vitrin-counter' );
	const running = page.locator( '.vitrin-counter__running' );
	await expect( counter ).toHaveText( '12,345.5 km' );

	await counter.scrollIntoViewIfNeeded();
	await expect( running ).toHaveText( /^\d+,\d{3}\.\d$/ );
	await expect( running ).toHaveCount( 0 );
	expect( await page.evaluate( () => window.shift ) ).toBe( 0 );

	await page.evaluate( () => window.scrollTo( 0, 0 ) );
	await page.waitForTimeout( 300 );
	await counter.scrollIntoViewIfNeeded();
	await page.waitForTimeout( 300 );
	expect( await running.count() ).toBe( 0 );
} );

test( 'scroll to top appears after 100 px, and takes the focus along', async ( {
	page,
	shop,
} ) => {
	await page.goto( await shop.page( spacer( 3000 ) ) );
	await loaded( page, 'scroll-to-top' );
	const button = page.getByRole( 'link', { name: 'Back to top' } );
	await page.evaluate( () => window.scrollTo( 0, 100 ) );
	await expect( button ).toBeHidden();
	await page.evaluate( () => window.scrollTo( 0, 101 ) );
	await expect( button ).toBeVisible();

	await page.evaluate( () => window.scrollTo( 0, 2500 ) );
	await button.press( 'Enter' );
	await expect.poll( () => page.evaluate( () => window.scrollY ) ).toBe( 0 );
	await page.keyboard.press( 'Tab' );
	await expect(
		page.getByRole( 'link', { name: 'Skip to content' } )
	).toBeFocused();
} );

test( 'the page-load overlay is off by default, lifts by itself, skips other links, and is gone after Back', async ( {
	page,
	shop,
} ) => {
	const veil = page.locator( '.vitrin-veil' );
	const path = await shop.page(
		paragraph(
			'<a href="/lookbook/">Onward</a> <a href="/readme.html" download>File</a> <a href="">Empty</a> <a href="#here">Here</a> <img src="/slow" alt="">'
		)
	);
	expect( await ( await page.request.get( path ) ).text() ).not.toContain(
		'vitrin-veil'
	);

	await shop.options( { vitrin_settings: { pageLoadTransition: true } } );
	let answer;
	await page.route( '**/slow', async ( route ) => {
		await new Promise( ( resolve ) => ( answer = resolve ) );
		await route.fulfill( { body: '' } );
	} );
	await page.goto( path, { waitUntil: 'domcontentloaded' } );
	await expect( veil ).toBeAttached();
	await expect( veil ).toBeHidden();
	answer();
	await page.waitForLoadState();

	// Added last, this sees what the overlay made of each click, and keeps the page.
	const coveredBy = ( name ) =>
		page.getByRole( 'link', { name, exact: true } ).evaluate( ( link ) => {
			window.addEventListener(
				'click',
				( event ) => event.preventDefault(),
				{ once: true }
			);
			link.click();
			return ! document.querySelector( '.vitrin-veil--lifted' );
		} );
	for ( const name of [ 'File', 'Empty', 'Here', 'Onward' ] ) {
		expect( await coveredBy( name ), name ).toBe( name === 'Onward' );
	}

	await page.evaluate( () => ( window.isRestored = true ) );
	await page.getByRole( 'link', { name: 'Onward' } ).click();
	await page.waitForURL( /lookbook/ );
	await page.evaluate( () => history.back() );
	await page.waitForFunction( () => window.isRestored );
	expect(
		await page.evaluate(
			() => document.querySelector( '.vitrin-veil' ).className
		)
	).toContain( '--lifted' );
} );
