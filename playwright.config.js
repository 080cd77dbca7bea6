const { basename } = require( 'node:path' );
const { defineConfig } = require( '@playwright/test' );

// These try every request, template or block in turn, or install a site of their own.
const SWEEPS =
	/\/(failures|fuzz|install|keyboard|saved-markup|templates|upgrade)(-[\w-]+)?\.spec/;

// TranslatePress stores thousands of strings during a language's first requests, which takes SQLite many seconds.
const NEIGHBOURS = {
	testDir: 'tests/neighbours',
	timeout: 240000,
	expect: { timeout: 40000 },
};

// `npm test -- browser` starts the site and sets the environment.
module.exports = defineConfig( {
	projects: [
		{ name: 'shop', testDir: 'tests/e2e', testIgnore: SWEEPS },
		{ name: 'sweeps', testDir: 'tests/e2e', testMatch: SWEEPS },
		{ name: 'neighbours', ...NEIGHBOURS },
		{ name: 'neighbours-lean', ...NEIGHBOURS, use: { isLean: true } },
		{ name: 'cluster', testDir: 'tests/cluster' },
		{ name: 'network', testDir: 'tests/network' },
		{ name: 'services', testDir: 'tests/services' },
		{ name: 'wp-cli', testDir: 'tests/wp-cli' },
		{ name: 'release', testDir: 'tests/release' },
		// A WebDriver server holds one session at a time.
		{ name: 'firefox', testDir: 'tests/browsers', workers: 1 },
		{ name: 'webkit', testDir: 'tests/browsers', workers: 1 },
	],
	// A run empties its folder first, and runs on different sites may go side by side.
	outputDir: `artifacts/playwright/${ basename( process.env.VITRIN_SITE ?? '' ) }`,
	fullyParallel: true,
	forbidOnly: !! process.env.CI,
	workers: 2,
	timeout: 120000,
	expect: { timeout: 20000 },
	reporter: [ [ 'list' ], [ './tools/test/failed-tests.mjs' ] ],
	use: {
		baseURL: process.env.WP_BASE_URL,
		viewport: { width: 1440, height: 900 },
		actionTimeout: 30000,
		screenshot: 'only-on-failure',
		launchOptions: {
			executablePath: process.env.VITRIN_CHROMIUM,
			// Nothing leaves the machine.
			args: [
				'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
				// The headless shell has no back/forward cache unless asked.
				'--enable-bfcache',
			],
			// Shoppers' browsers restore pages on Back, and show scrollbars.
			ignoreDefaultArgs: [
				'--disable-back-forward-cache',
				'--hide-scrollbars',
			],
		},
	},
} );
