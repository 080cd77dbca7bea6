import { alertOn, linkIn, withInbox } from '../e2e/support/stock-alert';
import { expect, test as base } from './support';

const test = withInbox( base );

test( 'Back In Stock Notifier: its form is the only one', async ( {
	beside,
	page,
} ) => {
	await beside( 'back-in-stock-notifier-for-woocommerce' );
	await page.goto( '/product/cap/' );
	await expect( page.locator( '.cwgstock_email' ) ).toBeVisible();
	await expect( alertOn( page ) ).toHaveCount( 0 );
} );

const OWN_HEADING = { 'Here again': 'Här igen' };

for ( const [ plugin, slug, translate ] of [
	[
		'translatepress-multilingual',
		'ribbed-vase',
		`require 'tests/neighbours/fixtures/translatepress-multilingual.2.php';`,
	],
	[
		'polylang',
		'rafflad-vas',
		`$strings = new PLL_MO();
		$strings->add_entry( $strings->make_entry( key( $input['words'] ), current( $input['words'] ) ) );
		$strings->export_to_db( PLL()->model->get_language( 'sv' ) );`,
	],
] ) {
	test( `${ plugin }: a stock alert’s messages and pages are in the language that she signed up in`, async ( {
		beside,
		page,
		shop,
		inbox,
	} ) => {
		await beside( plugin );
		const id = await shop.php(
			`${ translate }
			update_option( 'woocommerce_vitrin_back_in_stock_settings', [ 'heading' => key( $input['words'] ) ] );
			$id = get_page_by_path( '${ slug }', OBJECT, 'product' )->ID;
			change_product( $id, [ 'manage_stock' => true, 'stock_quantity' => 0 ] );
			return $id;`,
			{ words: OWN_HEADING }
		);
		await page.goto( `/sv/product/${ slug }/` );
		await page.getByLabel( 'E-postadress' ).fill( inbox.address );
		await page.getByRole( 'button', { name: 'Meddela mig' } ).click();
		await expect( alertOn( page ).getByRole( 'status' ) ).toContainText(
			'Nästan klart'
		);

		const confirmation = await inbox.receive();
		expect( confirmation.Subject ).toBe(
			'Bekräfta din bevakning av Räfflad vas'
		);
		await page.goto( linkIn( confirmation, 'Bekräfta bevakningen' ) );
		await page
			.getByRole( 'button', { name: 'Bekräfta bevakningen' } )
			.click();
		await expect( page.getByRole( 'heading' ) ).toHaveText(
			'Din bevakning är igång'
		);

		// An English alert goes first in the same job.
		const news = await inbox.receive(
			`make_alerts( ${ id } ); global $wpdb; $wpdb->query( 'UPDATE ' . stock_alerts()->table->name() . " SET due_at = 1 WHERE locale = 'sv_SE'" );
			wc_update_product_stock( ${ id }, 3 );`
		);
		expect( news.Subject ).toBe( 'Räfflad vas är tillbaka' );
		expect( news.Text ).toContain( 'Här igen' );
		expect( news.HTML ).not.toMatch( /trpst|trp-gettext/ );
		expect( linkIn( news, 'Gå till produkten' ) ).toContain(
			`/sv/product/${ slug }/`
		);
	} );
}
