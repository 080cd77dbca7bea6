import { expect, test } from './support';

test( 'with Discount Rules’ 20% off, the card, suggestion, price filter, mini cart and order agree', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( 'woo-discount-rules' );
	const vase = page.locator( '.vitrin-card', { hasText: 'Ribbed Vase' } );
	const listed = async ( query ) =>
		( await page.request.get( `/shop/?${ query }` ) ).text();

	await shopper.visit( '/shop/?min_price=356&max_price=356' );
	await expect( vase.locator( '.vitrin-card__price ins' ) ).toHaveText(
		'356,00 kr'
	);
	expect( await listed( 'min_price=445&max_price=445' ) ).not.toContain(
		'>Ribbed Vase<'
	);

	const { suggestions } = await (
		await page.request.get( '/wp-json/vitrin/v1/search?query=ribbed+vase' )
	).json();
	expect( suggestions[ 0 ].price ).toMatch( /^356,00\skr$/ );

	await vase.hover();
	await shopper.add( 'Ribbed Vase' );
	await expect( shopper.panel.locator( '.vitrin-line__total' ) ).toHaveText(
		'356,00 kr'
	);
	await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
	expect(
		await shop.php(
			'return (float) wc_get_order( $input )->get_total();',
			await shopper.placeOrder()
		)
	).toBe( 356 + 49 );
} );
