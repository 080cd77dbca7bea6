import {
	MARIADB,
	PHP_WITH_MYSQL,
	REDIS,
	VARNISH,
	advice,
	insistOn,
	provide,
} from '../setup/programs.mjs';
import { startRedis, startVarnish } from '../shop/caches.mjs';
import { withoutMailpit } from '../shop/mailpit.mjs';
import { startMariaDb } from '../shop/mariadb.mjs';
import { startOpenSearch, withoutOpenSearch } from '../shop/opensearch.mjs';
import { sitePath } from '../shop/site.mjs';
import { runSuites } from '../test/suites.mjs';
import {
	reportMailTests,
	runPhpUnit,
	runPlaywright,
	testSite,
	withoutWooCommerce,
} from '../test/test-site.mjs';

async function withoutCaches() {
	const missing = await provide( [ VARNISH, ...REDIS ] );
	return missing.length ? advice( missing ) : withoutWooCommerce();
}

/**
 * @param {import('../shop/site.mjs').Site} site
 * @param {string[]}                        args
 */
async function runBehindCaches( site, args ) {
	const redis = await startRedis( site );
	const varnish = await startVarnish( site );
	try {
		await runPlaywright(
			site,
			[ '--workers=1', '--grep-invert=@mail', ...args ],
			{
				projects: [ 'services' ],
				front: varnish.url,
				// One for each shopper of the crowd.
				workers: 20,
			}
		);
	} finally {
		await varnish.stop();
		await redis.stop();
	}
}

const withoutCluster = async () =>
	( await withoutWooCommerce() ) ?? withoutOpenSearch();

/**
 * @param {number}                                             count Of nodes.
 * @param {( nodes: { url: string }[] ) => Promise< unknown >} work
 */
async function withCluster( count, work ) {
	const { nodes, stop } = await startOpenSearch( { count } );
	try {
		await work( nodes );
	} finally {
		await stop();
	}
}

/** @param {string[]} args */
export default async function testServices( args ) {
	await insistOn( [ ...PHP_WITH_MYSQL, MARIADB ] );
	const { database, stop } = await startMariaDb(
		sitePath( 'test-mariadb-data' ),
		{ reset: true }
	);

	/** @type {ReturnType< typeof testSite > | undefined} */
	let prepared;
	const site = () =>
		( prepared ??= testSite( 'test-mariadb', { database } ) );

	try {
		await runSuites(
			[
				{
					name: 'php-mariadb',
					skip: withoutWooCommerce,
					run: async ( more ) => runPhpUnit( await site(), more ),
				},
				{
					name: 'php-opensearch',
					skip: withoutCluster,
					run: ( more ) =>
						withCluster( 1, async ( [ node ] ) =>
							runPhpUnit(
								await site(),
								[ '--group=contract,opensearch', ...more ],
								{ VITRIN_TEST_OPENSEARCH: node?.url ?? '' }
							)
						),
				},
				{
					name: 'browser-mariadb',
					skip: withoutWooCommerce,
					// These share one database, so only tests that change no setting are tagged.
					run: async ( more ) =>
						runPlaywright( await site(), [
							'--grep=@mariadb',
							'--workers=1',
							...more,
						] ),
				},
				{
					name: 'caches',
					skip: withoutCaches,
					run: async ( more, skipPart ) => {
						await reportMailTests( skipPart );
						await runBehindCaches( await site(), more );
					},
				},
				{
					name: 'mail',
					skip: async () =>
						( await withoutWooCommerce() ) ?? withoutMailpit(),
					run: async ( more ) =>
						runPlaywright(
							await site(),
							[ '--grep=@mail', '--workers=1', ...more ],
							{ projects: [ 'services' ] }
						),
				},
				{
					name: 'two-nodes',
					skip: withoutCluster,
					run: ( more ) =>
						withCluster( 2, async ( nodes ) => {
							process.env.VITRIN_TEST_NODES =
								JSON.stringify( nodes );
							await runPlaywright( await site(), more, {
								projects: [ 'cluster' ],
							} );
						} ),
				},
			],
			args
		);
	} finally {
		await stop();
	}
}
