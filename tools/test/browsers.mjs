/** The suites of `tests/browsers`. Playwright drives only its own builds of Firefox and WebKit, so these use WebDriver. */
import { existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE, ROOT } from '../setup/paths.mjs';
import { serve, which } from '../setup/process.mjs';
import { advice, installFromConda, provide } from '../setup/programs.mjs';
import { Failure, note, reason } from '../setup/report.mjs';
import { LOOPBACK, freePort, waitForPort } from '../shop/ports.mjs';
import { runPlaywright, testSite, withoutWooCommerce } from './test-site.mjs';

/** @typedef {import('../setup/process.mjs').Service} Service */
/** @typedef {import('../setup/programs.mjs').Program} Program */

/**
 * @typedef {Object} Browser
 * @property {string}                                                name         Of its suite.
 * @property {() => Promise< string | null >}                        without      Why it cannot run here. It is installed if it can be.
 * @property {( port: number, log: string ) => Promise< Service[] >} start        Starts its driver, which is the first, and what that needs.
 * @property {() => object}                                          capabilities What a session asks the driver for.
 */

const GECKODRIVER_VERSION = '0.37.1';
const GECKODRIVER_PREFIX = join(
	CACHE,
	`geckodriver-${ GECKODRIVER_VERSION }`
);
const GECKODRIVER = join( GECKODRIVER_PREFIX, 'bin/geckodriver' );

const findFirefox = () => which( 'firefox-esr', 'firefox' );

/** @param {Program[]} programs */
async function withoutPrograms( programs ) {
	const missing = await provide( programs );
	return missing.length ? advice( missing ).replace( /\s+/g, ' ' ) : null;
}

const withoutGeckodriver = async () =>
	existsSync( GECKODRIVER )
		? null
		: installFromConda(
				'geckodriver',
				`geckodriver=${ GECKODRIVER_VERSION }`,
				GECKODRIVER_PREFIX
			).catch( ( error ) => {
				note( reason( error ) );
				return 'geckodriver could not be installed from conda-forge';
			} );

/** @type {Browser} */
const FIREFOX = {
	name: 'firefox',
	without: async () =>
		( await withoutPrograms( [
			{
				name: 'Firefox',
				isPresent: () => !! findFirefox(),
				apt: 'firefox-esr',
				brew: 'firefox',
			},
		] ) ) ?? withoutGeckodriver(),
	start: async ( port, log ) => [
		serve(
			GECKODRIVER,
			[
				`--host=${ LOOPBACK }`,
				`--port=${ port }`,
				`--websocket-port=${ await freePort() }`,
			],
			{ output: openSync( log, 'a' ) }
		),
	],
	capabilities: () => ( {
		browserName: 'firefox',
		// Its window cannot be as narrow as a phone. Over this socket the page alone can.
		webSocketUrl: true,
		'moz:firefoxOptions': {
			binary: findFirefox(),
			args: [ '-headless' ],
			prefs: {
				// Every request goes through the tests' proxy: those to loopback too, and after a refusal.
				'network.proxy.allow_hijacking_localhost': true,
				'network.proxy.allow_bypass': false,
				'network.proxy.failover_direct': false,
				// A mouse, which a machine without a screen does not report.
				'ui.primaryPointerCapabilities': 6,
				'ui.allPointerCapabilities': 6,
			},
		},
	} ),
};

/**
 * WebKitGTK has no headless mode.
 *
 * @param {string} log
 * @return {Promise< Service & { display: string } >} A screen in memory.
 */
async function startScreen( log ) {
	const file = `${ log }.display`;
	// Xvfb picks a free display, and prints its number when it is ready.
	const screen = serve(
		'Xvfb',
		'-displayfd 1 -screen 0 1600x1200x24 -nolisten tcp'.split( ' ' ),
		{ output: openSync( file, 'w' ) }
	);
	while ( screen.isRunning() ) {
		const number = /^(\d+)\n/m.exec( readFileSync( file, 'utf8' ) )?.[ 1 ];
		if ( number ) {
			return { ...screen, display: `:${ number }` };
		}
		await sleep( 100 );
	}
	throw new Failure( `Xvfb did not start. See ${ file }` );
}

/** @type {Browser} */
const WEBKIT = {
	name: 'webkit',
	without: async () =>
		process.platform === 'linux'
			? withoutPrograms( [
					{
						name: 'WebKitGTK’s driver and Xvfb',
						isPresent: () =>
							!! which( 'WebKitWebDriver' ) && !! which( 'Xvfb' ),
						apt: 'webkit2gtk-driver xvfb',
						brew: '',
					},
				] )
			: 'WebKitGTK’s driver needs Linux',
	async start( port, log ) {
		const screen = await startScreen( log );
		const driver = serve(
			'WebKitWebDriver',
			[ `--host=${ LOOPBACK }`, `--port=${ port }` ],
			{
				env: {
					DISPLAY: screen.display,
					GDK_BACKEND: 'x11',
					XDG_CONFIG_HOME: join( ROOT, 'tests/browsers/support' ),
				},
				output: openSync( log, 'a' ),
			}
		);
		return [ driver, screen ];
	},
	capabilities: () => ( { browserName: 'MiniBrowser' } ),
};

/** @type {import('./suites.mjs').Suite[]} */
export const BROWSER_SUITES = [ FIREFOX, WEBKIT ].map( ( browser ) => ( {
	name: browser.name,
	group: 'platforms',
	skip: async () => ( await withoutWooCommerce() ) ?? browser.without(),
	async run( args ) {
		const site = await testSite( 'test' );
		const log = join( site.path, `.${ browser.name }.log` );
		const port = await freePort();
		const services = await browser.start( port, log );
		try {
			await waitForPort(
				port,
				/** @type {Service} */ ( services[ 0 ] ),
				log
			);
			process.env.VITRIN_WEBDRIVER = JSON.stringify( {
				url: `http://${ LOOPBACK }:${ port }`,
				capabilities: browser.capabilities(),
			} );
			await runPlaywright( site, args, { projects: [ browser.name ] } );
		} finally {
			for ( const service of services ) {
				await service.stop();
			}
		}
	},
} ) );
