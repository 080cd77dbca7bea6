import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BASE, interleave, median, php, verdict } from './measure.mjs';
import { queriesFor, wordsOf } from './search/queries.mjs';
import {
	AMERICAN_FOODS,
	buildIndex,
	fill,
	switchPlugin,
} from './search/shop.mjs';

const PRODUCTS = Number( process.env.VITRIN_PRODUCTS ) || 10000;
const TARGETS =
	PRODUCTS > 10000
		? { ordinary: 1.5, early: 0.6 }
		: { ordinary: 1.25, early: 0.4 };

writeFileSync(
	join( process.env.VITRIN_SITE, 'wp-content/database/plugin-search.php' ),
	`<?php add_action( 'rest_api_init', fn() => register_rest_route( 'bench', '/nothing', [ 'callback' => fn() => [], 'permission_callback' => '__return_true' ] ) );`
);

php( `update_option( 'WPLANG', '' );` );
const products = fill( AMERICAN_FOODS, PRODUCTS );
const [ seconds, megabytes ] = buildIndex();
console.log(
	`\nBuilding the index of ${ PRODUCTS } real foods took ${ seconds } s and ${ megabytes } MB (target: 256): ${ verdict( megabytes <= 256 ) }`
);

const counts = new Map();
for ( const word of products.flatMap( ( { name } ) => wordsOf( name ) ) ) {
	counts.set( word, ( counts.get( word ) ?? 0 ) + Number( word.length > 3 ) );
}
const commonest = [ ...counts ]
	.sort( ( a, b ) => b[ 1 ] - a[ 1 ] )
	.map( ( [ word ] ) => word );
const queries = [
	...queriesFor( products, 'en_US', 5 ),
	...commonest
		.slice( 0, 10 )
		.map( ( text ) => ( { kind: 'common word', text } ) ),
	...commonest.slice( 10, 20 ).map( ( word ) => ( {
		kind: 'first three letters',
		text: word.slice( 0, 3 ),
	} ) ),
];

const route = ( { text } ) =>
	`/wp-json/vitrin/v1/search?query=${ encodeURIComponent( text ) }`;
const reply = ( { html } ) =>
	JSON.parse( html.replace( /<!--cost.*/, '' ) ).suggestions.map(
		( { id, price } ) => [ id, price ]
	);

// The first request checks the site, and queues the learning of prices.
php(
	`Vitrin\\Plugin::subject( Vitrin\\Settings\\SettingsSubject::class )->values->update( [ 'search_early' => true ] );`
);
await ( await fetch( BASE + route( queries[ 0 ] ) ) ).text();
php(
	`Vitrin\\Plugin::subject( Vitrin\\EarlySearch\\EarlySearchSubject::class )->lessons->learn_all( 0, INF );`
);

const rows = [];
for ( const query of queries ) {
	const { nothing, ordinary, early } = await interleave(
		{
			nothing: '/wp-json/bench/nothing',
			// The early answer steps aside for a parameter that it does not know.
			ordinary: `${ route( query ) }&ordinary`,
			early: route( query ),
		},
		{ rounds: 5, warmUp: 1 }
	);
	assert.deepEqual( reply( early ), reply( ordinary ), query.text );
	rows.push( {
		...query,
		nothing: nothing.ms,
		ordinary: ordinary.ms / nothing.ms,
		early: early.ms / nothing.ms,
	} );
}

const at = ( some, share, key ) =>
	Number(
		some
			.map( ( each ) => each[ key ] )
			.sort( ( a, b ) => a - b )
			[ Math.ceil( share * some.length ) - 1 ].toFixed( 2 )
	);
console.log(
	`\nA suggestion request, against an empty REST route of ${ Math.round( at( rows, 0.5, 'nothing' ) ) } ms, over ${ rows.length } queries`
);
console.table(
	Object.fromEntries(
		Object.entries( TARGETS ).map( ( [ name, target ] ) => [
			name,
			{
				median: at( rows, 0.5, name ),
				p95: at( rows, 0.95, name ),
				target,
				verdict: verdict( at( rows, 0.95, name ) <= target ),
				slowest: rows
					.toSorted( ( a, b ) => b[ name ] - a[ name ] )
					.slice( 0, 3 )
					.map(
						( row ) =>
							`${ row.text.slice( 0, 30 ) } ${ row[ name ].toFixed( 2 ) }`
					)
					.join( '; ' ),
			},
		] )
	)
);
php(
	`Vitrin\\Plugin::subject( Vitrin\\Settings\\SettingsSubject::class )->values->update( [ 'search_early' => false ] );`
);

/** One shop cannot have both at once, so each is measured against its own empty route, which the plugin slows too. */
async function underTranslatePress( root ) {
	buildIndex();
	const ratios = [];
	for ( const query of queries.filter( ( _, place ) => place % 3 === 0 ) ) {
		const { nothing, search } = await interleave(
			{
				nothing: `${ root }/wp-json/bench/nothing`,
				search: root + route( query ),
			},
			{ rounds: 5, warmUp: 1 }
		);
		assert.equal(
			reply( search ).length > 0,
			query.kind !== 'unrelated word',
			query.text
		);
		ratios.push( search.ms / nothing.ms );
	}
	return median( ratios );
}

if ( PRODUCTS <= 10000 ) {
	const plugin = 'translatepress-multilingual/index.php';
	const fixture = ( name, input ) =>
		php(
			`return require '${ resolve( `tests/neighbours/fixtures/translatepress-multilingual${ name }.php` ) }';`,
			input
		);
	switchPlugin( plugin, true );
	const one = await underTranslatePress( '' );
	fixture( '' );
	fixture( '.2', {
		words: Object.fromEntries(
			products.map( ( { name } ) => [ name, `${ name } på svenska` ] )
		),
	} );
	const three = await underTranslatePress( '/sv' );
	switchPlugin( plugin, false );
	console.log(
		`\nA suggestion in the second of three languages takes ${ ( three / one ).toFixed( 2 ) } times one in a single language (target: 1.1): ${ verdict( three / one <= 1.1 ) }`
	);
}
