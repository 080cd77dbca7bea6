import { MARIADB, PHP_WITH_MYSQL, insistOn } from '../setup/programs.mjs';
import { startMariaDb } from '../shop/mariadb.mjs';
import { sitePath } from '../shop/site.mjs';
import { runSuites } from '../test/suites.mjs';
import {
	runPhpUnit,
	runPlaywright,
	testSite,
	withoutWooCommerce,
} from '../test/test-site.mjs';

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
			],
			args
		);
	} finally {
		await stop();
	}
}
