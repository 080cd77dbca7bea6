import { openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../setup/paths.mjs';
import { serve } from '../setup/process.mjs';
import { PHP } from '../setup/programs.mjs';
import { LOOPBACK, waitForPort } from './ports.mjs';
import { PLAYGROUND } from './site.mjs';

const PHP_SETTINGS = [
	'memory_limit=512M',
	'opcache.enable_cli=1',
	'opcache.max_accelerated_files=20000',
	'opcache.memory_consumption=256',
	'post_max_size=64M',
	'upload_max_filesize=64M',
].flatMap( ( setting ) => [ '-d', setting ] );

/**
 * @param {import('./site.mjs').Site} site
 * @param {number}                    workers How many requests it serves at a time.
 * @param {string}                    php     The program, where the runtime is native.
 * @return {Promise< import('../setup/process.mjs').Service >} Its web server, on loopback.
 */
export async function startServer( site, workers = 4, php = PHP ) {
	const port = Number( new URL( site.url ).port );
	const log = join( site.path, '.server.log' );
	const options = {
		env: {
			PHP_CLI_SERVER_WORKERS: String( workers ),
			VITRIN_SITE: site.path,
		},
		output: openSync( log, 'w' ),
	};
	const server =
		site.runtime === 'native'
			? serve(
					php,
					[
						...PHP_SETTINGS,
						'-S',
						`${ LOOPBACK }:${ port }`,
						'-t',
						site.path,
						join( ROOT, 'tools/shop/router.php' ),
					],
					options
				)
			: serve(
					process.execPath,
					[ PLAYGROUND, 'serve', String( port ) ],
					options
				);
	await waitForPort( port, server, log );
	// Playground opens its port first, and answers 502 until its PHP has started.
	while (
		site.runtime === 'playground' &&
		( await fetch( `${ site.url }/wp-includes/version.php` ) ).status ===
			502
	) {
		await sleep( 250 );
	}
	return server;
}
