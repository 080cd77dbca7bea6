import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import AdmZip from 'adm-zip';

const work = mkdtempSync( join( tmpdir(), 'vitrin-zip-' ) );
after( () => rmSync( work, { recursive: true } ) );

function zipOf( cwd, name, env = process.env ) {
	execFileSync(
		process.execPath,
		[ 'tools/cli.mjs', 'zip', join( work, name ) ],
		{ cwd, env }
	);
	return readFileSync( join( work, name ) );
}

const ours = zipOf( '.', 'ours.zip' );
const checksums = ( zip ) =>
	new AdmZip( zip )
		.getEntries()
		.map( ( { entryName, header } ) => `${ entryName } ${ header.crc }` );

test( 'the zip has one folder, with what runs and nothing else', () => {
	const files = new AdmZip( ours )
		.getEntries()
		.map( ( { entryName } ) => entryName );

	for ( const file of [
		'plugin.php',
		'uninstall.php',
		'readme.txt',
		'build/loader.js',
		'blocks/mini-cart/render.php',
		'languages/vitrin-sv_SE.mo',
	] ) {
		assert.ok( files.includes( `vitrin/${ file }` ), file );
	}
	assert.deepEqual(
		files.filter(
			( file ) =>
				! /^vitrin\/(.*LICENSE|.+\.(php|js|css|json|html|mo|pot|txt|xml))$/.test(
					file
				) ||
				/\/(tools|tests|src|vendor|node_modules)\/|(package|composer)\.json/.test(
					file
				)
		),
		[]
	);
} );

test( 'the readme, the plugin’s header and the package agree', () => {
	const field = ( file, name ) =>
		new RegExp( `${ name }"?:\\s+"?([\\d.]+)` ).exec(
			readFileSync( file, 'utf8' )
		)[ 1 ];

	assert.equal(
		field( 'readme.txt', 'Stable tag' ),
		field( 'plugin.php', 'Version' )
	);
	assert.equal(
		field( 'package.json', 'version' ),
		field( 'plugin.php', 'Version' )
	);
	for ( const name of [ 'Requires at least', 'Requires PHP' ] ) {
		assert.equal(
			field( 'readme.txt', name ),
			field( 'plugin.php', name )
		);
	}
} );

test( 'a clone from a git URL builds the same zip, in another time zone', () => {
	const [ origin, clone ] = [ 'origin.git', 'clone' ].map( ( name ) =>
		join( work, name )
	);
	const git = ( ...args ) =>
		execFileSync(
			'git',
			[
				'-c',
				'user.name=Test',
				'-c',
				'user.email=test@example.com',
				'-c',
				'core.hooksPath=',
				...args,
			],
			{ stdio: 'pipe' }
		);

	// The checkout as it would be committed, so that this holds for work in progress too.
	git( 'init', '--bare', origin );
	git( `--git-dir=${ origin }`, '--work-tree=.', 'add', '--all' );
	git( `--git-dir=${ origin }`, '--work-tree=.', 'commit', '--message=Test' );
	git( 'clone', pathToFileURL( origin ).href, clone );

	// The same packages as `npm ci` would bring, without the wait. Where they cannot be linked, it does run.
	if ( spawnSync( 'cp', [ '-al', 'node_modules', clone ] ).status !== 0 ) {
		rmSync( join( clone, 'node_modules' ), {
			recursive: true,
			force: true,
		} );
	}
	rmSync( join( clone, 'node_modules/.cache' ), {
		recursive: true,
		force: true,
	} );
	const theirs = zipOf( clone, 'theirs.zip', {
		...process.env,
		TZ: 'Pacific/Auckland',
	} );

	assert.deepEqual( checksums( theirs ), checksums( ours ) );
	assert.ok( theirs.equals( ours ) );
} );
