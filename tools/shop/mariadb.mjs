import { existsSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { run, serve, which } from '../setup/process.mjs';
import { step } from '../setup/report.mjs';
import { LOOPBACK, freePort, waitForPort } from './ports.mjs';

/**
 * Starts a private MariaDB on loopback.
 *
 * @param {string}              folder  Where it keeps its data.
 * @param {{ reset?: boolean }} options
 * @return {Promise< { database: import('./database.mjs').Database, stop: () => Promise< void > } >} How to reach and stop it.
 */
export function startMariaDb( folder, { reset = false } = {} ) {
	return step( 'Starting MariaDB', async () => {
		if ( reset ) {
			rmSync( folder, { recursive: true, force: true } );
		}
		mkdirSync( folder, { recursive: true } );
		const data = join( folder, 'data' );
		const common = [
			'--no-defaults',
			`--datadir=${ data }`,
			`--user=${ userInfo().username }`,
		];
		if ( ! existsSync( data ) ) {
			await run(
				'mariadb-install-db',
				[
					...common,
					'--auth-root-authentication-method=normal',
					'--skip-test-db',
				],
				{ quiet: true }
			);
		}
		const port = await freePort();
		const log = join( folder, 'server.log' );
		const server = serve(
			which( 'mariadbd' ) ?? 'mariadbd',
			[
				...common,
				`--bind-address=${ LOOPBACK }`,
				`--port=${ port }`,
				`--socket=${ join( tmpdir(), `vitrin-mariadb-${ port }.sock` ) }`,
				'--innodb-buffer-pool-size=1G',
				'--innodb-flush-log-at-trx-commit=2',
			],
			{ output: openSync( log, 'w' ) }
		);
		await waitForPort( port, server, log );
		return {
			database: {
				host: `${ LOOPBACK }:${ port }`,
				user: 'root',
				password: '',
				name: 'vitrin',
			},
			stop: server.stop,
		};
	} );
}
