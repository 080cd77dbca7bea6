import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { BASE, verdict } from './measure.mjs';

const PAGES = [ '/', '/shop/', '/product/hoodie/' ];

const browser = await chromium.launch( {
	executablePath: process.env.VITRIN_CHROMIUM,
	args: [ '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' ],
} );
const kilobytes = ( bodies ) =>
	Number(
		(
			bodies.reduce( ( sum, body ) => sum + gzipSync( body ).length, 0 ) /
			1000
		).toFixed( 1 )
	);
const download = ( urls ) =>
	Promise.all( urls.map( async ( url ) => ( await fetch( url ) ).text() ) );

const rows = {};
for ( const path of PAGES ) {
	const page = await browser.newPage();
	const html = await (
		await page.goto( BASE + path, { waitUntil: 'networkidle' } )
	).text();
	const [ early, late ] = await page.evaluate( () => {
		const [ { loadEventStart } ] =
			performance.getEntriesByType( 'navigation' );
		const all = performance.getEntriesByType( 'resource' );
		return [ true, false ].map( ( isEarly ) => [
			...new Set(
				all
					.filter(
						( { startTime } ) =>
							startTime < loadEventStart === isEarly
					)
					.map( ( { name } ) => name )
			),
		] );
	} );
	const before = async ( tag, extension ) =>
		kilobytes( [
			[
				...html.matchAll(
					new RegExp(
						`<${ tag }[^>]* id=.vitrin-[^>]*>(.*?)</${ tag }>`,
						'gs'
					)
				),
			]
				.map( ( match ) => match[ 1 ] )
				.join( '' ),
			...( await download(
				early.filter(
					( url ) =>
						url.includes( '/plugins/vitrin/' ) &&
						url.includes( extension )
				)
			) ),
		] );
	const after = async ( pattern ) =>
		kilobytes(
			await download( late.filter( ( url ) => pattern.test( url ) ) )
		);

	const [ scripts, styles ] = [
		await before( 'script', '.js' ),
		await before( 'style', '.css' ),
	];
	const calls = [ ...early, ...late ].filter( ( url ) =>
		/wp-json|-ajax/.test( url )
	).length;
	rows[ path ] = {
		'JS before load': scripts,
		'CSS before load': styles,
		'API requests': calls,
		'later: our JS': await after( /plugins\/vitrin\/.*\.js/ ),
		'later: WordPress’s JS': await after(
			/wp-includes\/js\/dist\/(?!script-modules)/
		),
		target: verdict( scripts <= 5 && styles <= 12 && ! calls ),
	};
}
await browser.close();

console.log(
	'\nVitrin’s weight for a guest with no cart, in gzipped KB (target before load: 5 of JS, 12 of CSS, no request)'
);
console.table( rows );

const tracking = kilobytes(
	await download(
		[ 'tracking', 'tracking-collector' ].map(
			( name ) => `${ BASE }/wp-content/plugins/vitrin/build/${ name }.js`
		)
	)
);
console.log(
	`Of that, tracking is ${ tracking } KB (target: 4): ${ verdict( tracking <= 4 ) }`
);
