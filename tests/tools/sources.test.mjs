import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import AdmZip from 'adm-zip';

const folder = mkdtempSync( join( tmpdir(), 'vitrin-sources-' ) );
const cache = join( folder, 'cache' );
process.env.VITRIN_CACHE = cache;
const { WOOCOMMERCE, download, locate } =
	await import( '../../tools/shop/sources.mjs' );

function release( version ) {
	const zip = new AdmZip();
	zip.addFile(
		'woocommerce/woocommerce.php',
		Buffer.from( `<?php\n/**\n * Version: ${ version }\n */` )
	);
	zip.addFile( 'woocommerce/vendor/autoload.php', Buffer.from( '' ) );
	return zip;
}

const server = createServer( ( { url }, response ) => {
	if ( url === '/missing' ) {
		response.writeHead( 404 ).end();
	} else if ( url !== '/silent' ) {
		response.end(
			url === '/garbage' ? '<html>' : release( url.slice( 1 ) ).toBuffer()
		);
	}
} );
await new Promise( ( resolve ) => server.listen( 0, '127.0.0.1', resolve ) );

const from = ( ...paths ) => ( {
	...WOOCOMMERCE,
	origins: paths.map( ( path ) =>
		download( `http://127.0.0.1:${ server.address().port }/${ path }` )
	),
} );

beforeEach( () => {
	delete process.env.VITRIN_WOOCOMMERCE;
	rmSync( cache, { recursive: true, force: true } );
} );
after( () => {
	server.close().closeAllConnections();
	rmSync( folder, { recursive: true } );
} );

test( 'passes over sources that fail, stay silent or are too old, then keeps the good one', async () => {
	assert.equal(
		(
			await locate(
				from( 'missing', 'silent', 'garbage', '9.9.0', '10.10.0' )
			)
		).version,
		'10.10.0'
	);
	assert.deepEqual( readdirSync( cache ), [ 'woocommerce' ] );
	assert.equal( ( await locate( from( '11.0.0' ) ) ).version, '10.10.0' );
} );

test( 'gives nothing when no source has it', async () => {
	assert.equal( await locate( from( 'missing' ) ), null );
} );

test( 'prefers a supplied zip or folder to the cache', async () => {
	await locate( from( '10.5.0' ) );
	release( '10.2.0' ).writeZip( join( folder, 'my shop.zip' ) );
	release( '10.3.0' ).extractAllTo( join( folder, 'unpacked' ) );

	for ( const [ path, version ] of [
		[ 'my shop.zip', '10.2.0' ],
		[ 'unpacked', '10.3.0' ],
		[ 'unpacked/woocommerce/', '10.3.0' ],
	] ) {
		process.env.VITRIN_WOOCOMMERCE = join( folder, path );
		assert.equal( ( await locate( from() ) ).version, version );
	}
} );

test( 'stops at a supplied copy that cannot be used, and says why', async () => {
	process.env.VITRIN_WOOCOMMERCE = join( folder, 'typo' );
	await assert.rejects(
		locate( from( '10.5.0' ) ),
		/VITRIN_WOOCOMMERCE .*nothing is there/
	);

	release( '9.0.0' ).writeZip(
		( process.env.VITRIN_WOOCOMMERCE = join( folder, 'old.zip' ) )
	);
	await assert.rejects( locate( from() ), /needs 10\.1 or newer/ );
} );
