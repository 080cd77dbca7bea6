import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { test as base } from '../../e2e/support';
import { LEAN_PAGES } from '../../e2e/support/lean-pages';

export * from '../../e2e/support';

const INSTALLED = JSON.parse( process.env.VITRIN_NEIGHBOURS );

/** Their activation edits wp-config.php, which all tests share. So it is left out, and the fixture does its job. */
const EDITS_CONFIG = [ 'wp-super-cache' ];

export const test = base.extend( {
	/** The project `neighbours-lean` runs every test with lean pages. */
	isLean: [ false, { option: true } ],
	shop: ( { shop, isLean }, use ) => {
		if ( isLean ) {
			shop.plugin( LEAN_PAGES );
		}
		return use( shop );
	},

	/**
	 * Activates real plugins in this test's shop, and runs `fixtures/<slug>.php` for each that has one, and then
	 * `<slug>.2.php` in a new request.
	 * A fixture can read `$input`. Gives what the last one returns. Without a plugin, the test is skipped.
	 */
	beside: ( { shop, errors }, use ) =>
		use( async ( slugs, input = null ) => {
			const plugins = [ slugs ].flat().map( ( wanted ) => {
				const plugin = INSTALLED.find(
					( { slug } ) => slug === wanted
				);
				base.skip( ! plugin, `${ wanted } is not available` );
				return plugin;
			} );
			// Some of them ask for their own translations too early, which WordPress would log on every page.
			shop.plugin(
				`add_filter( 'doing_it_wrong_trigger_error', fn( $logs, $name, $message ) => $logs && ( '_load_textdomain_just_in_time' !== $name || str_contains( $message, 'vitrin' ) ), 10, 3 );`
			);
			// TranslatePress moves PHP's error log to where no test would see it.
			shop.plugin(
				`add_action( 'init', fn() => ini_set( 'error_log', WP_DEBUG_LOG ), 1 );`
			);
			// Language plugins ask wordpress.org which languages there are.
			shop.plugin(
				`add_filter( 'translations_api', fn() => [ 'translations' => array_map( fn( $language, $name ) => compact( 'language' ) + [ 'english_name' => $name, 'native_name' => $name, 'iso' => [ 1 => substr( $language, 0, 2 ) ], 'package' => '' ], [ 'sv_SE', 'ar' ], [ 'Svenska', 'العربية' ] ) ] );`
			);
			// FOX starts timers that read a variable of a later script, which a busy machine may not have run by then.
			errors.allow(
				/woocs_current_currency is not defined\n.*currency-switcher\/js\/real-/
			);
			let made;
			for ( const { slug, file } of plugins ) {
				await shop.php(
					`require_once ABSPATH . 'wp-admin/includes/admin.php';
					wp_set_current_user( 1 );
					// Some go on to a welcome screen, and exit.
					add_action( 'activated_plugin', fn() => remove_all_actions( 'activated_plugin' ), PHP_INT_MIN );
					$error = activate_plugin( $input, '', false, ${ EDITS_CONFIG.includes( slug ) } );
					if ( is_wp_error( $error ) ) { throw new Exception( $error->get_error_message() ); }`,
					`${ slug }/${ file }`
				);
				for ( const fixture of [ '', '.2' ]
					.map( ( step ) =>
						resolve(
							`tests/neighbours/fixtures/${ slug }${ step }.php`
						)
					)
					.filter( existsSync ) ) {
					made = await shop.php(
						`wp_set_current_user( 1 ); return require '${ fixture }';`,
						input
					);
				}
			}
			// What a plugin logs while it installs itself is its own affair.
			shop.takeLog();
			// So is its use of what PHP has deprecated.
			const takeLog = shop.takeLog.bind( shop );
			shop.takeLog = () =>
				takeLog().replace(
					/^.*PHP Deprecated: .* in \S+\/neighbours\/.*\n/gm,
					''
				);
			return made;
		} ),
} );
