import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { interleave, php, verdict } from './measure.mjs';

const isLarge = Number( process.env.VITRIN_PRODUCTS ) > 10000;

writeFileSync(
	join( process.env.VITRIN_SITE, 'wp-content/database/plugin-search.php' ),
	`<?php add_action( 'rest_api_init', fn() => register_rest_route( 'bench', '/nothing', [ 'callback' => fn() => [], 'permission_callback' => '__return_true' ] ) );`
);

if ( ! isLarge ) {
	const answers = php(
		'return require $input;',
		resolve( 'tests/bench/search-quality.php' )
	);
	const share = ( some, whose ) =>
		some.filter( ( each ) => each[ whose ] ).length / some.length;
	const row = ( some ) => ( {
		queries: some.length,
		Vitrin: `${ Math.floor( 100 * share( some, 'ours' ) ) }%`,
		WooCommerce: `${ Math.floor( 100 * share( some, 'theirs' ) ) }%`,
	} );
	const ofKind = ( wanted ) =>
		answers.filter( ( { kind } ) => kind === wanted );
	const related = answers.filter( ( { kind } ) => kind !== 'unrelated' );

	console.log(
		`\nThe wanted product is in the top 5, or an unrelated word finds nothing (target: 95%, and all): ${ verdict( share( related, 'ours' ) >= 0.95 && share( ofKind( 'unrelated' ), 'ours' ) === 1 ) }`
	);
	console.table( {
		...Object.fromEntries(
			answers.map( ( { kind } ) => [ kind, row( ofKind( kind ) ) ] )
		),
		'all but unrelated': row( related ),
	} );
	console.log(
		'Missed:',
		answers.filter( ( { ours } ) => ! ours ).map( ( { text } ) => text )
	);
}

// Every generated product has "soft", "every day" and "made to last" in its description.
const QUERIES = {
	common: [
		'soft',
		'and',
		'cotton',
		'hoodie',
		'polo',
		'red',
		'made to last',
		'soft cotton',
		'clothing',
		'organic',
	],
	prefix: [
		'mer',
		'cas',
		'vis',
		'lon',
		'zip hoo',
		'wool po',
		'kir cap',
		'sof',
		'abisko lin',
		'eve',
	],
	typo: [
		'cottn',
		'hodie',
		'cashmeer',
		'merion polo',
		'visbi cap',
		'sofft',
		'lnog sleeve',
		'kirnua wool',
		'clothnig',
		'sweter',
	],
	specific: [
		'visby wool polo',
		'polo linen kalmar',
		'åre merino zip hoodie no. 7',
		'oland cap',
		'blue hemp long sleeve',
		'VT-004242',
		'vt-0099',
		'tröja',
		'qwertyuiop',
		'red terry cap large',
	],
};

const ratios = [];
for ( const [ kind, queries ] of Object.entries( QUERIES ) ) {
	for ( const query of queries ) {
		const { nothing, search } = await interleave(
			{
				nothing: '/wp-json/bench/nothing',
				search: `/wp-json/vitrin/v1/search?query=${ encodeURIComponent( query ) }`,
			},
			{ rounds: 15, warmUp: 1 }
		);
		assert.match(
			search.html,
			query === 'qwertyuiop'
				? /"suggestions":\[\]/
				: /"suggestions":\[\{/,
			query
		);
		ratios.push( {
			kind,
			query,
			ratio: search.ms / nothing.ms,
			nothing: nothing.ms,
		} );
	}
}

const at = ( some, share, key = 'ratio' ) =>
	Number(
		some
			.map( ( each ) => each[ key ] )
			.sort( ( a, b ) => a - b )
			[ Math.ceil( share * some.length ) - 1 ].toFixed( 2 )
	);
const summary = ( some ) => ( {
	median: at( some, 0.5 ),
	p95: at( some, 0.95 ),
	slowest: some.toSorted( ( a, b ) => b.ratio - a.ratio )[ 0 ].query,
} );
const target = isLarge ? 1.5 : 1.25;

console.log(
	`\nA suggestion request, against an empty REST route of ${ Math.round( at( ratios, 0.5, 'nothing' ) ) } ms (target: a p95 of at most ${ target }): ${ verdict( at( ratios, 0.95 ) <= target ) }`
);
console.table( {
	...Object.fromEntries(
		Object.keys( QUERIES ).map( ( name ) => [
			name,
			summary( ratios.filter( ( { kind } ) => kind === name ) ),
		] )
	),
	all: summary( ratios ),
} );
