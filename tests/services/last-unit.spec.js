import { FAILED_REQUEST, expect, test } from '../e2e/support';

/** Holds each order for the last unit until both have passed the cart's own check of the stock. */
const MEETING = `add_action( 'woocommerce_store_api_checkout_update_order_from_request', function ( $order, $request ) {
	if ( 'POST' === $request->get_method() && 'The Last One' === current( $order->get_items() )->get_name() ) {
		touch( __DIR__ . '/met-' . $order->get_id() );
		for ( $waited = 0; $waited < 6000 && count( glob( __DIR__ . '/met-*' ) ) < 2; $waited++ ) {
			usleep( 10000 );
		}
	}
}, 10, 2 );`;

test( 'the last unit, wanted by two shoppers at once, is sold once, and the other is told', async ( {
	shop,
	newShopper,
	errors,
} ) => {
	test.setTimeout( 240000 );
	errors.allow( FAILED_REQUEST );
	shop.plugin( MEETING );
	const id = await shop.php(
		`return make_product( [ 'name' => 'The Last One', 'manage_stock' => true, 'stock_quantity' => 1 ] );`
	);
	const shoppers = [ await newShopper(), await newShopper() ];
	for ( const shopper of shoppers ) {
		await shopper.visitProduct( 'the-last-one' );
		await shopper.addChosen();
		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
	}

	const { order, winner } = await Promise.any(
		shoppers.map( async ( shopper ) => ( {
			order: await shopper.placeOrder(),
			winner: shopper,
		} ) )
	);

	const { page } = shoppers.find( ( shopper ) => shopper !== winner );
	await expect( page.getByRole( 'main' ) ).toContainText(
		'Not enough units of The Last One'
	);
	expect(
		await shop.php(
			`$sold = array_filter( wc_get_orders( [ 'status' => [ 'on-hold', 'processing' ], 'limit' => -1 ] ), fn( $order ) => current( $order->get_items() )->get_product_id() === $input );
			$product = wc_get_product( $input );
			return [ array_values( array_map( fn( $order ) => $order->get_id(), $sold ) ), $product->get_stock_quantity(), $product->get_stock_status() ];`,
			id
		)
	).toEqual( [ [ order ], 0, 'outofstock' ] );
	// WooCommerce expects two reservations to deadlock at times, and tries again.
	expect( shop.takeLog().replace( /.*Deadlock found[^[]*/g, '' ) ).toBe( '' );
} );
