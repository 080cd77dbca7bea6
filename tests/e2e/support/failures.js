import { FAILED_REQUEST, expect, test } from '.';

/** The ways that a request goes wrong. One that hangs is never answered, and the clock runs past the limit. */
export const FAULTS = {
	fails: ( route ) => route.abort(),
	'answers 500': ( route ) =>
		route.fulfill( {
			status: 500,
			contentType: 'text/html',
			body: '<h1>Critical error</h1>',
		} ),
	'answers HTML': ( route ) =>
		route.fulfill( {
			contentType: 'text/html',
			body: '<!doctype html><h1>Back soon</h1>',
		} ),
	hangs: () => {},
};
export const SAYS_SO =
	/probably offline|not a valid JSON|unknown error|took too long|could not be loaded|did not load/;
export const WAITING =
	'[aria-busy=true]:visible, [role=progressbar].vitrin-spinner:visible, [data-loading], .vitrin-price--stale, .is-busy';

/** Call it at the top of a file that uses `survives()`. */
export function prepareForFailures() {
	test.use( { contextOptions: { reducedMotion: 'reduce' } } );

	test.beforeEach( async ( { page, errors } ) => {
		test.setTimeout( 240000 );
		errors.allow( FAILED_REQUEST );
		await page.clock.install();
	} );
}

/** Does something once for each fault, and then once more with the network well. */
export async function survives(
	page,
	pattern,
	act,
	{ faults = Object.keys( FAULTS ), within = page.locator( 'body' ) } = {}
) {
	const asked = [];
	let fail, onAsked;
	await page.route(
		/wp-json|ajax|wp-comments-post|vitrin-part|\/(product|my-account)\/|build\//,
		( route ) => {
			const request = route.request();
			if (
				! pattern.test( `${ request.method() } ${ request.url() }` )
			) {
				return route.fallback();
			}
			asked.push( route );
			onAsked();
			return fail( route );
		}
	);

	for ( const fault of faults ) {
		await test.step( `${ pattern } ${ fault }`, async () => {
			fail = FAULTS[ fault ];
			const wasAsked = new Promise(
				( resolve ) => ( onAsked = resolve )
			);
			await act();
			await wasAsked;
			const message = within
				.getByText( SAYS_SO )
				.locator( 'visible=true' );
			await expect
				.poll(
					async () => {
						if ( fault === 'hangs' ) {
							await page.clock.fastForward( 31000 );
						}
						return {
							waiting: await page.locator( WAITING ).count(),
							isTold: ( await message.count() ) > 0,
						};
					},
					{ intervals: [ 30, 50, 100 ] }
				)
				.toEqual( { waiting: 0, isTold: true } );
			// Taking the route away would let those that hang through.
			await Promise.allSettled(
				asked.splice( 0 ).map( ( route ) => route.abort() )
			);
			await page.evaluate( async () => {
				await window.wp?.data?.dispatch( 'vitrin/cart' )?.settle();
				window.wp?.data?.dispatch( 'vitrin/ui' )?.dismissNotice();
			} );
		} );
	}
	await page.unrouteAll( { behavior: 'ignoreErrors' } );
	await act();
}
