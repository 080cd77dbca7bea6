/** The real plugins and themes that the `neighbours` suite runs beside, and where they come from. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../setup/paths.mjs';
import { reason } from '../setup/report.mjs';
import { download, inspect, install } from './sources.mjs';

/** @typedef {{ slug: string, version: string, file: string, path: string }} Neighbour */

/**
 * By slug on wordpress.org: the version that is tested, and the plugin's main file where that is not `<slug>.php`.
 * A theme's is `style.css`.
 *
 * @type {Record< string, [ version: string, file?: string ] >}
 */
export const NEIGHBOURS = {
	'advanced-product-fields-for-woocommerce': [ '1.6.11' ],
	astra: [ '4.13.1', 'style.css' ],
	autoptimize: [ '3.1.15' ],
	'back-in-stock-notifier-for-woocommerce': [
		'7.2.1',
		'cwginstocknotifier.php',
	],
	'complianz-gdpr': [ '7.5.0', 'complianz-gpdr.php' ],
	'duracelltomi-google-tag-manager': [
		'1.20.2',
		'duracelltomi-google-tag-manager-for-wordpress.php',
	],
	kadence: [ '1.4.5', 'style.css' ],
	'litespeed-cache': [ '7.8.0.1' ],
	omnibus: [ '3.0.3' ],
	polylang: [ '3.8.5' ],
	'pw-woocommerce-gift-cards': [ '2.50', 'pw-gift-cards.php' ],
	storefront: [ '4.6.2', 'style.css' ],
	'translatepress-multilingual': [ '3.2.3', 'index.php' ],
	'two-factor': [ '0.15.0' ],
	'wc-price-history': [ '2.1.3', 'plugin.php' ],
	'woo-discount-rules': [ '2.6.6' ],
	'woo-multi-currency': [ '2.2.14' ],
	'woo-product-bundle': [ '8.5.6', 'wpc-product-bundles.php' ],
	'woo-variation-swatches': [ '2.1.2' ],
	'woocommerce-currency-switcher': [ '1.4.5', 'index.php' ],
	'woocommerce-germanized': [ '4.0.9' ],
	'woocommerce-products-filter': [ '1.4.1', 'index.php' ],
	'wordpress-seo': [ '28.3', 'wp-seo.php' ],
	'wp-consent-api': [ '2.0.1' ],
	'wp-super-cache': [ '3.1.0', 'wp-cache.php' ],
	'yith-woocommerce-wishlist': [ '4.13.0', 'init.php' ],
};

/**
 * The plugins that the search benchmarks run beside.
 *
 * @type {typeof NEIGHBOURS}
 */
export const SEARCH_PEERS = {
	'ajax-search-for-woocommerce': [ '1.32.2' ],
	relevanssi: [ '4.26.1' ],
	'translatepress-multilingual': [ '3.2.3', 'index.php' ],
};

export const kindOf = ( /** @type {string} */ file ) =>
	file === 'style.css' ? 'theme' : 'plugin';

/**
 * @param {string} slug
 * @param {string} version
 * @param {string} file
 * @return {Promise< Neighbour >} The copy in the cache, which is downloaded if there is none.
 */
async function locateNeighbour( slug, version, file ) {
	const release = {
		name: slug,
		minimum: '0',
		versionFile: file,
		versionPattern: /^[\s*]*Version:\s*([\d.]+)/m,
		proof: file,
	};
	const folder = join( CACHE, 'neighbours', slug );
	const [ , fill ] = download(
		`https://downloads.wordpress.org/${ kindOf( file ) }/${ slug }.${ version }.zip`
	);
	const found = existsSync( folder )
		? inspect( release, folder )
		: await install( release, folder, fill );
	if ( found.version !== version ) {
		throw new Error( `${ folder } holds version ${ found.version }` );
	}
	return { slug, version, file, path: found.path };
}

/**
 * @param {typeof NEIGHBOURS} wanted
 * @return {Promise< { found: Neighbour[], missing: string[] } >} Each missing one is named, with the reason.
 */
export async function locateNeighbours( wanted = NEIGHBOURS ) {
	const outcomes = await Promise.all(
		Object.entries( wanted ).map(
			( [ slug, [ version, file = `${ slug }.php` ] ] ) =>
				locateNeighbour( slug, version, file ).catch(
					( error ) =>
						`${ slug } ${ version } is not available (${ reason( error ) })`
				)
		)
	);
	return {
		found: outcomes.filter( ( outcome ) => typeof outcome !== 'string' ),
		missing: outcomes.filter( ( outcome ) => typeof outcome === 'string' ),
	};
}
