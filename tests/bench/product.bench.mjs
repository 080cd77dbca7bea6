import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { BASE, interleave, median, php, verdict } from './measure.mjs';

// The same category and image as the large one, so that only the variations differ.
php( `if ( ! id_of( 'bench-four' ) ) {
	$large = wc_get_product( id_of( 'hard-2800' ) );
	make_variable( [ [], [], [], [ 'regular_price' => '90' ] ], [ 'name' => 'Bench four', 'sku' => 'bench-four', 'date_created' => '2020-01-01', 'category_ids' => $large->get_category_ids(), 'image_id' => $large->get_image_id() ] );
}` );

const { few, many } = await interleave( {
	few: '/product/bench-four/',
	many: '/product/hard-2800/',
} );
const [ , data ] = /class="vitrin-buy".*?<script[^>]*>(.*?)<\/script>/s.exec(
	many.html
);
assert.equal( JSON.parse( data ).rows.length, 2800 );

const browser = await chromium.launch( {
	executablePath: process.env.VITRIN_CHROMIUM,
	args: [ '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' ],
} );
const page = await browser.newPage( {
	viewport: { width: 1440, height: 900 },
} );
await page.goto( `${ BASE }/product/hard-2800/`, { waitUntil: 'networkidle' } );
await page.mouse.move( 9, 9 );
await page
	.locator( '.vitrin-form__notices[aria-live]' )
	.waitFor( { state: 'attached' } );
await (
	await page.context().newCDPSession( page )
).send( 'Emulation.setCPUThrottlingRate', { rate: 4 } );

// From the click's own time stamp to the task after the next frame.
await page.evaluate( () => {
	window.repaints = [];
	document.addEventListener(
		'click',
		( { timeStamp } ) =>
			window.requestAnimationFrame( () =>
				setTimeout( () =>
					window.repaints.push( performance.now() - timeStamp )
				)
			),
		true
	);
} );
for ( let click = 0; click < 21; click++ ) {
	const radio = page
		.getByRole( 'radiogroup' )
		.nth( click % 3 )
		.getByRole( 'radio' )
		.nth( Math.floor( click / 3 ) );
	// At a person's pace, and without the checks that a locator's click would run in the slowed page.
	const { x, y } = await radio.boundingBox();
	await page.mouse.move( x + 9, y + 9 );
	await page.waitForTimeout( 300 );
	await page.mouse.click( x + 9, y + 9, { delay: 100 } );
	await page.waitForTimeout( 300 );
	await page.waitForFunction(
		( count ) =>
			window.repaints.length > count &&
			! document.querySelector( '.vitrin-price--stale' ),
		click
	);
}
const repaints = await page.evaluate( () => window.repaints );
await browser.close();

const row = ( value, limit ) => ( {
	value: Number( value.toFixed( 2 ) ),
	limit,
	target: verdict( value <= limit ),
} );
console.log(
	`\nA product with 2,800 variations (its page ${ Math.round( many.ms ) } ms, one with 4 variations ${ Math.round( few.ms ) } ms; slowest click ${ Math.round( Math.max( ...repaints ) ) } ms)`
);
console.table( {
	'Picker data, gzipped KB': row( gzipSync( data ).length / 1000, 30 ),
	'Click to repaint at 4× slowdown, median ms': row( median( repaints ), 50 ),
	'Server time against 4 variations': row( many.ms / few.ms, 1.5 ),
} );
