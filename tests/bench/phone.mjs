/** The slow phone that the storefront is measured on, and the sides that are compared on it. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { median } from './measure.mjs';
import './sides.mjs';

export const CACHE = process.env.VITRIN_PAGE_CACHE;
const ROUNDS = Number( process.env.VITRIN_ROUNDS ) || 5;
export const SLOW_4G = {
	offline: false,
	latency: 150,
	downloadThroughput: 1600000 / 8,
	uploadThroughput: 750000 / 8,
};

/** The header `X-Side` tells the site which one a request is for. The address has it too, for the page cache. */
export const SIDES = {
	Vitrin: 'usual',
	'Lean pages': 'lean',
	WooCommerce: 'peer',
};

// The demo has order attribution off, and a shop has it on unless its owner says otherwise.
writeFileSync(
	join(
		process.env.VITRIN_SITE,
		'wp-content/database/plugin-attribution.php'
	),
	`<?php isset( $_SERVER['HTTP_X_SIDE'] ) && add_filter( 'pre_option_woocommerce_feature_order_attribution_enabled', fn() => 'yes' );`
);

export const browser = await chromium.launch( {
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

/** A first visit, with an empty browser cache, that is left untouched until it is idle. */
export async function visit( path, side ) {
	const page = await browser.newPage( {
		viewport: { width: 390, height: 844 },
		deviceScaleFactor: 2,
		hasTouch: true,
		isMobile: true,
		extraHTTPHeaders: { 'X-Side': SIDES[ side ] },
	} );
	const session = await page.context().newCDPSession( page );
	await session.send( 'Network.enable' );
	await session.send( 'Network.emulateNetworkConditions', SLOW_4G );
	await session.send( 'Emulation.setCPUThrottlingRate', { rate: 4 } );
	await page.addInitScript( watch );
	const html = await (
		await page.goto( `${ CACHE }${ path }?${ SIDES[ side ] }`, {
			waitUntil: 'networkidle',
		} )
	).text();
	await page.waitForTimeout( 2000 );
	assert.equal( html.includes( 'wp-block-vitrin' ), side !== 'WooCommerce' );
	return { page, html };
}

/** Scrolls to a control, waits, and taps it without the checks that a locator's tap would run in the slowed page. */
export async function tap( page, selector, pause = 700 ) {
	const target = page.locator( `${ selector }:visible` ).first();
	await target.evaluate( ( element ) =>
		element.scrollIntoView( { block: 'center', behavior: 'instant' } )
	);
	const { x, y, width, height } = await target.boundingBox();
	await page.waitForTimeout( pause );
	await page.evaluate( () => ( window.seen.slowest = 0 ) );
	await page.touchscreen.tap( x + width / 2, y + height / 2 );
}

/** Measures each side in turn, round after round, after one that fills the page cache. */
export async function inRounds( sides, measure ) {
	const results = Object.fromEntries( sides.map( ( side ) => [ side, [] ] ) );
	for ( let round = -1; round < ROUNDS; round++ ) {
		for ( const side of sides ) {
			const result = await measure( side, round < 0 );
			if ( round >= 0 ) {
				results[ side ].push( result );
			}
		}
	}
	return results;
}

export const middle = ( results, key, digits = 0 ) =>
	Number(
		median( results.map( ( result ) => result[ key ] ) ).toFixed( digits )
	);
