import { expect } from '@playwright/test';

/** Orders the cart by the request that the block checkout sends, without its slow page. Gives the order's ID. */
export async function orderCart( { page } ) {
	const API = '/wp-json/wc/store/v1';
	const { nonce } = ( await page.request.get( `${ API }/cart` ) ).headers();
	const address = {
		first_name: 'Test',
		last_name: 'Shopper',
		address_1: 'Testgatan 1',
		postcode: '111 22',
		city: 'Stockholm',
		country: 'SE',
		phone: '0701740605',
	};
	const reply = await page.request.post( `${ API }/checkout`, {
		headers: { nonce },
		data: {
			billing_address: { ...address, email: 'shopper@example.com' },
			shipping_address: address,
			payment_method: 'bacs',
		},
	} );
	await expect( reply ).toBeOK();
	return ( await reply.json() ).order_id;
}
