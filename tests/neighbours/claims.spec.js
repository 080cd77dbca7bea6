import { STATED, makeSales } from '../e2e/support/sales';
import { expect, test } from './support';
import { useTheme } from './support/themes';

const INSTALLED = JSON.parse( process.env.VITRIN_NEIGHBOURS );

const fromStore = async ( page, slug ) => {
	const reply = await page.request.get(
		`/wp-json/wc/store/v1/products?slug=${ slug }`
	);
	return ( await reply.json() )[ 0 ];
};

for ( const theme of [ 'storefront', 'astra', 'kadence' ] ) {
	test( `${ theme }’s own list and product page claim only reductions`, async ( {
		page,
		shop,
		errors,
	} ) => {
		test.skip(
			! INSTALLED.some( ( { slug } ) => slug === theme ),
			`${ theme } is not available`
		);
		errors.allow( /ERR_NAME_NOT_RESOLVED https:\/\/fonts\./ );
		await makeSales( shop );
		await useTheme( shop, theme, [] );
		const item = ( hasText ) => page.locator( 'li.product', { hasText } );
		const badge = '[class*=onsale]';

		await page.goto( '/product-category/claimed/' );
		await expect( item( 'Reduced Lamp' ).locator( 'del' ) ).toHaveText(
			'100,00 kr'
		);
		for ( const name of [ 'Reduced Lamp', 'Coat' ] ) {
			await expect( item( name ).locator( badge ) ).toHaveCount( 1 );
			await expect( item( name ).getByText( STATED ) ).toBeVisible();
		}
		await expect( item( 'Dearer Lamp' ) ).toContainText( '112,50' );
		await expect(
			item( 'Dearer Lamp' ).locator( `del, ${ badge }` )
		).toHaveCount( 0 );

		await page.goto( '/product/reduced-lamp/' );
		await expect(
			page.locator( '.summary' ).getByText( STATED )
		).toBeVisible();
	} );
}

for ( const [ plugin, param ] of [
	[ 'woo-multi-currency', 'wmc-currency' ],
	[ 'woocommerce-currency-switcher', 'currency' ],
] ) {
	test( `${ plugin }: WooCommerce’s own prices strike the prior price in euros`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		await makeSales( shop );
		await beside( plugin );
		const stated = /before the sale:\s*10,00\s€/;

		await page.goto(
			`${ await shop.page( '[products category=claimed]' ) }?${ param }=EUR`
		);
		await expect( page.locator( 'li.product del' ) ).toHaveText( [
			/^10,00\s€$/,
		] );
		await expect( page.getByText( stated ) ).toHaveCount( 2 );

		await shopper.visitProduct( 'reduced-lamp' );
		await shopper.addChosen();
		await expect( shopper.panel ).toContainText( stated );
		await page.goto( '/cart/' );
		const line = page.locator( '.wc-block-cart-items__row' );
		await expect( line.locator( 'del' ) ).toHaveText( /^10,00\s€$/ );
		await expect( line ).toContainText( /Save\s2,50\s€/ );
	} );
}

test( 'Discount Rules’ 20% off a sale is charged as before, and the cart strikes only the prior price', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await makeSales( shop );
	await beside( 'woo-discount-rules' );

	const { price_html: html } = await fromStore( page, 'reduced-lamp' );
	expect( html ).toMatch( /<ins>.*60,00.*<\/ins> <small.*100,00/s );
	expect( html ).not.toContain( '150,00' );

	for ( const slug of [ 'reduced-lamp', 'dearer-lamp' ] ) {
		await shopper.visitProduct( slug );
		await shopper.addChosen();
		await expect( shopper.panel ).toBeVisible();
	}
	await page.goto( '/cart/' );
	const lines = page.locator( '.wc-block-cart-items__row' );
	await expect( lines ).toContainText( [ /60,00\skr/, /90,00\skr/ ] );
	await expect( lines.locator( 'del' ) ).toHaveText( [ '100,00 kr' ] );
	await expect( lines.first() ).toContainText( STATED );
} );
