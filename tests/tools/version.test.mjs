import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
	cpSync,
	existsSync,
	mkdtempSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

const FILES = [
	'package.json',
	'package-lock.json',
	'plugin.php',
	'readme.txt',
	'CHANGELOG.md',
];
const read = ( folder, file ) => readFileSync( join( folder, file ), 'utf8' );
const field = ( folder, file, name ) =>
	new RegExp( `${ name }:\\s+(\\S+)` ).exec( read( folder, file ) )[ 1 ];

/** Every place that names the version. In a changelog it is the newest release. */
function versionsIn( folder ) {
	const lock = JSON.parse( read( folder, 'package-lock.json' ) );
	return [
		JSON.parse( read( folder, 'package.json' ) ).version,
		lock.version,
		lock.packages[ '' ].version,
		field( folder, 'plugin.php', 'Version' ),
		field( folder, 'readme.txt', 'Stable tag' ),
		/^= (\d\S+) =$/m.exec( read( folder, 'readme.txt' ) )[ 1 ],
		/^## (\d\S+)/m.exec( read( folder, 'CHANGELOG.md' ) )[ 1 ],
	];
}

/** A copy of those files with notes for a next release, whether or not the checkout has any. */
function copy( context, heading = 'Unreleased' ) {
	const folder = mkdtempSync( join( tmpdir(), 'vitrin-version-' ) );
	context.after( () => rmSync( folder, { recursive: true } ) );
	for ( const file of [ ...FILES, 'tools/version.mjs' ] ) {
		cpSync( file, join( folder, file ) );
	}
	writeFileSync(
		join( folder, 'CHANGELOG.md' ),
		`## ${ heading }\n\n## 0.1.0\n`
	);
	writeFileSync(
		join( folder, 'readme.txt' ),
		'Stable tag: 0.1.0\n\n= Unreleased =\n\n= 0.1.0 =\n'
	);
	const npm = ( ...args ) =>
		spawnSync( 'npm', args, { cwd: folder, encoding: 'utf8' } );
	spawnSync( 'git', [ 'init' ], { cwd: folder } );
	return { folder, npm };
}

test( 'every place names the same version, and the same floors', () => {
	assert.equal(
		new Set( versionsIn( '.' ) ).size,
		1,
		versionsIn( '.' ).join()
	);
	for ( const name of [ 'Requires at least', 'Requires PHP' ] ) {
		assert.equal(
			field( '.', 'readme.txt', name ),
			field( '.', 'plugin.php', name )
		);
	}
} );

test( 'one command sets the version everywhere', ( context ) => {
	const { folder, npm } = copy( context );
	const { status, stderr } = npm(
		'version',
		'v87.6.5-beta.1',
		'--no-git-tag-version'
	);

	assert.equal( status, 0, stderr );
	assert.deepEqual(
		[ ...new Set( versionsIn( folder ) ) ],
		[ '87.6.5-beta.1' ]
	);
	assert.equal(
		read( folder, 'CHANGELOG.md' ),
		'## 87.6.5-beta.1\n\n## 0.1.0\n'
	);
} );

test( 'a release without notes is refused, and can be finished once it has them', ( context ) => {
	const { folder, npm } = copy( context, 'Plans' );
	const { status, stderr } = npm(
		'version',
		'87.6.5',
		'--no-git-tag-version'
	);

	assert.notEqual( status, 0 );
	assert.match( stderr, /CHANGELOG\.md needs .*## Unreleased/ );
	assert.equal( read( folder, 'plugin.php' ), read( '.', 'plugin.php' ) );

	writeFileSync( join( folder, 'CHANGELOG.md' ), '## unreleased\r\n' );
	assert.equal( npm( 'run', 'version' ).status, 0 );
	assert.deepEqual( [ ...new Set( versionsIn( folder ) ) ], [ '87.6.5' ] );
} );

test( 'each screenshot that the readme describes has its picture', () => {
	const [ captions ] = /(?<=== Screenshots ==)[^=]+/.exec(
		read( '.', 'readme.txt' )
	);
	for ( const number of captions.match( /^\d+/gm ) ) {
		assert.ok(
			existsSync( `.wordpress-org/screenshot-${ number }.jpg` ),
			number
		);
	}
} );
