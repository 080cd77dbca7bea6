import { PHONE, expect, test } from '../e2e/support';
import {
	EARLY,
	LATE,
	PARCEL,
	line,
	orderMoreThanThereIs,
	setShopTime,
	setUpDelivery,
	visitEstimate,
} from '../e2e/support/delivery';

let options, id;

test.beforeEach( async ( { shop } ) => {
	options = await shop.php(
		`return array_map( 'get_option', array_combine( $input, $input ) );`,
		[ 'timezone_string', 'time_format', 'vitrin_settings' ]
	);
	id = await setUpDelivery( shop );
} );

test.afterEach( async ( { request, shop } ) => {
	await shop.options( options );
	await shop.php(
		`delete_option( 'test_now' ); wc_get_product( $input )->delete( true );`,
		id
	);
	await request.fetch( '/', { method: 'PURGE' } );
} );

test( 'a page that Varnish kept from before the cut-off gives the dates after it, whatever the phone’s clock says', async ( {
	newShopper,
	shop,
} ) => {
	await setShopTime( shop, '13:59' );
	const early = await newShopper( PHONE );
	await visitEstimate( early );
	await expect( line( early.page ) ).toHaveText( EARLY );

	await setShopTime( shop, '14:01' );
	const late = await newShopper( {
		...PHONE,
		timezoneId: 'America/Los_Angeles',
	} );
	// Its clock is behind by as much as the page is old.
	await late.page.clock.install( { time: '2027-03-04T13:59:00+01:00' } );
	const [ answer ] = await Promise.all( [
		late.page.waitForResponse( PARCEL ),
		visitEstimate( late ),
	] );
	expect( Number( answer.headers()[ 'x-hits' ] ) ).toBeGreaterThan( 0 );
	await orderMoreThanThereIs(
		late,
		LATE,
		'Estimated delivery Wed, Mar 24 – Fri, Mar 26'
	);
} );
