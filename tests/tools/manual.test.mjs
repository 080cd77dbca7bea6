/** The manual's links, and the names in it that only the scripts have. ManualReferenceTest.php has those of PHP. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const PAGES = [
	'README.md',
	'CHANGELOG.md',
	...readdirSync( 'docs' )
		.filter( ( name ) => name.endsWith( '.md' ) )
		.map( ( name ) => `docs/${ name }` ),
];

const read = ( file ) => readFileSync( file, 'utf8' );
const prose = ( page ) => read( page ).replace( /^```[^]*?^```/gm, '' );
const all = ( text, pattern ) =>
	[ ...text.matchAll( pattern ) ].map( ( found ) => found[ 1 ] );

// As GitHub makes them.
const anchors = ( page ) =>
	all( prose( page ), /^#+ (.+)$/gm ).map( ( title ) =>
		title
			.toLowerCase()
			.replace( /[^\p{L}\p{N} _-]/gu, '' )
			.replaceAll( ' ', '-' )
	);

const links = ( page ) =>
	all( prose( page ), /\]\((?!https?:)([^)]+)\)/g ).map( ( link ) => {
		const [ path, anchor ] = link.split( '#' );
		return {
			link,
			anchor,
			file: path ? join( dirname( page ), path ) : page,
		};
	} );

const sources = ( ...folders ) =>
	folders
		.flatMap( ( folder ) =>
			readdirSync( folder, { recursive: true } ).map( ( name ) =>
				join( folder, name )
			)
		)
		.filter( ( file ) => /\.(tsx?|scss|php)$/.test( file ) )
		.map( read )
		.join( '\n' );

test( 'every link leads to a file, and to a heading of it', () => {
	const broken = PAGES.flatMap( ( page ) =>
		links( page )
			.filter(
				( { file, anchor } ) =>
					! existsSync( file ) ||
					( anchor && ! anchors( file ).includes( anchor ) )
			)
			.map( ( { link } ) => `${ page }: ${ link }` )
	);

	assert.ok( PAGES.flatMap( links ).some( ( { anchor } ) => anchor ) );
	assert.deepEqual( broken, [] );
} );

test( 'the README lists every page', () => {
	const listed = links( 'README.md' ).map( ( { file } ) => file );

	assert.deepEqual(
		PAGES.slice( 1 ).filter( ( page ) => ! listed.includes( page ) ),
		[]
	);
} );

test( 'the manual names every npm script, and no other', () => {
	const named = all(
		PAGES.map( read ).join( '\n' ),
		/\bnpm (?:run |(?=start|test|version))([\w:-]+)/g
	);

	assert.deepEqual(
		new Set( named ),
		new Set( Object.keys( JSON.parse( read( 'package.json' ) ).scripts ) )
	);
} );

test( 'the manual lists every event and store, and no other', () => {
	const page = read( 'docs/extending.md' );

	assert.deepEqual(
		new Set( all( page, /`(vitrin:[\w-]+)`/g ) ),
		new Set(
			all( read( 'src/shared/events.ts' ), /^\t'(vitrin:[\w-]+)':/gm )
		)
	);
	assert.deepEqual(
		new Set( all( page, /^\| `vitrin\/(\w+)` \|/gm ) ),
		new Set(
			readdirSync( 'src/store' ).filter( ( name ) => name !== 'api' )
		)
	);
} );

test( 'the selectors, actions and CSS properties that it lists are in the source', () => {
	const page = read( 'docs/extending.md' );
	const styles = sources( 'src', 'blocks' );
	const missing = all( page, /`(--vitrin-[\w-]+)`/g ).filter(
		( name ) => ! new RegExp( `var\\(${ name }[,)]` ).test( styles )
	);

	for ( const [ , store, cells ] of page.matchAll(
		/^\| `vitrin\/(\w+)` \|(.+)/gm
	) ) {
		const code = sources( `src/store/${ store }` );
		missing.push(
			...all( cells, /`(\w+)`/g ).filter(
				( name ) =>
					! new RegExp( `\\b${ name }(:|\\(| =|,)` ).test( code )
			)
		);
	}
	assert.deepEqual( missing, [] );
} );
