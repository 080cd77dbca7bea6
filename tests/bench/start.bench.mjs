/**
 * Times `npm start` from a fresh clone until the home page answers: at 0.1.0, at HEAD, and at HEAD a second time. Each
 * clone gets empty caches for npm, Composer and Vitrin, apart from WordPress and WooCommerce, whose download is the same.
 */
import { mkdirSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, inScratch } from '../../tools/setup/paths.mjs';
import { ask, run, serve } from '../../tools/setup/process.mjs';
import { LOOPBACK, freePort } from '../../tools/shop/ports.mjs';
import { locateSources } from '../../tools/shop/sources.mjs';

const RELEASED = 'ebbfbdf';
const SECOND_START_SECONDS = 5;

const sources = await locateSources();
const commitOf = ( name ) =>
	ask( 'git', [ '-C', ROOT, 'rev-parse', '--verify', `${ name }^{commit}` ] );

/** Starts the clone in `folder`, and gives the seconds until its home page shows products. */
async function timeStart( folder ) {
	const port = await freePort();
	const log = join( folder, 'start.log' );
	const started = performance.now();
	const shop = serve( 'npm', [ 'start' ], {
		cwd: join( folder, 'clone' ),
		output: openSync( log, 'w' ),
		env: {
			COMPOSER_CACHE_DIR: join( folder, 'composer' ),
			npm_config_cache: join( folder, 'npm' ),
			PORT: String( port ),
			VITRIN_CACHE: join( folder, 'cache' ),
			VITRIN_DB: '',
		},
	} );
	try {
		while ( shop.isRunning() ) {
			const response = await fetch(
				`http://${ LOOPBACK }:${ port }`
			).catch( () => sleep( 100 ) );
			if ( response ) {
				if ( ( await response.text() ).includes( 'Harbour Parka' ) ) {
					return ( performance.now() - started ) / 1000;
				}
				break;
			}
		}
		throw new Error( `No shop came up:\n${ readFileSync( log, 'utf8' ) }` );
	} finally {
		await shop.stop();
	}
}

/** Clones a commit, and gives the time of each of so many starts. */
const timeStarts = ( commit, count ) =>
	inScratch( async ( folder ) => {
		const git = ( ...args ) =>
			run( 'git', args, { cwd: folder, quiet: true } );
		await git( 'clone', '--no-checkout', ROOT, 'clone' );
		await git( '-C', 'clone', 'checkout', commit );
		mkdirSync( join( folder, 'cache' ) );
		for ( const [ slug, { path } ] of Object.entries( sources ) ) {
			symlinkSync( path, join( folder, 'cache', slug ) );
		}
		const times = [];
		while ( times.length < count ) {
			times.push( await timeStart( folder ) );
		}
		return times;
	} );

const print = ( name, seconds, remark = '' ) =>
	console.log(
		`${ name.padEnd( 24 ) }${ seconds.toFixed( 1 ).padStart( 6 ) } s${ remark }`
	);
const verdict = ( holds ) => ( holds ? 'holds' : 'MISSED' );

console.log( '\nnpm start, until the home page answers' );
const [ head, released ] = [ 'HEAD', RELEASED ].map( commitOf );
if ( ! head ) {
	console.log( 'skipped start: this is not a git checkout' );
	process.exit();
}

const [ first, second ] = await timeStarts( head, 2 );
print( 'A fresh clone', first );
print(
	'A second start',
	second,
	`, under ${ SECOND_START_SECONDS } s: ${ verdict( second < SECOND_START_SECONDS ) }`
);

if ( released ) {
	const [ before ] = await timeStarts( released, 1 );
	print(
		'A fresh clone of 0.1.0',
		before,
		`. Ratio ${ ( first / before ).toFixed( 2 ) }, under 0.5: ${ verdict( first < before / 2 ) }`
	);
} else {
	console.log(
		`skipped start at 0.1.0: the history lacks commit ${ RELEASED }`
	);
}
