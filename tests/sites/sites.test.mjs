import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startServer } from '../../tools/shop/server.mjs';
import { evaluate } from '../../tools/shop/site.mjs';
import { testSite } from '../../tools/test/test-site.mjs';

const site = await testSite( 'test-plain', { woocommerce: false } );

function php( code, runtime = 'native' ) {
	const file = join( site.path, 'wp-content', 'snippet.php' );
	writeFileSync( file, `<?php ${ code }` );
	return evaluate( { ...site, runtime }, file, [], true );
}

test( 'without WooCommerce the shop blocks are absent, and one notice says why', async () => {
	assert.equal(
		await php(
			`echo do_blocks( '<!-- wp:vitrin/product-grid /--><!-- wp:vitrin/mini-cart /-->' );`
		),
		''
	);

	const notices = await php( `
		require ABSPATH . 'wp-admin/includes/admin.php';
		foreach ( [ 'dashboard', 'plugins' ] as $screen ) {
			set_current_screen( $screen );
			do_action( 'admin_notices' );
		}` );
	assert.equal( notices.match( /need WooCommerce 10\.1/g ).length, 1 );
} );

test( 'without WooCommerce the content blocks render, and their editor scripts have all they need', async () => {
	const output = await php( `
		echo do_blocks( '<!-- wp:vitrin/campaign-bar --><!-- wp:vitrin/countdown {"endsAt":"2099-01-01T00:00:00"} /--><!-- /wp:vitrin/campaign-bar --><!-- wp:vitrin/popup --><!-- wp:vitrin/counter /--><!-- /wp:vitrin/popup --><!-- wp:vitrin/typing-text {"phrases":["a"]} /--><!-- wp:vitrin/scroll-to-top /--><!-- wp:vitrin/countdown {"source":"sale"} /-->' );
		Vitrin\\Plugin::subject( Vitrin\\Settings\\SettingsSubject::class )->values->all();
		wp_print_scripts( [ 'vitrin-block-countdown' ] );` );

	assert.deepEqual(
		[ ...output.matchAll( /data-vitrin="([\w-]+)"/g ) ].map(
			( match ) => match[ 1 ]
		),
		[
			'campaign-bar',
			'countdown',
			'popup-trigger',
			'counter',
			'typing-text',
			'scroll-to-top',
		]
	);
	assert.match( output, /build\/block-countdown\.js/ );
} );

for ( const runtime of [ 'native', 'playground' ] ) {
	test( `${ runtime } PHP serves the site, on one loopback address only`, async ( context ) => {
		const server = await startServer( { ...site, runtime } );
		context.after( server.stop );

		assert.match(
			await ( await fetch( site.url ) ).text(),
			/<title>Vitrin/
		);
		assert.equal(
			( await fetch( `${ site.url }/wp-json/vitrin/v1/settings` ) )
				.status,
			401
		);
		// A server bound to every interface would answer on this loopback address too.
		await assert.rejects(
			fetch( site.url.replace( '127.0.0.1', '127.0.0.2' ), {
				signal: AbortSignal.timeout( 3000 ),
			} )
		);

		const log = join( site.path, 'wp-content/debug.log' );
		assert.equal(
			existsSync( log ) ? readFileSync( log, 'utf8' ) : '',
			''
		);
	} );

	test( `${ runtime } PHP runs a file inside the site, and fails when it does`, async () => {
		assert.equal(
			await php( `echo get_option( 'blogname' ), ' Å';`, runtime ),
			'Vitrin Å'
		);
		await assert.rejects(
			php(
				`ini_set( 'log_errors', '0' ); throw new Exception( 'On purpose' );`,
				runtime
			),
			/On purpose/
		);
	} );
}
