<?php
/**
 * Installs WordPress at `VITRIN_SITE` and switches the plugins on.
 */

declare(strict_types=1);

define( 'WP_INSTALLING', true );

require __DIR__ . '/load-wordpress.php';
require_once ABSPATH . 'wp-admin/includes/upgrade.php';

// The installer would probe its own address, where nothing listens yet.
add_filter( 'pre_http_request', static fn() => new WP_Error( 'offline' ) );

if ( ! is_blog_installed() ) {
	wp_install( 'Vitrin', 'admin', 'admin@example.com', false, '', 'password' );
}

foreach ( [ 'vitrin/plugin.php', 'woocommerce/woocommerce.php' ] as $vitrin_plugin ) {
	if ( file_exists( WP_PLUGIN_DIR . "/$vitrin_plugin" ) ) {
		activate_plugin( $vitrin_plugin );
	}
}
