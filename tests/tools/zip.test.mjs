import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import AdmZip from 'adm-zip';
import { cloneInto, linkPackages } from '../support/clone.mjs';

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

const entries = new AdmZip( ours ).getEntries();

test( 'the zip has one folder, with what runs, its source, and nothing else', () => {
	const files = entries.map( ( { entryName } ) => entryName );

	for ( const file of [
		'plugin.php',
		'uninstall.php',
		'readme.txt',
		'build/loader.js',
		'blocks/mini-cart/render.php',
		'languages/vitrin-sv_SE.mo',
		'src/frontend/loader/index.ts',
		'blocks/mini-cart/style.scss',
		'languages/vitrin-sv_SE.po',
	] ) {
		assert.ok( files.includes( `vitrin/${ file }` ), file );
	}
	assert.deepEqual(
		files.filter(
			( file ) =>
				! /^vitrin\/(.*LICENSE|CHANGELOG\.md|.+\.(php|m?js|tsx?|s?css|json|html|mo|pot?|txt|xml))$/.test(
					file
				) ||
				/\/(tests|vendor|node_modules)\/|\/tools\/.*\.php$/.test( file )
		),
		[]
	);
} );

test( 'a file’s time in the zip follows its content, since opcache and rsync go by the time', () => {
	const times = entries.map( ( { header } ) => Number( header.time ) );
	const contents = entries.map( ( { header } ) => header.crc );

	assert.ok( new Set( times ).size > 0.99 * new Set( contents ).size );
} );

test( 'a clone from a git URL builds the same zip, in another time zone', () => {
	const clone = join( work, 'clone' );
	cloneInto( clone, work );
	linkPackages( clone );
	const theirs = zipOf( clone, 'theirs.zip', {
		...process.env,
		TZ: 'Pacific/Auckland',
	} );

	assert.deepEqual( checksums( theirs ), checksums( ours ) );
	assert.ok( theirs.equals( ours ) );
} );
