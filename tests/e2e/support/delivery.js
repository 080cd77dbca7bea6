import { expect, expectAccessible } from '.';

export const PARCEL = '/product/posted-parka/';

/** For an order before the cut-off on Thursday 4 March 2027, for one after it, and for a backorder before it. */
export const EARLY = 'Estimated delivery Tue, Mar 9 – Thu, Mar 11';
export const LATE = 'Estimated delivery Wed, Mar 10 – Fri, Mar 12';
export const BACKORDER = 'Estimated delivery Tue, Mar 23 – Thu, Mar 25';
export const IN_DAYS = 'Estimated delivery in 3–5 working days';

export const line = ( page ) => page.locator( '.vitrin-delivery__line' );

/** Stops the shop's clock at this time of that Thursday. */
export const setShopTime = ( shop, time ) =>
	shop.options( { test_now: `2027-03-04 ${ time } +01:00` } );

/** A shop in Stockholm, and a product that has two left in each of its sizes. Returns the product's ID. */
export function setUpDelivery( shop ) {
	shop.plugin(
		`add_filter( 'vitrin_now', fn( $now ) => strtotime( get_option( 'test_now', "@$now" ) ) );`
	);
	return shop.php(
		`update_option( 'timezone_string', 'Europe/Stockholm' );
		update_option( 'time_format', 'H:i' );
		update_option( 'vitrin_settings', [ 'delivery_transit' => '2-4', 'delivery_handling' => '1', 'delivery_cutoff' => '14:00', 'delivery_backorder' => '10' ] + get_option( 'vitrin_settings' ) );
		$two = [ 'manage_stock' => true, 'stock_quantity' => 2, 'backorders' => 'notify' ];
		return make_variable( [ $two, $two ], [ 'name' => 'Posted Parka' ] );`
	);
}

export async function visitEstimate( shopper ) {
	await shopper.visitProduct( 'posted-parka' );
	await line( shopper.page ).scrollIntoViewIfNeeded();
}

export const more = ( shopper ) =>
	shopper.form.getByRole( 'button', { name: /^Increase quantity/ } );

/** On a phone: a third of a size that has two left is a backorder, and comes later. */
export async function orderMoreThanThereIs( shopper, inStock, backorder ) {
	const { page } = shopper;
	await expect( line( page ) ).toHaveText( inStock );
	await shopper.option( 'V1' ).tap();
	await more( shopper ).tap();
	await more( shopper ).tap();
	await expect( line( page ) ).toHaveText( backorder );
	await expectAccessible( page, 'main' );
}
