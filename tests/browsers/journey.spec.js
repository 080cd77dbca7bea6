import { Key, atBothWidths, expect, test } from './support';
import { CART, CART_BUTTON, COUNT } from './support/places';

async function placeOrder( visitor ) {
	for ( const [ id, text ] of Object.entries( {
		email: 'shopper@example.com',
		'shipping-first_name': 'Test',
		'shipping-last_name': 'Shopper',
		'shipping-address_1': 'Testgatan 1',
		'shipping-postcode': '111 22',
		'shipping-city': 'Stockholm',
	} ) ) {
		await visitor.type( `#${ id }`, text );
	}
	await visitor.press( Key.TAB );
	// The checkout ignores the button while it is saving the address.
	await visitor
		.expect( () => {
			const cart = wp.data.select( 'wc/store/cart' );
			return (
				! cart.isCustomerDataUpdating() &&
				! wp.data.select( 'wc/store/checkout' ).isCalculating() &&
				cart.getCartData().shippingRates[ 0 ]?.destination.city
			);
		} )
		.toBe( 'Stockholm' );
	await visitor.click( 'button', 'Place Order' );
	await visitor
		.expect( () => document.readyState === 'complete' && location.pathname )
		.toMatch( /order-received\/\d+/ );
	return visitor.run( () => Number( /\d+/.exec( location.pathname )[ 0 ] ) );
}

atBothWidths( () => {
	test( 'a shopper adds from a card, searches, picks a variation and orders', async ( {
		visitor,
		shop,
	} ) => {
		test.slow();
		await visitor.visit( '/' );
		// A card's buttons show when it is pointed at.
		await visitor.point( 'main .vitrin-card', 'Ribbed Vase' );
		await visitor.click( 'main [name=add-to-cart]', 'Ribbed Vase' );
		await visitor.find( CART, '55,00 kr left to free shipping' );
		await visitor.click( `${ CART } button`, 'Increase quantity' );
		await visitor.find( CART, 'Your order ships for free' );
		await visitor.escape();

		await visitor.click( '.vitrin-search__open' );
		await visitor.expectFocus( 'dialog [name=s]' );
		await visitor.press( 'v-neck' );
		await visitor.click( '[role=option]', 'V-Neck T-Shirt' );
		await visitor.expectAddress( '/product/v-neck-t-shirt/' );
		await visitor.find( COUNT, '2' );
		await visitor.click( '.vitrin-buy .vitrin-swatch', 'Blue' );
		await visitor.click( '.vitrin-buy .vitrin-swatch', 'Medium' );
		await visitor.click( '.vitrin-buy button', 'Add to cart' );
		await visitor.find( `${ CART } .vitrin-line`, 'V-Neck T-Shirt' );

		await visitor.click( `${ CART } a`, 'Checkout' );
		expect( await shop.orderLines( await placeOrder( visitor ) ) ).toEqual(
			[ 'Ribbed Vase | 2', 'V-Neck T-Shirt | 1 | Blue | Medium' ]
		);

		await visitor.visit( '/' );
		await visitor.click( CART_BUTTON );
		await visitor.find( CART, 'empty' );
		await visitor.expectNo( COUNT, '3' );
	} );
} );
