import { settings, title, watchDataLayer } from '../e2e/support/ga4';
import { expect, test } from './support';

/** What each leaves in a page that it has worked on. */
const OPTIMISED = {
	'litespeed-cache': 'type="litespeed/javascript"',
	autoptimize: '/cache/autoptimize/js/',
};

for ( const [ plugin, trace ] of Object.entries( OPTIMISED ) ) {
	test( `${ plugin }: a guest saves and buys, and every event comes once`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		await beside( plugin );
		await settings( shop );
		// Many plugins put these on every page, where the optimiser gets at them. Our features count on that copy.
		shop.plugin(
			`add_action( 'wp_enqueue_scripts', fn() => array_map( 'wp_enqueue_script', [ 'wp-data', 'wp-api-fetch' ] ) );`
		);
		const layer = await watchDataLayer( page );

		const response = await page.goto(
			await shop.gridPage( [ 'milk-bottle', 'harbour-parka' ] )
		);
		expect( await response.text() ).toContain( trace );
		await layer.nth( 'view_item_list' );

		await title( page, 'Harbour Parka' ).click();
		await layer.nth( 'view_item' );
		await shopper.option( 'Medium' ).click();
		await layer.nth( 'view_item', 2 );
		await page.locator( '.vitrin-save' ).click();
		await layer.nth( 'add_to_wishlist' );
		await shopper.addChosen();
		await layer.nth( 'view_cart' );

		await shopper.panel.getByRole( 'link', { name: 'Checkout' } ).click();
		await layer.nth( 'begin_checkout' );
		const id = await shopper.placeOrder();
		expect( await layer.nth( 'purchase' ) ).toMatchObject( {
			transaction_id: `${ id }`,
			value: 2495,
		} );

		expect(
			layer
				.all()
				.map( ( { event } ) => event )
				.filter( ( event ) => event !== 'view_item_list' )
				.join( ' ' )
		).toBe(
			'select_item view_item view_item add_to_wishlist add_to_cart view_cart begin_checkout add_shipping_info add_payment_info purchase'
		);
	} );
}
