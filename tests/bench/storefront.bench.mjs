import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { median, verdict } from './measure.mjs';

const CACHE = process.env.VITRIN_PAGE_CACHE;
const ROUNDS = Number( process.env.VITRIN_ROUNDS ) || 5;
const SLOW_4G = {
	offline: false,
	latency: 150,
	downloadThroughput: 1600000 / 8,
	uploadThroughput: 750000 / 8,
};

// With `?peer` the site has no Vitrin and no edited templates, so WooCommerce's own show, with the same theme, styles and products.
writeFileSync(
	join( process.env.VITRIN_SITE, 'wp-content/database/plugin-peer.php' ),
	`<?php if ( isset( $_GET['peer'] ) ) {
		add_filter( 'option_active_plugins', fn( $plugins ) => array_diff( $plugins, [ 'vitrin/plugin.php' ] ) );
		add_filter( 'loop_shop_per_page', fn() => 24 );
		add_action( 'pre_get_posts', fn( $query ) => array_intersect( (array) $query->get( 'post_type' ), [ 'wp_template', 'wp_template_part' ] ) && $query->set( 'post__in', [ 0 ] ) );
	}`
);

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

const browser = await chromium.launch( {
	executablePath: process.env.VITRIN_CHROMIUM,
	args: [ '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' ],
} );

function watch() {
	const observe = ( type, each ) =>
		new window.PerformanceObserver( ( list ) =>
			list.getEntries().forEach( each )
		).observe( { type, buffered: true, durationThreshold: 16 } );
	window.seen = { lcp: 0, shift: 0, slowest: 0 };
	observe( 'largest-contentful-paint', ( { startTime, element } ) =>
		Object.assign( window.seen, {
			lcp: startTime,
			largest: element?.localName,
		} )
	);
	observe(
		'layout-shift',
		( { value, hadRecentInput } ) =>
			( window.seen.shift += hadRecentInput ? 0 : value )
	);
	observe(
		'event',
		( { interactionId, duration } ) =>
			( window.seen.slowest = Math.max(
				window.seen.slowest,
				interactionId ? duration : 0
			) )
	);
}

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

/** A first visit on a phone, with an empty browser cache. */
async function visit( path, taps = {} ) {
	const page = await browser.newPage( {
		viewport: { width: 390, height: 844 },
		deviceScaleFactor: 2,
		hasTouch: true,
		isMobile: true,
	} );
	const session = await page.context().newCDPSession( page );
	await session.send( 'Network.enable' );
	await session.send( 'Network.emulateNetworkConditions', SLOW_4G );
	await session.send( 'Emulation.setCPUThrottlingRate', { rate: 4 } );
	await page.addInitScript( watch );
	const html = await (
		await page.goto( CACHE + path, { waitUntil: 'networkidle' } )
	).text();
	await page.waitForTimeout( 4000 );
	assert.equal(
		html.includes( 'wp-block-vitrin' ),
		! path.includes( 'peer' )
	);
	const result = {
		...( await page.evaluate( () => window.seen ) ),
		...( await weigh( page, html ) ),
		taps: {},
	};

	for ( const [ name, selector ] of Object.entries( taps ) ) {
		const target = page.locator( `${ selector }:visible` ).first();
		await target.evaluate( ( element ) =>
			element.scrollIntoView( { block: 'center', behavior: 'instant' } )
		);
		const { x, y, width, height } = await target.boundingBox();
		await page.waitForTimeout( 700 );
		await page.evaluate( () => ( window.seen.slowest = 0 ) );
		// Without the checks that a locator's tap would run in the slowed page.
		await page.touchscreen.tap( x + width / 2, y + height / 2 );
		await page.waitForTimeout( 2500 );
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
	const sides = { Vitrin: [], WooCommerce: [] };
	// The first round fills the page cache.
	for ( let round = -1; round < ROUNDS; round++ ) {
		const pair = {
			Vitrin: await visit( path, round < 0 ? {} : taps ),
			WooCommerce: await visit( `${ path }?peer` ),
		};
		Object.entries( pair ).forEach(
			( [ side, result ] ) => round < 0 || sides[ side ].push( result )
		);
	}
	const middle = ( side, key, digits ) =>
		Number(
			median( sides[ side ].map( ( result ) => result[ key ] ) ).toFixed(
				digits
			)
		);
	for ( const side of Object.keys( sides ) ) {
		const [ lcp, shift, all ] = [
			middle( side, 'lcp', 0 ),
			middle( side, 'shift', 3 ),
			middle( side, 'all', 0 ),
		];
		const ratio = lcp / middle( 'WooCommerce', 'lcp', 0 );
		loading[ `${ path } ${ side }` ] = {
			'LCP ms': lcp,
			of: sides[ side ].map( ( { largest } ) => largest ).join(),
			ratio: Number( ratio.toFixed( 2 ) ),
			'layout shift': shift,
			'JS before load KB': middle( side, 'early', 0 ),
			'JS after idle KB': all,
			...( side === 'Vitrin' && {
				target: verdict( ratio <= 1 && shift <= 0.02 && all <= 200 ),
			} ),
		};
	}
	for ( const name of Object.keys( taps ) ) {
		const times = sides.Vitrin.map( ( result ) => result.taps[ name ] );
		tapping[ name ] = {
			'median ms': median( times ),
			'slowest ms': Math.max( ...times ),
			target: verdict( median( times ) <= 100 ),
		};
	}
}
await browser.close();

console.log(
	'\nA first visit on a phone, at 4× CPU slowdown on slow 4G (target: LCP no later, shift 0.02, 200 KB)'
);
console.table( loading );
console.log( 'From a tap to the next paint (target: 100 ms)' );
console.table( tapping );
