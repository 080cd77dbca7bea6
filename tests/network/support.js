import { expect, test as base } from '../e2e/support';

export { block, expect } from '../e2e/support';

export const MAIN = '/';
export const SECOND = '/second/';
export const NEWS = '/news/';

/** What WordPress logs when PHP compiles its network functions, and WooCommerce when it is activated. */
const NOT_OURS =
	/Deprecated: .*ms-functions\.php|just_in_time.*<code>woocommerce</;

export const test = base.extend( {
	shop: async ( { shop }, use ) => {
		shop.plugin(
			`remove_action( 'load-plugins.php', 'wp_update_plugins' );`
		);
		await use( shop );
		expect(
			shop
				.takeLog()
				.split( '\n' )
				.filter( ( line ) => line && ! NOT_OURS.test( line ) ),
			'PHP’s error log'
		).toEqual( [] );
	},

	/** Runs PHP in a request to the site at a path, as `shop.php()` does in a single site. */
	at: ( { shop, baseURL }, use ) =>
		use( ( path, code, input ) =>
			shop.php(
				`require_once ABSPATH . 'wp-admin/includes/admin.php'; global $wpdb; ${ code }`,
				input,
				{ HTTP_HOST: new URL( baseURL ).host, REQUEST_URI: path }
			)
		),

	/** Asks a site for suggestions. */
	suggest: ( { request }, use ) =>
		use( async ( path, query ) => {
			const reply = await request.get(
				`${ path }wp-json/vitrin/v1/search?query=${ query }`
			);
			return {
				status: reply.status(),
				isEarly: 'x-vitrin-early' in reply.headers(),
				names: reply.ok()
					? ( await reply.json() ).suggestions
							.map( ( { value } ) => value )
							.sort()
					: [],
			};
		} ),
} );

/** PHP that gives the short names of the tables of Vitrin's that the site with this ID has. */
export const tablesOf = ( id ) =>
	`$start = $wpdb->get_blog_prefix( ${ id } ) . 'vitrin_';
	return array_values( array_map( fn( $name ) => substr( $name, strlen( $start ) ), preg_grep( "/^$start/", $wpdb->get_col( 'SHOW TABLES' ) ) ) );`;

export const WORK = `do_action( 'vitrin_catalog_work' );`;
