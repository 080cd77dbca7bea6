import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Admin, Editor, PageUtils } from '@wordpress/e2e-test-utils-playwright';
import { Shop } from './shop';
import { Shopper } from './shopper';

export { block } from './shop';
export { expect, Shopper };

export const PHONE = {
	viewport: { width: 390, height: 844 },
	hasTouch: true,
	isMobile: true,
};

/** What the browser logs by itself for a request that a test makes fail. */
export const FAILED_REQUEST = /Failed to load resource/;

export const test = base.extend( {
	shop: async ( {}, use ) => {
		const shop = new Shop();
		await use( shop );
		expect( shop.takeLog(), 'PHP’s error log' ).toBe( '' );
	},

	extraHTTPHeaders: ( { shop }, use ) => use( { 'X-Vitrin-Test': shop.id } ),

	/** Any error in any tab fails the test, unless it is allowed by a pattern. */
	errors: [
		async ( { context }, use ) => {
			const seen = [];
			// WordPress fetches emoji and the editor's welcome picture from its own servers.
			const allowed = [ /ERR_NAME_NOT_RESOLVED https:\/\/s\.w\.org\// ];
			const watch = ( watched ) => {
				watched.on(
					'console',
					( message ) =>
						message.type() === 'error' &&
						seen.push(
							`${ message.text() } ${ message.location().url }`
						)
				);
				watched.on( 'weberror', ( error ) =>
					seen.push( error.error().stack || error.error().message )
				);
				watched.on( 'dialog', ( dialog ) => {
					if ( dialog.type() !== 'beforeunload' ) {
						seen.push(
							`A script opened a dialog: ${ dialog.message() }`
						);
					}
					return dialog.accept();
				} );
			};
			watch( context );
			await use( {
				allow: ( pattern ) => allowed.push( pattern ),
				watch,
			} );
			expect(
				seen.filter(
					( text ) =>
						! allowed.some( ( pattern ) => pattern.test( text ) )
				),
				'Errors in the browser'
			).toEqual( [] );
		},
		{ auto: true },
	],

	shopper: ( { page }, use ) => use( new Shopper( page ) ),

	/** Makes another browser, with cookies and storage of its own. */
	newShopper: async ( { browser, errors }, use ) => {
		const contexts = [];
		await use( async ( options ) => {
			const context = await browser.newContext( options );
			contexts.push( context );
			errors.watch( context );
			return new Shopper( await context.newPage() );
		} );
		await Promise.all( contexts.map( ( context ) => context.close() ) );
	},

	editor: ( { page }, use ) => {
		const editor = new Editor( { page } );
		const { insertBlock } = editor;
		// WordPress's helper waits for the editor's scripts, but not for its post.
		editor.insertBlock = async ( ...args ) => {
			await editor.canvas
				.locator( '.is-root-container' )
				.waitFor( { state: 'attached' } );
			return insertBlock( ...args );
		};
		return use( editor );
	},
	admin: ( { page, editor, browserName }, use ) =>
		use(
			new Admin( {
				page,
				editor,
				pageUtils: new PageUtils( { page, browserName } ),
			} )
		),
} );

export async function expectAccessible(
	page,
	selector,
	{ isSoft = false } = {}
) {
	await page.locator( selector ).first().waitFor( { state: 'attached' } );
	// A fade that is still running would be measured as poor contrast. Waiting for one to end can take for ever.
	await page.evaluate( () =>
		document
			.getAnimations()
			.filter( ( animation ) => ! ( 'animationName' in animation ) )
			.forEach( ( animation ) => animation.finish() )
	);
	const { violations } = await new AxeBuilder( { page } )
		// Together these halve the time: no second page, which is for frames of other origins, and no details of what passed.
		.setLegacyMode()
		.options( { resultTypes: [ 'violations' ] } )
		.include( selector )
		.withTags( [
			'wcag2a',
			'wcag2aa',
			'wcag21a',
			'wcag21aa',
			'wcag22aa',
			'best-practice',
		] )
		.analyze();
	( isSoft ? expect.soft : expect )(
		violations
			// WooCommerce's block checkout gives its email field an autocomplete value that is not valid.
			.filter(
				( { nodes } ) =>
					! nodes.every( ( { html } ) =>
						html.includes( 'section-contact contact email' )
					)
			)
			.map(
				( { id, nodes } ) =>
					`${ id }: ${ nodes[ 0 ].html } ${ nodes[ 0 ].failureSummary }`
			)
	).toEqual( [] );
}

/** Holds matching requests back, and gives the function that lets them through. */
export async function hold( page, pattern ) {
	let release;
	const released = new Promise( ( resolve ) => ( release = resolve ) );
	await page.route( pattern, async ( route ) => {
		await released;
		await route.continue();
	} );
	return release;
}
