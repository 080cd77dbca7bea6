import { PHONE, expect, test as base } from '../e2e/support';
import {
	MAILPIT,
	WITH_ALERTS,
	mailpit,
	makeCardigan,
	waitForCardigan,
	withInbox,
} from '../e2e/support/stock-alert';

const test = withInbox( base );

test.use( PHONE );

const refuse = ( stage, Probability ) =>
	mailpit( 'chaos', {
		method: 'PUT',
		body: JSON.stringify( { [ stage ]: { ErrorCode: 451, Probability } } ),
	} );

let id;

test.beforeEach( async ( { shop } ) => {
	id = await makeCardigan( shop );
} );

test.afterEach( async ( { shop } ) => {
	await shop.php(
		`${ WITH_ALERTS } wc_get_product( $input )->delete( true ); stock_alerts()->table->clear(); as_unschedule_all_actions( 'vitrin_stock_alerts_send' );`,
		id
	);
	if ( MAILPIT ) {
		await refuse( 'Recipient', 0 );
	}
} );

test( 'a stock alert works from a page that was cached for someone else', async ( {
	shopper,
	inbox,
	request,
} ) => {
	const visit = () => request.get( '/product/alpaca-cardigan/' );
	await visit();
	expect( ( await visit() ).headers()[ 'x-hits' ] ).not.toBe( '0' );

	await waitForCardigan( { shopper, inbox, request }, id );
} );

/** Runs the jobs in a process that gets SIGKILL when an action fires for that time. */
const killedAt = ( shop, action, time, minutes = 0 ) =>
	expect(
		shop.php( `${ WITH_ALERTS }
			add_action( 'phpmailer_init', fn( $mailer ) => $mailer->action_function = fn() => do_action( 'accepted_by_server' ) );
			add_action( '${ action }', fn() => did_action( '${ action }' ) === ${ time } && posix_kill( getmypid(), 9 ), 100 );
			run_alert_jobs( ${ minutes } );` )
	).rejects.toMatchObject( { signal: 'SIGKILL' } );

test( '1,000 alerts get one message each, through kills, an outage and two jobs at once @mail', async ( {
	shop,
	inbox,
} ) => {
	test.setTimeout( 900000 );
	const jobs = ( minutes ) =>
		shop.php( `${ WITH_ALERTS } run_alert_jobs( $input );`, minutes );
	const count = async () => ( await inbox.list() ).length;
	await shop.php(
		`${ WITH_ALERTS } make_alerts( ${ id + 2 }, 1000, $input ); wc_update_product_stock( ${ id + 2 }, 5 );`,
		inbox.domain
	);

	// Just before a message is handed over, and just after. The next job was scheduled by the one that died.
	await killedAt( shop, 'phpmailer_init', 251 );
	expect( await count() ).toBe( 250 );
	await killedAt( shop, 'wp_mail_succeeded', 250, 3 );
	expect( await count() ).toBe( 500 );

	await refuse( 'Recipient', 100 );
	await jobs( 6 );
	await jobs( 9 );
	expect( await count() ).toBe( 500 );
	await refuse( 'Recipient', 0 );

	// Each of the two sends until nothing is due.
	const shares = await Promise.all(
		[ 1, 2 ].map( () =>
			shop.php( `${ WITH_ALERTS }
				add_filter( 'vitrin_now', fn() => time() + HOUR_IN_SECONDS );
				do {
					$sent = did_action( 'wp_mail_succeeded' );
					do_action( 'vitrin_stock_alerts_send' );
				} while ( did_action( 'wp_mail_succeeded' ) > $sent );
				return $sent;` )
		)
	);
	expect( Math.min( ...shares ) ).toBeGreaterThan( 0 );
	await jobs( 600 );

	const recipients = ( await inbox.list() ).map(
		( { To } ) => To[ 0 ].Address
	);
	expect( recipients ).toHaveLength( 1000 );
	expect( new Set( recipients ).size ).toBe( 1000 );
} );

test( 'a kill between the server’s yes and our note of it repeats that one message, with the same ID @mail', async ( {
	shop,
	inbox,
} ) => {
	await shop.php(
		`${ WITH_ALERTS } make_alerts( ${ id + 2 }, 3, $input ); wc_update_product_stock( ${ id + 2 }, 5 );`,
		inbox.domain
	);
	await killedAt( shop, 'accepted_by_server', 2 );
	await shop.php( `${ WITH_ALERTS } run_alert_jobs( 3 );` );
	expect( await inbox.list() ).toHaveLength( 3 );

	await shop.php( `${ WITH_ALERTS } run_alert_jobs( 16 );` );
	const ids = ( await inbox.list() ).map( ( { MessageID } ) => MessageID );
	expect( [ ids.length, new Set( ids ).size ] ).toEqual( [ 4, 3 ] );
} );
