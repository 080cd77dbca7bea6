import { healthOf } from '../e2e/support/site-health';
import { expect, test } from './support';

const clashesOf = async ( shop ) =>
	Object.fromEntries(
		Object.entries( await healthOf( shop ) ).filter( ( [ name ] ) =>
			name.startsWith( 'clash_' )
		)
	);

test( 'Site Health names the plugins that do a job of Vitrin’s, while Vitrin does it too', async ( {
	beside,
	shop,
} ) => {
	await beside( [
		'back-in-stock-notifier-for-woocommerce',
		'duracelltomi-google-tag-manager',
		'omnibus',
		'woo-variation-swatches',
	] );
	await beside( 'yith-woocommerce-wishlist', [] );
	await shop.options( {
		'gtm4wp-options': {
			'integrate-woocommerce-track-enhanced-ecommerce': true,
		},
		woocommerce_product_wishlist_enabled: 'yes',
	} );
	expect( await clashesOf( shop ) ).toEqual( {
		clash_gtm4wp: expect.stringMatching( /^recommended: .*GTM4WP/ ),
		clash_prior_prices: expect.stringContaining( 'Omnibus' ),
		clash_stock_alerts: expect.stringContaining( 'Back In Stock' ),
		clash_swatches: expect.stringContaining( 'Swatches for WooCommerce' ),
		clash_wishlists: expect.stringMatching(
			/YITH WooCommerce Wishlist.*<code>WooCommerce/
		),
	} );

	await shop.php(
		`Vitrin\\Plugin::subject( Vitrin\\Setup\\SetupSubject::class )->route->change( [], Vitrin\\Setup\\OfferedParts::NAMES );
		update_option( 'vitrin_settings', array_fill_keys( [ 'tracking', 'stock_alerts', 'eu_price_rule' ], false ) );
		array_map( 'delete_option', [ 'vitrin_cards_used', 'vitrin_wishlist_page' ] );`
	);
	expect( await clashesOf( shop ) ).toEqual( {} );
} );

test( 'Site Health tells of two currency plugins, and of delayed scripts in the checkout', async ( {
	beside,
	shop,
} ) => {
	await beside( [ 'litespeed-cache', 'woo-multi-currency' ] );
	expect( await clashesOf( shop ) ).toEqual( {} );

	await beside( 'woocommerce-currency-switcher' );
	await shop.options( { 'litespeed.conf.optm-exc': [ '^/checkout/pay' ] } );
	expect( await clashesOf( shop ) ).toEqual( {
		clash_currencies: expect.stringMatching( /CURCY.*FOX/ ),
		clash_delayed_scripts: expect.stringMatching( /^critical: .*URI Exc/ ),
	} );
} );

test( 'Site Health tells of two language plugins', async ( {
	beside,
	shop,
} ) => {
	await beside( [ 'polylang', 'translatepress-multilingual' ] );
	expect( ( await clashesOf( shop ) ).clash_languages ).toMatch(
		/Polylang.*TranslatePress/
	);
} );
