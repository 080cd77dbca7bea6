import { build } from '../setup/build.mjs';
import { filesIn } from '../setup/fingerprint.mjs';
import { bin } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import {
	CHROMIUM,
	COMPOSER,
	GETTEXT,
	PHP_WITH_SQLITE,
	insistOn,
	provide,
} from '../setup/programs.mjs';
import { locateNeighbours } from '../shop/neighbours.mjs';
import { BROWSER_SUITES } from '../test/browsers.mjs';
import { MULTISITE_SUITES } from '../test/multisite.mjs';
import { RELEASE_SUITES } from '../test/release.mjs';
import { runSuites } from '../test/suites.mjs';
import {
	reportMailTests,
	runPhpTool,
	runPhpUnit,
	runPlaywright,
	testSite,
	withoutWooCommerce,
} from '../test/test-site.mjs';
import { VERSION_SUITES } from '../test/versions.mjs';
import { WP_CLI_SUITES } from '../test/wp-cli.mjs';

/** @param {string} folder */
const nodeTests = ( folder ) =>
	run( process.execPath, [
		'--test',
		'--test-concurrency=1',
		'--test-reporter=spec',
		...filesIn( folder ).filter( ( file ) => file.endsWith( '.test.mjs' ) ),
	] );

/** @type {ReturnType< typeof locateNeighbours > | undefined} */
let located;
const neighbours = () => ( located ??= locateNeighbours() );

/** @type {import('../test/suites.mjs').Suite[]} */
const ONE_CORE = [
	{
		name: 'eslint',
		run: () => run( bin( 'eslint' ), [ '--max-warnings=0' ] ),
	},
	{
		name: 'stylelint',
		run: () => run( bin( 'stylelint' ), [ '{blocks,src}/**/*.scss' ] ),
	},
	{ name: 'phpcs', run: () => runPhpTool( 'phpcs', [] ) },
	{ name: 'tsc', run: () => run( bin( 'tsc' ), [ '--strict' ] ) },
	{
		name: 'phpstan',
		run: () =>
			runPhpTool( 'phpstan', [
				'analyse',
				'--no-progress',
				'--memory-limit=3G',
			] ),
	},
	{
		name: 'unit',
		run: ( args ) =>
			run( bin( 'wp-scripts' ), [ 'test-unit-js', ...args ] ),
	},
	{ name: 'tools', run: () => nodeTests( 'tests/tools' ) },
	{ name: 'sites', group: 'slow', run: () => nodeTests( 'tests/sites' ) },
	{
		name: 'php',
		skip: withoutWooCommerce,
		run: async ( args ) => runPhpUnit( await testSite( 'test-php' ), args ),
	},
];

/**
 * @param {string} name Of the suite, and of its project in `playwright.config.js`.
 * @return {import('../test/suites.mjs').Suite} The tests of `tests/neighbours`.
 */
const besideNeighbours = ( name ) => ( {
	name,
	skip: async () =>
		( await withoutWooCommerce() ) ??
		( ( await neighbours() ).found.length
			? null
			: ( await neighbours() ).missing.join( '; ' ) ),
	run: async ( args, skipPart ) => {
		const { found, missing } = await neighbours();
		missing.forEach( skipPart );
		await reportMailTests( skipPart );
		await runPlaywright(
			await testSite( 'test-neighbours', { neighbours: found } ),
			args,
			{ projects: [ name ] }
		);
	},
} );

/** @type {import('../test/suites.mjs').Suite[]} */
const IN_A_BROWSER = [
	{
		name: 'browser',
		skip: withoutWooCommerce,
		// A test that is asked for by name may be among the sweeps.
		run: async ( args, skipPart ) => {
			await reportMailTests( skipPart );
			await runPlaywright( await testSite( 'test' ), args, {
				projects: args.length ? [ 'shop', 'sweeps' ] : [ 'shop' ],
			} );
		},
	},
	{
		name: 'sweeps',
		group: 'slow',
		skip: withoutWooCommerce,
		run: async ( args, skipPart ) => {
			await reportMailTests( skipPart );
			await runPlaywright( await testSite( 'test' ), args, {
				projects: [ 'sweeps' ],
			} );
		},
	},
	besideNeighbours( 'neighbours' ),
	{ ...besideNeighbours( 'neighbours-lean' ), group: 'slow' },
];

/** @param {string[]} given A suite and its arguments. Or nothing, a group of suites, or `all`, which has the services' suites too. */
export default async function test( given ) {
	const group = [ 'slow', 'platforms', 'all' ].find(
		( name ) => name === given[ 0 ]
	);
	const args = group ? [] : given;
	await insistOn( [ ...PHP_WITH_SQLITE, GETTEXT ] );
	await build();
	if ( ! args.length ) {
		// Suites that run side by side must not both install the same thing.
		await provide( [ COMPOSER, CHROMIUM ] );
		await testSite( 'test' );
	}
	await runSuites(
		[
			...ONE_CORE.map( ( suite ) => ( { ...suite, isAside: true } ) ),
			...WP_CLI_SUITES,
			...IN_A_BROWSER,
			...RELEASE_SUITES,
			...MULTISITE_SUITES,
			...BROWSER_SUITES,
			...VERSION_SUITES,
		].filter(
			( suite ) => args.length || group === 'all' || suite.group === group
		),
		args,
		group === 'all' ? [ [ 'test-services' ] ] : []
	);
}
