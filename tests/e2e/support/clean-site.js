import { execFileSync } from 'node:child_process';
import {
	createReadStream,
	existsSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

// WooCommerce's activation logs the first, and WordPress the second when it may not look for updates.
const NOT_OURS =
	/.*(Translation loading for the <code>woocommerce<|Something may be wrong with WordPress\.org).*\n/g;

/** Packs the checkout, and gives the zip's path. */
export function zipInto( folder ) {
	const zip = join( folder, 'vitrin.zip' );
	execFileSync( process.execPath, [ 'tools/cli.mjs', 'zip', zip ] );
	return zip;
}

/** WordPress and WooCommerce in a folder of their own, with one product, and no trace of the checkout. */
export async function cleanSite( folder ) {
	const [
		{ freePort },
		{ startServer },
		sites,
		{ layOut },
		{ locateSources },
	] = await Promise.all(
		[ 'ports', 'server', 'site', 'site-files', 'sources' ].map(
			( name ) => import( `../../../tools/shop/${ name }.mjs` )
		)
	);
	const site = {
		path: join( folder, 'site' ),
		url: `http://127.0.0.1:${ await freePort() }`,
		sources: await locateSources(),
		database: null,
		runtime: 'native',
		isTest: true,
		isBare: true,
	};
	// Through the server, which has WordPress compiled already.
	let runs = 0;
	const php = async ( code ) => {
		const file = `run-${ ++runs }.php`;
		writeFileSync(
			join( site.path, file ),
			`<?php require 'wp-load.php'; echo json_encode( ( function () { global $wpdb; ${ code } } )() );`
		);
		return ( await fetch( `${ site.url }/${ file }` ) ).json();
	};

	layOut( site );
	await sites.installWordPress( site );
	const server = await startServer( site );
	await php(
		`kses_remove_filters();
		delete_transient( '_wc_activation_redirect' );
		update_option( 'woocommerce_coming_soon', 'no' );
		update_option( 'woocommerce_default_country', 'SE' );
		update_option( 'woocommerce_bacs_settings', [ 'enabled' => 'yes' ] );
		update_option( 'show_avatars', 0 );
		WC_Install::create_pages();
		( new WC_Shipping_Zone( 0 ) )->add_shipping_method( 'free_shipping' );
		$product = new WC_Product_Simple();
		$product->set_props( [ 'name' => 'Wool Scarf', 'regular_price' => '450' ] );
		$product->save();
		$header = wp_insert_post( [ 'post_type' => 'wp_template_part', 'post_name' => 'header', 'post_status' => 'publish', 'post_content' => '<p>My own header</p>' ] );
		wp_set_object_terms( $header, get_stylesheet(), 'wp_theme' );`
	);
	const log = join( site.path, 'wp-content/debug.log' );
	rmSync( log, { force: true } );

	return {
		...site,
		php,
		log: () =>
			existsSync( log )
				? readFileSync( log, 'utf8' ).replace( NOT_OURS, '' )
				: '',
		// Its pages have no test's name in a header, and so no database of their own.
		browser: {
			baseURL: site.url,
			extraHTTPHeaders: {},
			reducedMotion: 'reduce',
		},
		server,
	};
}

/** An owner in wp-admin. WordPress's own screens are asked for and not drawn, since drawing them is most of their cost. */
export class PluginScreens {
	constructor( { page }, site ) {
		this.page = page;
		this.site = site;
	}

	open( path, request ) {
		return this.page.request.fetch(
			new URL( path, `${ this.site.url }/wp-admin/` ).href,
			request
		);
	}

	/** An attribute of an element on a screen that was opened. */
	async read( screen, selector, attribute = 'href' ) {
		return this.page.evaluate(
			( [ source, wanted, name ] ) =>
				new window.DOMParser()
					.parseFromString( source, 'text/html' )
					.querySelector( wanted )
					.getAttribute( name ),
			[ await screen.text(), selector, attribute ]
		);
	}

	/** Uploads a zip, and gives the address of what WordPress then offers: to activate it, or to replace a copy with it. */
	async upload( zip ) {
		const form = await this.open( 'plugin-install.php?tab=upload' );
		const outcome = await this.open( 'update.php?action=upload-plugin', {
			method: 'POST',
			multipart: {
				_wpnonce: await this.read(
					form,
					'.wp-upload-form [name=_wpnonce]',
					'value'
				),
				pluginzip: createReadStream( zip ),
			},
		} );
		return `/wp-admin/${ await this.read( outcome, 'a[href*="action=activate"], .update-from-upload-overwrite' ) }`;
	}
}
