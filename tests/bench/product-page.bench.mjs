import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { BASE, interleave, verdict } from './measure.mjs';

const ROUNDS = Number( process.env.VITRIN_ROUNDS ) || 61;
// A variable product and a simple one, and then the same two kinds with companions that are bought together.
const PAGES = [
	'/product/harbour-parka/',
	'/product/ribbed-vase/',
	'/product/fell-knit/',
	'/product/butterfly-chair/',
];

// With `?plain`, empty classes take the place of these subjects, so that none of their code is even loaded.
const SUBJECTS = [
	'BoughtTogether',
	'Compare',
	'Delivery',
	'Health',
	'Reviews',
	'SharedContent',
	'StockAlerts',
	'StructuredData',
];
const file = join(
	process.env.VITRIN_SITE,
	'wp-content/database/plugin-plain.php'
);
writeFileSync(
	file,
	`<?php
	${ SUBJECTS.map(
		( name ) => `namespace Vitrin\\${ name } {
			isset( $_GET['plain'] ) && add_action( 'plugins_loaded', function () {
				class ${ name }Subject implements \\Vitrin\\Wiring\\Subject { public function register(): void {} }
			}, 0 );
		}`
	).join( '\n' ) }
	namespace {
		isset( $_GET['plain'] ) && add_filter( 'pre_render_block', fn( $html, $block ) => 'recently-viewed' === ( $block['attrs']['kind'] ?? '' ) ? '' : $html, 10, 2 );
	}`
);

const browser = await chromium.launch( {
	executablePath: process.env.VITRIN_CHROMIUM,
	args: [ '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' ],
} );

/** What an untouched page requests, without its pictures, and the scripts that run before `load`. */
async function visit( path ) {
	const page = await browser.newPage();
	await page.goto( BASE + path, { waitUntil: 'networkidle' } );
	const { requests, early, inline } = await page.evaluate( () => {
		const [ { loadEventStart } ] =
			performance.getEntriesByType( 'navigation' );
		const all = performance
			.getEntriesByType( 'resource' )
			.filter( ( { name } ) => ! name.includes( '/uploads/' ) );
		return {
			requests: [ ...new Set( all.map( ( { name } ) => name ) ) ],
			early: all
				.filter( ( { startTime } ) => startTime < loadEventStart )
				.map( ( { name } ) => name )
				.filter( ( name ) => name.includes( '.js' ) ),
			inline: [
				...document.querySelectorAll(
					'script[id]:not([src], [type*=json])'
				),
			]
				.map( ( { text } ) => text )
				.join( '' ),
		};
	} );
	await page.close();
	// In one order, since another would compress to another size.
	const files = await Promise.all(
		early.toSorted().map( async ( url ) => ( await fetch( url ) ).text() )
	);
	return {
		requests,
		bytes: gzipSync( inline + files.join( '' ) ).length,
	};
}

const rows = {};
for ( const path of PAGES ) {
	const paths = { whole: path, plain: `${ path }?plain` };
	const { whole, plain } = await interleave( paths, { rounds: ROUNDS } );
	assert.match( whole.html, /wp-block-vitrin-reviews/ );
	assert.doesNotMatch( plain.html, /wp-block-vitrin-(reviews|compare)/ );

	const [ loaded, loadedPlain ] = [
		await visit( paths.whole ),
		await visit( paths.plain ),
	];
	const more = loaded.requests.filter(
		( url ) => ! loadedPlain.requests.includes( url )
	);
	const bytes = loaded.bytes - loadedPlain.bytes;
	rows[ path ] = {
		ms: Math.round( whole.ms ),
		'ms without': Math.round( plain.ms ),
		ratio: Number( ( whole.ms / plain.ms ).toFixed( 2 ) ),
		'more CPU, ms': Number( ( whole.cpu - plain.cpu ).toFixed( 1 ) ),
		'more queries': whole.queries - plain.queries,
		'more JS before load, bytes': bytes,
		'more requests': more
			.map( ( url ) => new URL( url ).pathname.split( '/' ).at( -1 ) )
			.join(),
		target: verdict(
			whole.ms / plain.ms <= 1.1 && bytes <= 0 && ! more.length
		),
	};
}
await browser.close();

console.log(
	'\nThe product page with reviews, shared content, delivery, compare, bought together, stock alerts, recently viewed and ProductGroup, and without (target: 1.1, no JavaScript before load, no request)'
);
console.table( rows );
