/** A page cache and an object cache, each private and on loopback. */
import {
	cpSync,
	mkdtempSync,
	openSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../setup/paths.mjs';
import { serve, which } from '../setup/process.mjs';
import { LOOPBACK, freePort, waitForPort } from './ports.mjs';

/** @typedef {import('./site.mjs').Site} Site */

/**
 * @param {Site} site
 * @return {Promise< { url: string, stop: () => Promise< void > } >} Varnish, in front of the site.
 */
export async function startVarnish( site ) {
	const folder = mkdtempSync( join( tmpdir(), 'vitrin-varnish-' ) );
	const rules = join( folder, 'shop.vcl' );
	const log = join( site.path, '.varnish.log' );
	const port = await freePort();
	writeFileSync(
		rules,
		readFileSync(
			join( ROOT, 'tools/shop/page-cache.vcl' ),
			'utf8'
		).replace( '8888', new URL( site.url ).port )
	);
	const server = serve(
		which( 'varnishd' ) ?? 'varnishd',
		// No jail: it would drop to a user who cannot read the folder.
		[
			'-j',
			'none',
			'-F',
			'-T',
			'none',
			'-n',
			folder,
			'-f',
			rules,
			'-a',
			`${ LOOPBACK }:${ port }`,
			'-s',
			'malloc,256m',
		],
		{ output: openSync( log, 'w' ) }
	);
	await waitForPort( port, server, log );
	// The port opens while the rules are still being compiled.
	while (
		server.isRunning() &&
		! readFileSync( log, 'utf8' ).includes( 'Child starts' )
	) {
		await sleep( 100 );
	}

	return {
		url: `http://${ LOOPBACK }:${ port }`,
		async stop() {
			await server.stop();
			rmSync( folder, { recursive: true, force: true } );
		},
	};
}

/**
 * @param {Site} site It uses Redis as its object cache until this is stopped.
 * @return {Promise< { stop: () => Promise< void > } >} How to stop it.
 */
export async function startRedis( site ) {
	const dropIn = join( site.path, 'wp-content/object-cache.php' );
	const log = join( site.path, '.redis.log' );
	const port = await freePort();
	const server = serve(
		which( 'redis-server' ) ?? 'redis-server',
		[
			'--bind',
			LOOPBACK,
			'--port',
			String( port ),
			'--save',
			'',
			'--dir',
			tmpdir(),
		],
		{ output: openSync( log, 'w' ) }
	);
	await waitForPort( port, server, log );
	cpSync( join( ROOT, 'tests/support/object-cache.php' ), dropIn );
	// Every PHP that we start from now on inherits it.
	process.env.VITRIN_REDIS_PORT = String( port );

	return {
		async stop() {
			delete process.env.VITRIN_REDIS_PORT;
			rmSync( dropIn );
			await server.stop();
		},
	};
}
