/**
 * Runs the site at `VITRIN_SITE` on WebAssembly PHP.
 * Usage: playground.mjs serve PORT | run SCRIPT [ARG…]
 */
import { existsSync, realpathSync } from 'node:fs';
import { Server } from 'node:net';
import { dirname, join } from 'node:path';
import { runCLI } from '@wp-playground/cli';
import { ROOT } from '../setup/paths.mjs';
import { LOOPBACK } from './ports.mjs';

// Playground listens on every interface and has no option against it.
Server.prototype.listen = new Proxy( Server.prototype.listen, {
	apply: ( listen, server, [ port, ...rest ] ) =>
		Reflect.apply(
			listen,
			server,
			typeof port === 'number'
				? [
						port,
						LOOPBACK,
						...rest.filter( ( arg ) => typeof arg === 'function' ),
					]
				: [ port, ...rest ]
		),
} );

const site = process.env.VITRIN_SITE ?? '';
const [ mode, ...args ] = process.argv.slice( 2 );
const woocommerce = join( site, 'wp-content/plugins/woocommerce' );

// Mounted where they are on disk, so that the site's links and our arguments hold.
const folders = new Set( [
	ROOT,
	...( existsSync( woocommerce ) ? [ realpathSync( woocommerce ) ] : [] ),
	...args
		.filter( ( arg ) => arg.endsWith( '.php' ) && ! arg.startsWith( ROOT ) )
		.map( dirname ),
] );

const server = await runCLI( {
	command: 'server',
	port: mode === 'serve' ? Number( args[ 0 ] ) : 0,
	php: '8.3',
	login: false,
	verbosity: 'quiet',
	skipSqliteSetup: true,
	wordpressInstallMode: 'do-not-attempt-installing',
	'mount-before-install': [
		{ hostPath: site, vfsPath: '/wordpress' },
		...[ ...folders ].map( ( folder ) => ( {
			hostPath: folder,
			vfsPath: folder,
		} ) ),
	],
} );

if ( mode === 'run' ) {
	const response = await server.playground.run( {
		code: `<?php ini_set( 'memory_limit', '1G' ); putenv( 'VITRIN_SITE=/wordpress' ); $argv = json_decode( getenv( 'ARGS' ) ); require $argv[0];`,
		env: { ARGS: JSON.stringify( args ) },
	} );
	process.stdout.write( Buffer.from( response.bytes ) );
	process.stderr.write( response.errors );
	await server[ Symbol.asyncDispose ]();
	process.exit( response.exitCode );
}
