<?php
/**
 * The top of a test site's wp-config.php. A browser test names itself in a header, and so gets
 * its own copy of the SQLite database, its own error log and its own plugin code.
 */

declare(strict_types=1);

// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- WordPress is not loaded yet.
$test_id     = preg_replace( '/\W/', '', $_SERVER['HTTP_X_VITRIN_TEST'] ?? (string) getenv( 'VITRIN_TEST' ) );
$test_folder = ABSPATH . "wp-content/database/$test_id/";

if ( $test_id ) {
	define( 'WP_DEBUG_LOG', $test_folder . 'debug.log' );
	define( 'DB_DIR', $test_folder );
}

// A request that is sent as a page is left loses the header, and would reach a shop that is not its test's.
// phpcs:ignore WordPress.Security.ValidatedSanitizedInput
if ( ! $test_id && str_contains( $_SERVER['REQUEST_URI'] ?? '', '/search-count' ) ) {
	exit( '[]' );
}

// A test that changes the must-use plugins has its own.
if ( $test_id && is_dir( $test_folder . 'mu-plugins' ) ) {
	define( 'WPMU_PLUGIN_DIR', $test_folder . 'mu-plugins' );
}

// What WP Super Cache asks for in wp-config.php, for the test that has set it up.
if ( $test_id && file_exists( $test_folder . 'wp-cache-config.php' ) ) {
	define( 'WP_CACHE', true );
	define( 'WPCACHECONFIGPATH', $test_folder );
	define( 'WPCACHEHOME', ABSPATH . 'wp-content/plugins/wp-super-cache/' );
}

// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- How hooks are added before WordPress has loaded.
$GLOBALS['wp_filter']['muplugins_loaded'][10][] = [
	'accepted_args' => 0,
	'function'      => static function () use ( $test_folder ) {
		// Background requests and prefetches would carry no test's name.
		add_filter( 'wp_speculation_rules_configuration', '__return_null' );
		add_filter( 'action_scheduler_allow_async_request_runner', '__return_false' );
		foreach ( glob( $test_folder . 'plugin-*.php' ) as $plugin ) {
			require $plugin;
		}
	},
];
