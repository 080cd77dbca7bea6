<?php
/**
 * Description: Answers a guest's search suggestions before other plugins load. Vitrin adds and removes this file.
 *
 * Vitrin copies it to the must-use plugins, where it does nothing while its setting is off or Vitrin is not active. It
 * holds no logic of its own, so it outlives updates. With a name in this header, WordPress would list the original as
 * a second plugin in Vitrin's folder.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

add_action(
	'muplugins_loaded',
	static function (): void {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		if ( ! str_contains( rawurldecode( (string) ( $_SERVER['REQUEST_URI'] ?? '' ) ), '/vitrin/v1/search' ) ) {
			return;
		}
		$plugin = ( (array) get_option( 'vitrin_search_early' ) )['plugin'] ?? null;
		$active = [
			...(array) get_option( 'active_plugins' ),
			...array_keys( is_multisite() ? (array) get_site_option( 'active_sitewide_plugins' ) : [] ),
		];
		$loader = is_string( $plugin ) && in_array( $plugin, $active, true )
			? WP_PLUGIN_DIR . '/' . dirname( $plugin ) . '/autoload.php'
			: '';
		if ( is_file( $loader ) ) {
			require_once $loader;
			if ( class_exists( Vitrin\EarlySearch\EarlyRequest::class ) ) {
				Vitrin\EarlySearch\EarlyRequest::serve();
			}
		}
	},
	PHP_INT_MAX
);
