import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import {
	COMMANDS_WITHOUT_TOOLS,
	hasNodePackages,
} from '../../tools/setup/packages.mjs';
import { inScratch } from '../../tools/setup/paths.mjs';
import { together } from '../../tools/setup/report.mjs';

/** The packages that these files import, directly or through others of the checkout. */
function packagesImportedBy( entries ) {
	const files = new Set( entries );
	const packages = new Set();
	for ( const file of files ) {
		for ( const [ , path ] of readFileSync( file, 'utf8' ).matchAll(
			/^(?:import|export|\}).* from '(?!node:)(.+)';$/gm
		) ) {
			if ( path.startsWith( '.' ) ) {
				files.add( join( dirname( file ), path ) );
			} else {
				packages.add( /^(@[^/]+\/)?[^/]+/.exec( path )[ 0 ] );
			}
		}
	}
	return [ ...packages ];
}

test( 'the commands that install no tools import none', () => {
	const { dependencies } = JSON.parse(
		readFileSync( 'package.json', 'utf8' )
	);
	const imported = packagesImportedBy( [
		'webpack.config.mjs',
		...COMMANDS_WITHOUT_TOOLS.map(
			( name ) => `tools/commands/${ name }.mjs`
		),
	] );

	assert.ok( imported.includes( 'adm-zip' ) );
	assert.deepEqual(
		imported.filter( ( name ) => ! dependencies[ name ] ),
		[]
	);
} );

test( 'npm packages are installed only when one that the command needs is missing or of another version', () =>
	inScratch( async ( root ) => {
		const write = ( file, packages ) =>
			writeFileSync( join( root, file ), JSON.stringify( { packages } ) );
		const forBuildAndTools = () =>
			[ false, true ].map( ( withTools ) =>
				hasNodePackages( root, withTools )
			);
		const after = ( installed ) => {
			write( 'node_modules/.package-lock.json', installed );
			return forBuildAndTools();
		};
		const build = { 'node_modules/webpack': { version: '5.0.0' } };
		const tool = { 'node_modules/eslint': { version: '9.0.0', dev: true } };
		write( 'package-lock.json', {
			'': { version: '1.0.0' },
			'node_modules/fsevents': { version: '2.0.0', optional: true },
			...build,
			...tool,
		} );
		mkdirSync( join( root, 'node_modules' ) );

		assert.deepEqual( forBuildAndTools(), [ false, false ] );
		assert.deepEqual( after( build ), [ true, false ] );
		assert.deepEqual( after( { ...build, ...tool } ), [ true, true ] );
		assert.deepEqual(
			after( { ...tool, 'node_modules/webpack': { version: '4.0.0' } } ),
			[ false, false ]
		);
	} ) );

test( 'a step that fails is reported once the step beside it has ended', async () => {
	let hasEnded = false;
	const slower = new Promise( setImmediate ).then(
		() => ( hasEnded = true )
	);

	await assert.rejects(
		together( Promise.reject( new Error( 'No build' ) ), slower ),
		/No build/
	);
	assert.ok( hasEnded );
} );
