import { test as base, expect } from '@playwright/test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { Shop } from '../../e2e/support/shop';
import { openLink } from '../../support/link.mjs';
import { Visitor } from './visitor';

export { Key } from 'selenium-webdriver';
export { block } from '../../e2e/support/shop';
export { expect };

const SCREENS = {
	phone: { width: 390, height: 844 },
	desktop: { width: 1440, height: 900 },
};

/** WebDriver cannot read the console, so each page notes its own errors. It runs before the page's other scripts. */
function noteErrors() {
	const note = ( text ) =>
		( window.sessionStorage.testErrors = `${ window.sessionStorage.testErrors ?? '' }${ location.pathname }: ${ text }\n` );
	window.addEventListener( 'error', ( { message, filename, lineno } ) =>
		note( `${ message } ${ filename }:${ lineno }` )
	);
	window.addEventListener( 'unhandledrejection', ( { reason } ) =>
		note( `${ reason?.message ?? reason } ${ reason?.stack ?? '' }` )
	);
	window.console.error = ( ...parts ) => note( parts.join( ' ' ) );
}

export const test = base.extend( {
	device: [ 'desktop', { option: true } ],

	/** One browser serves all tests, since it takes long to start. Its proxy leads to the shop and nowhere else. */
	session: [
		async ( {}, use ) => {
			const { url, capabilities } = JSON.parse(
				process.env.VITRIN_WEBDRIVER
			);
			const headers = {};
			const link = await openLink( process.env.WP_BASE_URL, headers );
			const { host } = new URL( link.url );
			const driver = WebDriver.createSession(
				new Executor( new HttpClient( url ) ),
				new Capabilities( {
					...capabilities,
					proxy: {
						proxyType: 'manual',
						httpProxy: host,
						sslProxy: host,
					},
				} )
			);
			const given = await driver.getCapabilities();
			process.stdout.write(
				`${ given.getBrowserName() } ${ given.getBrowserVersion() }\n`
			);
			await use( { driver, link, headers } );
			await driver.quit();
			link.close();
		},
		{ scope: 'worker', timeout: 120000 },
	],

	shop: async ( {}, use ) => {
		const shop = new Shop();
		await use( shop );
		expect( shop.takeLog(), 'PHP’s error log' ).toBe( '' );
	},

	/** An error on any page, or an answer with an error's status, fails the test. */
	visitor: async ( { session, shop, device, baseURL }, use, info ) => {
		const { driver, link, headers } = session;
		headers[ 'x-vitrin-test' ] = shop.id;
		shop.plugin(
			`add_action( 'wp_head', function () { ?><script>( ${ noteErrors } )()</script><?php }, -99 );`
		);
		const visitor = new Visitor( driver, link, baseURL );
		await visitor.resize( SCREENS[ device ] );

		await use( visitor );

		link.hold = null;
		if ( info.status !== info.expectedStatus ) {
			await visitor.screenshot( info.outputPath( 'failed.png' ) );
		}
		expect( await visitor.leave(), 'Errors in the browser' ).toEqual( [] );
	},
} );

/** Declares the same tests at a phone's width and at a desktop's. */
export function atBothWidths( declare ) {
	for ( const device of Object.keys( SCREENS ) ) {
		test.describe( device, () => {
			test.use( { device } );
			declare( device === 'phone' );
		} );
	}
}
