/** The PHP tests and the journey on the oldest and the newest WordPress, WooCommerce and PHP, with both order storages. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../setup/fingerprint.mjs';
import { CACHE, ROOT } from '../setup/paths.mjs';
import { installFromConda } from '../setup/programs.mjs';
import { note, reason } from '../setup/report.mjs';
import { evaluate } from '../shop/site.mjs';
import {
	WOOCOMMERCE,
	WORDPRESS,
	composer,
	download,
	fromCache,
	locate,
} from '../shop/sources.mjs';
import { runPhpUnit, runPlaywright, testSite } from './test-site.mjs';

/**
 * @typedef {import('../shop/sources.mjs').Source} Source
 * @typedef {'posts' | 'hpos'} Storage
 * @typedef {{ wordpress: string, woocommerce?: string, php: string, features?: string[] }} Versions Without a WooCommerce, the usual one.
 * @typedef {{ wordpress: Source, woocommerce: Source, php: string }} Platform
 */

const OLDEST = {
	wordpress: WORDPRESS.minimum,
	woocommerce: WOOCOMMERCE.minimum,
	php: '8.1.0',
};
const NEWEST = {
	wordpress: '7.2',
	php: '8.5.9',
	// WooCommerce 11 has these on in a new shop. In 10.9 they are options.
	features: [
		'woocommerce_feature_product_instance_caching_enabled',
		'wc_feature_woocommerce_additional_variation_images_enabled',
	],
};

/** The journey, and every block and pattern opened in the editor. */
const BROWSER_TESTS = [ 'journey', 'dependencies', 'saved-markup' ].map(
	( name ) => `e2e/${ name }.spec`
);
const TOUCHES_ORDERS =
	/wc_(create|get)_order|(make|write)_orders|WC_Order|store\/v1\/checkout/;

/** @param {string} version Such as 6.9. */
export const locateWordPress = ( version ) =>
	fromCache( {
		...WORDPRESS,
		slug: `versions/wordpress-${ version }`,
		origins: [
			download( `https://wordpress.org/wordpress-${ version }.zip` ),
			composer( `johnpbloch/wordpress-core:${ version }.0` ),
		],
	} );

/** @param {string} version Such as 10.1. */
const locateWooCommerce = ( version ) =>
	fromCache( {
		...WOOCOMMERCE,
		slug: `versions/woocommerce-${ version }`,
		origins: [
			download(
				`https://downloads.wordpress.org/plugin/woocommerce.${ version }.0.zip`
			),
		],
	} );

/**
 * @param {string} version
 * @return {Promise< string | null >} The program, from conda-forge.
 */
async function locatePhp( version ) {
	const prefix = join( CACHE, `versions/php-${ version }` );
	const program = join( prefix, 'bin/php' );
	if ( ! existsSync( program ) ) {
		const why = await installFromConda(
			`PHP ${ version }`,
			`php=${ version }`,
			prefix
		).catch( reason );
		if ( why ) {
			note( why );
			return null;
		}
	}
	// OPcache is built in from PHP 8.5.
	if ( version === OLDEST.php ) {
		writeFileSync(
			join( prefix, 'lib/php.ini' ),
			'zend_extension=opcache\n'
		);
	}
	return program;
}

/**
 * @param {Versions} wanted
 * @return {Promise< Platform | string >} The platform, or what it lacks.
 */
async function locatePlatform( wanted ) {
	const wordpress = await locateWordPress( wanted.wordpress );
	if ( ! wordpress ) {
		return `WordPress ${ wanted.wordpress } is not available`;
	}
	const woocommerce = await ( wanted.woocommerce
		? locateWooCommerce( wanted.woocommerce )
		: locate( WOOCOMMERCE ) );
	if ( ! woocommerce ) {
		return `WooCommerce ${ wanted.woocommerce ?? 'in its latest version' } is not available`;
	}
	const php = await locatePhp( wanted.php );
	return php
		? { wordpress, woocommerce, php }
		: `PHP ${ wanted.php } could not be installed from conda-forge`;
}

/** @return {string[]} The files of the PHP tests that make or read orders. */
const orderTests = () =>
	filesIn( 'tests/php' ).filter(
		( file ) =>
			file.endsWith( 'Test.php' ) &&
			TOUCHES_ORDERS.test( readFileSync( join( ROOT, file ), 'utf8' ) )
	);

/**
 * @param {string}               age
 * @param {Versions}             wanted
 * @param {[ Storage, Storage ]} storages The first gets every PHP test, the second those that touch orders.
 * @return {import('./suites.mjs').Suite[]} Two suites for each storage.
 */
function suitesOn( age, wanted, storages ) {
	/** @type {ReturnType< typeof locatePlatform > | undefined} */
	let located;
	const platform = () => ( located ??= locatePlatform( wanted ) );

	const skip = async () => {
		const found = await platform();
		return typeof found === 'string' ? found : null;
	};

	/**
	 * The usual PHP fills the shop, as the demo's photos need GD and conda-forge's PHP has none.
	 *
	 * @param {string}  name
	 * @param {Storage} storage
	 */
	async function prepare( name, storage ) {
		const { php, ...versions } = /** @type {Platform} */ (
			await platform()
		);
		const site = await testSite( name, { versions } );
		await evaluate(
			site,
			join( ROOT, 'tools/test/set-up-woocommerce.php' ),
			[ storage, ...( wanted.features ?? [] ) ]
		);
		note(
			`WordPress ${ versions.wordpress.version }, WooCommerce ${ versions.woocommerce.version }, PHP ${ wanted.php }, orders in ${ storage }`
		);
		return { site, php };
	}

	return storages.flatMap( ( storage, at ) => [
		{
			name: `php-${ age }-${ storage }`,
			group: 'platforms',
			skip,
			run: async ( args ) => {
				const { site, php } = await prepare(
					`test-php-${ age }`,
					storage
				);
				await runPhpUnit(
					site,
					args.length || at === 0 ? args : orderTests(),
					{ VITRIN_PHP: php }
				);
			},
		},
		{
			name: `browser-${ age }-${ storage }`,
			group: 'platforms',
			skip,
			run: async ( args ) => {
				const { site, php } = await prepare( `test-${ age }`, storage );
				await runPlaywright( site, args.length ? args : BROWSER_TESTS, {
					projects: [ 'shop', 'sweeps' ],
					php,
				} );
			},
		},
	] );
}

export const VERSION_SUITES = [
	...suitesOn( 'oldest', OLDEST, [ 'posts', 'hpos' ] ),
	...suitesOn( 'newest', NEWEST, [ 'hpos', 'posts' ] ),
];
