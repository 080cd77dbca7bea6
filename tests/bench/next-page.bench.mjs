import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openLink } from '../support/link.mjs';
import { openTab, until } from '../support/tab.mjs';
import { verdict } from './measure.mjs';
import { CACHE, SIDES, SLOW_4G, browser, inRounds, middle } from './phone.mjs';

const PRODUCT = '/product/harbour-parka/';
const PICTURE = `main a[href$="${ PRODUCT }"] img`;
const PRESS = 80;
const HOVERS = [ 300, 600, 1000 ];

// This benchmark needs a browser that prerenders.
await browser.close();

/** Notes the moments on the machine's clock, as the click is. A page that was prerendered reports its paints once it is shown. */
function watch() {
	window.seen = {};
	const note = ( name, time ) =>
		( window.seen[ name ] = performance.timeOrigin + time );
	new window.PerformanceObserver( ( list ) =>
		list
			.getEntriesByName( 'first-contentful-paint' )
			.forEach( ( { startTime } ) => note( 'first', startTime ) )
	).observe( { type: 'paint', buffered: true } );
	// The frame after the first one that has the product's picture.
	( function look() {
		const picture = document.querySelector( 'main img[src*="/uploads/"]' );
		if (
			! document.prerendering &&
			picture?.complete &&
			picture.naturalWidth &&
			picture.checkVisibility( { opacityProperty: true } )
		) {
			window.requestAnimationFrame( () =>
				note( 'picture', performance.now() )
			);
		} else {
			window.requestAnimationFrame( look );
		}
	} )();
}

// Each side has an address of its own, and so its own copies in the page cache.
const links = {};
for ( const side of [ 'Vitrin', 'WooCommerce' ] ) {
	links[ side ] = await openLink( CACHE, { 'x-side': SIDES[ side ] } );
}

async function quiet( link ) {
	for ( let count; count !== link.requests.length; ) {
		count = link.requests.length;
		await until( () => link.requests.every( ( { isDone } ) => isDone ) );
		await sleep( 500 );
	}
}

const kilobytes = ( requests ) =>
	requests.reduce( ( sum, { bytes } ) => sum + bytes, 0 ) / 1000;
const ahead = ( link ) =>
	kilobytes( link.requests.filter( ( { purpose } ) => purpose ) );

/** Opens the shop with an empty browser cache, lets the shopper move the mouse, and then slows the link down. */
async function onShop( side, measure ) {
	const link = Object.assign( links[ side ], { requests: [], speed: null } );
	const tab = await openTab( [
		[
			'Emulation.setDeviceMetricsOverride',
			{ width: 390, height: 844, deviceScaleFactor: 2, mobile: true },
		],
		[ 'Emulation.setCPUThrottlingRate', { rate: 4 } ],
		[
			'Page.addScriptToEvaluateOnNewDocument',
			{ source: `(${ watch })()` },
		],
	] );
	try {
		await tab.open( `${ link.url }/shop/` );
		await quiet( link );
		const untouched = ahead( link );
		const html = await tab.run( () => document.body.innerHTML );
		assert.equal( html.includes( 'wp-block-vitrin' ), side === 'Vitrin' );
		assert.match( html, /speculationrules/ );

		await tab.mouse( 'Moved', { x: 2, y: 2 } );
		const point = await tab.find( PICTURE );
		await quiet( link );
		link.speed = SLOW_4G;
		return { untouched, ...( await measure( tab, link, point ) ) };
	} finally {
		await tab.close();
	}
}

const clickAfter = ( hover ) => async ( tab, link, point ) => {
	// The times are the shopper's, so they do not wait for the slowed page to answer.
	const input = [ tab.mouse( 'Moved', point ) ];
	await sleep( hover - PRESS );
	input.push( tab.mouse( 'Pressed', point ) );
	await sleep( PRESS );
	const clicked = Date.now();
	await Promise.all( [ ...input, tab.mouse( 'Released', point ) ] );
	await tab.arrive( PRODUCT );
	await tab.waitFor( () => window.seen.first && window.seen.picture );

	const seen = await tab.run( () => window.seen );
	return {
		first: seen.first - clicked,
		picture: Math.max( seen.first, seen.picture ) - clicked,
	};
};

const times = {};
for ( const hover of HOVERS ) {
	const { Vitrin, WooCommerce } = await inRounds(
		Object.keys( links ),
		// The page cache has to be filled only once.
		( side, isWarmUp ) =>
			isWarmUp && hover !== HOVERS[ 0 ]
				? null
				: onShop( side, clickAfter( hover ) )
	);
	for ( const [ key, name ] of [
		[ 'first', 'first paint' ],
		[ 'picture', 'picture painted' ],
	] ) {
		const ratio = middle( Vitrin, key ) / middle( WooCommerce, key );
		times[ `${ hover } ms of hover, ${ name }` ] = {
			'Vitrin ms': middle( Vitrin, key ),
			'WooCommerce ms': middle( WooCommerce, key ),
			ratio: Number( ratio.toFixed( 2 ) ),
			target: verdict( ratio <= 0.3 ),
		};
	}
}

const bytes = {};
for ( const side of Object.keys( links ) ) {
	const { untouched, hovered } = await onShop(
		side,
		async ( tab, link, point ) => {
			await tab.mouse( 'Moved', point );
			await sleep( 1000 );
			await quiet( link );
			return { hovered: ahead( link ) };
		}
	);
	bytes[ side ] = {
		'untouched KB': Math.round( untouched ),
		'a hover with no click KB': Math.round( hovered ),
	};
	links[ side ].close();
}

console.log(
	'\nFrom the click on a card to the product’s page, at 4× CPU slowdown on slow 4G (target: 0.3 of WooCommerce’s)'
);
console.table( times );
console.log( 'What the shop page transfers ahead of a click' );
console.table( bytes );
