/** A private OpenSearch cluster on loopback, from conda-forge. */
import {
	chmodSync,
	cpSync,
	existsSync,
	mkdirSync,
	mkdtempSync,
	openSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE } from '../setup/paths.mjs';
import { run, serve } from '../setup/process.mjs';
import { installFromConda } from '../setup/programs.mjs';
import { step } from '../setup/report.mjs';
import { LOOPBACK, freePort, waitForPort } from './ports.mjs';

const VERSION = '3.5.0';

/** OpenSearch will not run as root. For root it runs as `nobody`, who cannot read root's home. */
const NOBODY = process.getuid?.() === 0 ? 65534 : undefined;
const PREFIX = join(
	NOBODY ? '/opt/vitrin' : CACHE,
	`opensearch-${ VERSION }`
);
const HOME = join( PREFIX, 'libexec/opensearch' );

/** @return {Promise< string | null >} Why it cannot run here. It is installed if it can be. */
export async function withoutOpenSearch() {
	if ( existsSync( HOME ) ) {
		return null;
	}
	return installFromConda( 'OpenSearch', `opensearch=${ VERSION }`, PREFIX );
}

/**
 * @param {Record< string, unknown > & { 'http.port': number }} settings
 * @param {string[]}                                            java     The options of its Java.
 */
async function startNode( settings, java ) {
	const folder = mkdtempSync( join( tmpdir(), 'vitrin-opensearch-' ) );
	const config = join( folder, 'config' );
	const log = join( folder, 'server.log' );
	// It wants this folder, which the package leaves out.
	mkdirSync( join( HOME, 'plugins' ), { recursive: true } );
	cpSync( join( HOME, 'config' ), config, { recursive: true } );
	// The options that come with it write logs into its own folder.
	writeFileSync(
		join( config, 'jvm.options' ),
		[
			...java,
			`-javaagent:${ HOME }/agent/opensearch-agent.jar`,
			'--add-opens=java.base/java.nio=ALL-UNNAMED',
		].join( '\n' )
	);
	writeFileSync(
		join( config, 'opensearch.yml' ),
		JSON.stringify(
			{
				...settings,
				'path.data': join( folder, 'data' ),
				'path.logs': folder,
			},
			null,
			1
		)
	);
	if ( NOBODY ) {
		await run( 'chown', [ '-R', String( NOBODY ), folder ] );
	}
	chmodSync( folder, 0o700 );

	const server = serve( join( HOME, 'bin/opensearch' ), [], {
		env: {
			OPENSEARCH_JAVA_HOME: join( PREFIX, 'lib/jvm' ),
			OPENSEARCH_PATH_CONF: config,
			OPENSEARCH_TMPDIR: folder,
		},
		output: openSync( log, 'w' ),
		uid: NOBODY,
	} );
	await waitForPort( settings[ 'http.port' ], server, log );
	return {
		url: `http://${ LOOPBACK }:${ settings[ 'http.port' ] }`,
		pid: server.pid,
		async stop() {
			await server.stop();
			rmSync( folder, { recursive: true, force: true } );
		},
	};
}

/** Java's quick compiler alone, and its plainest collector: for a few hundred products they are the faster. */
const FOR_TESTS = [ '-Xmx512m', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC' ];

/**
 * The first node manages the cluster, so the others can be stopped.
 *
 * @param {{ count?: number, java?: string[] }} options
 */
export const startOpenSearch = ( { count = 1, java = FOR_TESTS } = {} ) =>
	step( 'Starting OpenSearch', async () => {
		const first = await freePort();
		const nodes = await Promise.all(
			Array.from( { length: count }, async ( _, at ) =>
				startNode(
					{
						'node.name': `node-${ at }`,
						'node.roles': at
							? [ 'data' ]
							: [ 'cluster_manager', 'data' ],
						'network.host': LOOPBACK,
						'http.port': await freePort(),
						'transport.port': at ? await freePort() : first,
						'discovery.seed_hosts': [ `${ LOOPBACK }:${ first }` ],
						'cluster.initial_cluster_manager_nodes': [ 'node-0' ],
						'cluster.routing.allocation.disk.threshold_enabled': false,
					},
					java
				)
			)
		);
		const health = `${ nodes[ 0 ]?.url }/_cluster/health?wait_for_nodes=${ count }`;
		for (
			let tries = 0;
			tries < 10 && ! ( await fetch( health ) ).ok;
			tries++
		) {
			await sleep( 1000 );
		}
		return {
			nodes,
			stop: () => Promise.all( nodes.map( ( node ) => node.stop() ) ),
		};
	} );
