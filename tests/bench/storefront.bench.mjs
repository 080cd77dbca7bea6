import { gzipSync } from 'node:zlib';
import { median, verdict } from './measure.mjs';
import { SIDES, browser, inRounds, middle, tap, visit } from './phone.mjs';

const action = ( name ) => `[data-vitrin-action="${ name }"]`;
const CLOSE = 'dialog[open] .vitrin-overlay__close';
const PAGES = {
	'/shop/': {
		'Open the menu': action( 'menu-panel:open' ),
		'Close the menu': CLOSE,
		'Open the filters': action( 'browse:toggle' ),
		'Tick a filter': 'dialog[open] input[value=home]',
		'Close the filters': CLOSE,
		Save: action( 'wishlist:toggle' ),
		'Quick view': action( 'quick-view:open' ),
		'Close the quick view': CLOSE,
		'Add from a card': action( 'cart:add' ),
		'More in the cart': 'dialog[open] .vitrin-quantity button:last-of-type',
		'Close the cart': CLOSE,
		'Open the cart': '.vitrin-mini-cart',
		'Close it again': CLOSE,
		'Open the search': '.vitrin-search__open',
	},
	'/product/harbour-parka/': {
		'Next image': action( 'gallery:next' ),
		'Pick a size': '.vitrin-swatch input',
		'More of it': '.vitrin-form .vitrin-quantity button:last-of-type',
		'Add to cart': action( 'product:submit' ),
		'Close its cart': CLOSE,
		'Open a section': '.wp-block-vitrin-product-tabs summary',
		Lightbox: `.swiper-slide-active ${ action( 'lightbox:image' ) }`,
	},
};

/** Every script of the page, WordPress's and inline ones too, as gzipped KB before `load` and in all. */
async function weigh( page, html ) {
	const files = await page.evaluate( () => {
		const [ { loadEventStart } ] =
			performance.getEntriesByType( 'navigation' );
		return performance
			.getEntriesByType( 'resource' )
			.filter( ( { name } ) => /\.(js|json)(\?|$)/.test( name ) )
			.map( ( { name, startTime } ) => [
				name,
				startTime < loadEventStart,
			] )
			.reverse();
	} );
	const inline = gzipSync(
		[
			...html.matchAll(
				/<script(?![^>]*ld\+json)[^>]*>(.*?)<\/script>/gs
			),
		]
			.map( ( match ) => match[ 1 ] )
			.join( '' )
	).length;
	const sizes = { early: inline, all: inline };
	for ( const [ url, isEarly ] of new Map( files ) ) {
		const size = gzipSync( await ( await fetch( url ) ).text() ).length;
		sizes.all += size;
		sizes.early += isEarly ? size : 0;
	}
	return { early: sizes.early / 1000, all: sizes.all / 1000 };
}

async function measure( path, side, taps ) {
	const { page, html } = await visit( path, side );
	const result = {
		...( await page.evaluate( () => window.seen ) ),
		...( await weigh( page, html ) ),
		taps: {},
	};
	for ( const [ name, selector ] of Object.entries( taps ) ) {
		await tap( page, selector );
		// The first tap waits for React.
		await page.waitForTimeout(
			Object.keys( result.taps ).length ? 2000 : 4000
		);
		result.taps[ name ] = Math.max(
			16,
			await page.evaluate( () => window.seen.slowest )
		);
	}
	await page.close();
	return result;
}

const loading = {};
const tapping = {};
for ( const [ path, taps ] of Object.entries( PAGES ) ) {
	const sides = await inRounds( Object.keys( SIDES ), ( side, isWarmUp ) =>
		measure( path, side, side === 'Vitrin' && ! isWarmUp ? taps : {} )
	);
	for ( const [ side, results ] of Object.entries( sides ) ) {
		const ratio = ( key ) =>
			Number(
				(
					middle( results, key, 1 ) /
					middle( sides.WooCommerce, key, 1 )
				).toFixed( 2 )
			);
		const shift = middle( results, 'shift', 3 );
		const holds = {
			Vitrin: ratio( 'lcp' ) <= 1 && ratio( 'all' ) <= 0.75,
			'Lean pages':
				ratio( 'lcp' ) <= 0.75 && middle( results, 'all', 1 ) <= 25,
		}[ side ];
		loading[ `${ path } ${ side }` ] = {
			'LCP ms': middle( results, 'lcp' ),
			'LCP ratio': ratio( 'lcp' ),
			of: [
				...new Set( results.map( ( { largest } ) => largest ) ),
			].join(),
			'layout shift': shift,
			'JS before load KB': middle( results, 'early', 1 ),
			'JS once idle KB': middle( results, 'all', 1 ),
			'JS ratio': ratio( 'all' ),
			...( holds !== undefined && {
				target: verdict( holds && shift <= 0.02 ),
			} ),
		};
	}
	for ( const name of Object.keys( taps ) ) {
		const times = sides.Vitrin.map( ( result ) => result.taps[ name ] );
		tapping[ name ] = {
			'median ms': median( times ),
			'slowest ms': Math.max( ...times ),
			target: verdict( median( times ) < 100 ),
		};
	}
}
await browser.close();

console.log(
	'\nA first visit on a phone, at 4× CPU slowdown on slow 4G (target: LCP no later and 0.75 of the JavaScript; with lean pages, LCP 0.75 and 25 KB; shift 0.02)'
);
console.table( loading );
console.log( 'From a tap to the next paint (target: under 100 ms)' );
console.table( tapping );
