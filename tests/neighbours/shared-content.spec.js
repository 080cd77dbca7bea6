import { line, setShopTime, setUpDelivery } from '../e2e/support/delivery';
import {
	guide,
	guideLink,
	share,
	withShared,
} from '../e2e/support/shared-content';
import { expect, test } from './support';
import { useTheme } from './support/themes';

const INSTALLED = JSON.parse( process.env.VITRIN_NEIGHBOURS );

async function expectSwedishGuide( page, path ) {
	await page.goto( path );
	await page.getByRole( 'button', { name: 'Storleksguide' } ).click();
	await expect(
		page.getByRole( 'dialog', { name: 'Klädstorlekar' } )
	).toContainText( 'Kroppsmått' );
	await page.keyboard.press( 'Escape' );
	await line( page ).scrollIntoViewIfNeeded();
	await expect( line( page ) ).toHaveText(
		/^Beräknad leverans \S+ 9 \S+ – \S+ 11 \S+$/
	);
}

test.beforeEach( async ( { shop } ) => {
	await setUpDelivery( shop );
	await setShopTime( shop, '10:00' );
} );

test( 'Polylang: a guide that is assigned once is shown in translation, and the estimate is in Swedish', async ( {
	beside,
	page,
	shop,
} ) => {
	const english = await share( shop );
	await beside( 'polylang' );
	await withShared(
		shop,
		`$swedish = make_shared( 'Klädstorlekar', 'Kroppsmått', [] );
		pll_set_post_language( $swedish, 'sv' );
		pll_save_post_translations( [ 'en' => $input, 'sv' => $swedish ] );`,
		english
	);

	await expectSwedishGuide( page, '/sv/product/hamnjacka/' );
	await expect( page.getByText( 'Wash cold.' ) ).toHaveCount( 1 );
	await page.goto( '/product/harbour-parka/' );
	await guideLink( page ).click();
	await expect( guide( page ) ).toBeVisible();
} );

test( 'TranslatePress: the guide and the estimate are in Swedish', async ( {
	beside,
	page,
	shop,
} ) => {
	await share( shop );
	await beside( 'translatepress-multilingual', {
		words: {
			'Clothing sizes': 'Klädstorlekar',
			'Body measurements, in centimetres.': 'Kroppsmått',
		},
	} );
	await expectSwedishGuide( page, '/sv/product/harbour-parka/' );
} );

test( 'Storefront’s own product page has the guide and the tab', async ( {
	errors,
	page,
	shop,
} ) => {
	test.skip(
		! INSTALLED.some( ( { slug } ) => slug === 'storefront' ),
		'storefront is not available'
	);
	errors.allow( /ERR_NAME_NOT_RESOLVED https:\/\/fonts\./ );
	await share( shop );
	await useTheme( shop, 'storefront', [] );
	await page.goto( '/product/harbour-parka/' );

	await page.getByRole( 'tab', { name: 'Care' } ).click();
	await expect( page.getByText( 'Wash cold.' ) ).toBeVisible();
	await guideLink( page.locator( 'form.cart' ) ).click();
	await expect(
		guide( page ).getByRole( 'cell', { name: '95–101' } )
	).toBeInViewport();
} );
