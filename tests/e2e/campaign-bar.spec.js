import {
	FAILED_REQUEST,
	block,
	expect,
	expectAccessible,
	hold,
	test,
} from './support';
import {
	around,
	cachePage,
	loaded,
	paragraph,
	setServerTime,
	withoutHeader,
} from './support/campaign';

const bar = ( page ) => page.getByRole( 'region', { name: 'Announcement' } );

test.beforeEach( ( { shop } ) => withoutHeader( shop ) );

const DATES = {
	startsAt: '2037-03-01T09:00:00',
	endsAt: '2037-03-02T09:00:00',
};

test( 'a cached page has nothing of a campaign until the server’s clock starts it, and ends it without moving', async ( {
	page,
	shop,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	setServerTime( shop, '2037-03-01T07:50:00Z' );
	const path = await shop.page(
		around( 'campaign-bar', DATES, paragraph( 'Use EARLY50' ) ) +
			around(
				'popup',
				{ ...DATES, label: 'Offer' },
				paragraph( 'Type EARLY50' )
			) +
			block( 'typing-text', {
				...DATES,
				before: 'Say EARLY50',
				phrases: [ 'now' ],
			} ) +
			block( 'counter', { ...DATES, suffix: ' with EARLY50' } ) +
			paragraph( 'Below' )
	);
	expect( await cachePage( page, path ) ).not.toContain( 'EARLY50' );
	const shown = page.getByText( 'EARLY50' ).filter( { visible: true } );
	const fetched = [];
	page.on(
		'request',
		( request ) =>
			request.url().includes( 'vitrin-campaign=' ) &&
			fetched.push( request )
	);

	// The device is a month ahead.
	await page.clock.install( { time: new Date( '2037-04-01T07:50:00Z' ) } );
	await Promise.all( [
		page.waitForResponse( /vitrin\/v1\/time/ ),
		page.goto( path ),
	] );
	await loaded( page, 'schedule' );
	expect( fetched ).toEqual( [] );
	await expect( page.locator( '[data-starts]' ) ).toHaveCount( 4 );

	// The first try fails, which is not taken for a campaign that is gone.
	await page.route( /vitrin-campaign=/, ( route ) => route.abort(), {
		times: 1,
	} );
	setServerTime( shop, '2037-03-01T08:00:01Z' );
	await page.clock.fastForward( '10:01' );
	await expect( page.getByRole( 'dialog', { name: 'Offer' } ) ).toBeVisible();
	await expect( shown ).toHaveCount( 4 );
	const below = await page.getByText( 'Below' ).boundingBox();

	setServerTime( shop, '2037-03-02T08:00:02Z' );
	await page.clock.fastForward( '24:00:00' );
	await expect( shown ).toHaveCount( 0 );
	expect( ( await page.getByText( 'Below' ).boundingBox() ).y ).toBe(
		below.y
	);
} );

test( 'on a page cached during a campaign, its end applies before the first paint, and a wrong clock is put right', async ( {
	page,
	shop,
} ) => {
	setServerTime( shop, '2037-03-01T12:00:00Z' );
	const path = await shop.page(
		around( 'campaign-bar', DATES, paragraph( 'Spring sale' ) )
	);
	await cachePage( page, path );
	await page.clock.install( { time: new Date( '2037-04-01T12:00:00Z' ) } );
	await page.goto( path );
	await expect( bar( page ) ).toBeVisible();

	setServerTime( shop, '2037-03-02T08:00:01Z' );
	await page.clock.setSystemTime( new Date( '2037-02-01T12:00:00Z' ) );
	await expect( bar( page ) ).toBeHidden();

	// Before any script file has arrived, so before the first paint.
	await page.route( /vitrin\/build\/.*\.js/, ( route ) =>
		route.fulfill( { body: '' } )
	);
	for ( const [ time, height ] of [
		[ '2037-03-01T12:00:00Z', 38 ],
		[ '2037-03-02T08:00:01Z', 0 ],
	] ) {
		await page.clock.setSystemTime( new Date( time ) );
		await page.reload();
		expect(
			await page
				.locator( '.vitrin-campaign' )
				.evaluate( ( element ) => element.offsetHeight )
		).toBe( height );
	}
} );

test( 'closing it is remembered for a day, before the first paint, until it says something new', async ( {
	context,
	page,
	shop,
} ) => {
	const path = await shop.page(
		around( 'campaign-bar', {}, paragraph( 'Old news' ) ) +
			paragraph( '<a href="/">Onward</a>' )
	);
	await page.goto( path );
	await page
		.getByRole( 'button', { name: 'Close the announcement' } )
		.press( 'Enter' );
	await expect( page.locator( '.vitrin-campaign' ) ).toHaveCount( 0 );
	await expect( page.getByRole( 'link', { name: 'Onward' } ) ).toBeFocused();

	const [ cookie ] = await context.cookies();
	expect( cookie.path ).toBe( '/' );
	expect( Math.round( ( cookie.expires - Date.now() / 1000 ) / 3600 ) ).toBe(
		24
	);

	const release = await hold( page, /loader\.js/ );
	await page.goto( path, { waitUntil: 'commit' } );
	await expect( page.getByText( 'Onward' ) ).toBeVisible();
	await expect( bar( page ) ).toBeHidden();
	release();

	await page.goto(
		await shop.page( around( 'campaign-bar', {}, paragraph( 'New news' ) ) )
	);
	await expect( bar( page ) ).toBeVisible();
} );

test( 'messages rotate at one height, can be paused, and stand still for reduced motion', async ( {
	page,
	shop,
} ) => {
	await page.clock.install();
	await page.goto(
		await shop.page(
			around(
				'campaign-bar',
				{ interval: 60 },
				paragraph( 'First' ) + paragraph( 'Second<br>and<br>longer' )
			)
		)
	);
	await loaded( page, 'campaign-bar' );
	await expectAccessible( page, '.vitrin-campaign' );
	const box = await bar( page ).boundingBox();

	await page.clock.fastForward( 60000 );
	await expect( page.getByText( 'First' ) ).toBeHidden();
	expect( await bar( page ).boundingBox() ).toEqual( box );

	await page.getByRole( 'button', { name: 'Pause the messages' } ).click();
	await page.clock.fastForward( 60000 );
	await expect(
		page.locator( '.vitrin-campaign__message--waiting' )
	).toHaveText( 'First' );

	await page.emulateMedia( { reducedMotion: 'reduce' } );
	await page.reload();
	await expect(
		page.getByRole( 'button', { name: 'Pause the messages' } )
	).toHaveAttribute( 'aria-pressed', 'true' );
	await page.getByRole( 'button', { name: 'Next message' } ).click();
	await expect( page.getByText( 'Second' ) ).toBeVisible();
} );

test( 'with cookies blocked, a bar and a popup still open and close', async ( {
	page,
	shop,
	errors,
} ) => {
	errors.allow( /Blocked[^]*plugins\/woocommerce\// );
	await page.addInitScript( () => {
		const refuse = () => {
			throw new Error( 'Blocked' );
		};
		Object.defineProperty( document, 'cookie', {
			get: refuse,
			set: refuse,
		} );
	} );
	await page.goto(
		await shop.page(
			around( 'campaign-bar', {}, paragraph( 'Sale' ) ) +
				around( 'popup', {}, paragraph( 'Offer' ) )
		)
	);

	await page
		.getByRole( 'dialog' )
		.getByRole( 'button', { name: 'Close' } )
		.click();
	await page
		.getByRole( 'button', { name: 'Close the announcement' } )
		.click();
	await expect( bar( page ) ).toBeHidden();
} );

for ( const timezoneId of [ 'America/Los_Angeles', 'Asia/Tokyo' ] ) {
	test.describe( timezoneId, () => {
		test.use( { timezoneId } );

		test( 'a countdown across a clock change is right, also after sleep, and gives way to its inner blocks', async ( {
			page,
			shop,
		} ) => {
			const ends = { endsAt: '2037-03-29T12:00:00' };
			const path = await shop.page(
				around( 'countdown', ends, paragraph( 'Too late' ) ) +
					block( 'countdown', {
						...ends,
						units: [ 'hours', 'minutes' ],
					} )
			);
			const figures = page.locator( '.vitrin-countdown__number' );
			// The device is an hour slow.
			const wakeAt = ( time ) => {
				setServerTime( shop, time );
				return page.clock.setFixedTime( Date.parse( time ) - 3600000 );
			};
			// Noon the day before, in Stockholm. That night is an hour short.
			await wakeAt( '2037-03-28T11:00:00Z' );
			await page.goto( path );
			await expect( figures ).toHaveText( [
				'00',
				'23',
				'00',
				'00',
				'23',
				'00',
			] );
			await expect( page.getByText( 'Too late' ) ).toBeHidden();
			await expect(
				page.getByRole( 'timer' ).first()
			).toMatchAriaSnapshot(
				`- timer:\n  - /children: equal\n  - time: Ends March 29, 2037 at 12:00 pm CEST`
			);
			const box = await page
				.locator( '.vitrin-countdown__cells' )
				.first()
				.boundingBox();

			await wakeAt( '2037-03-29T08:48:49Z' );
			await expect( figures ).toHaveText( [
				'00',
				'01',
				'11',
				'11',
				'01',
				'11',
			] );
			expect(
				await page
					.locator( '.vitrin-countdown__cells' )
					.first()
					.boundingBox()
			).toEqual( box );

			await wakeAt( '2037-03-29T10:00:00Z' );
			await expect( page.getByText( 'Too late' ) ).toBeVisible();
			await expect( page.getByRole( 'timer' ) ).toHaveCount( 0 );
		} );
	} );
}
