import { withoutWpCli } from '../shop/wp-cli.mjs';
import { runPlaywright, testSite, withoutWooCommerce } from './test-site.mjs';

/** @type {import('./suites.mjs').Suite[]} */
export const WP_CLI_SUITES = [
	{
		name: 'wp-cli',
		skip: async () => ( await withoutWooCommerce() ) ?? withoutWpCli(),
		run: async ( args ) =>
			runPlaywright( await testSite( 'test' ), args, {
				projects: [ 'wp-cli' ],
			} ),
	},
];
