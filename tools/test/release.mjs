import { buildFirstRelease, withoutFirstRelease } from './first-release.mjs';
import { runPluginCheck, withoutPluginCheck } from './plugin-check.mjs';
import { runPlaywright, testSite, withoutWooCommerce } from './test-site.mjs';

/**
 * @param {string}   name A file of `tests/release`.
 * @param {string[]} args
 */
const runSpec = async ( name, args ) =>
	runPlaywright(
		await testSite( 'test' ),
		[ `tests/release/${ name }.spec`, '--workers=1', ...args ],
		{ projects: [ 'release' ] }
	);

/** @type {import('./suites.mjs').Suite[]} */
export const RELEASE_SUITES = [
	{
		name: 'plugin-check',
		isAside: true,
		skip: withoutPluginCheck,
		run: runPluginCheck,
	},
	{
		name: 'upgrade',
		group: 'slow',
		skip: async () =>
			( await withoutWooCommerce() ) ?? withoutFirstRelease(),
		run: async ( args ) => {
			await buildFirstRelease();
			await runSpec( 'upgrade', args );
		},
	},
	{
		name: 'clone',
		group: 'slow',
		skip: withoutWooCommerce,
		run: ( args ) => runSpec( 'clone', args ),
	},
];
