<?php
/**
 * One stage of installing the network of tools/test/multisite.mjs. Each needs a request of its own.
 */

declare(strict_types=1);

use Vitrin\Demo;
use Vitrin\Setup;

require_once ABSPATH . 'wp-admin/includes/upgrade.php';
require_once __DIR__ . '/../../tools/demo/autoload.php';
require_once __DIR__ . '/../support/shop.php';

wp_set_current_user( 1 );

switch ( $args[0] ) {
	case 'network':
		foreach ( $wpdb->tables( 'ms_global' ) as $name => $table ) {
			$wpdb->$name = $table;
		}
		install_network();
		populate_network( 1, substr( home_url(), strlen( 'http://' ) ), 'admin@example.com', 'Network' );
		break;

	case 'sites':
		foreach ( [ 'second', 'news' ] as $name ) {
			wpmu_create_blog( DOMAIN_CURRENT_SITE, "/$name/", ucfirst( $name ), 1, [ 'public' => 1 ] );
		}
		// Or the first admin page would send a request of its own, to find out.
		update_site_option( 'can_compress_scripts', 0 );
		activate_plugin( 'vitrin/plugin.php', '', true );
		break;

	case 'woocommerce':
		switch_theme( 'twentytwentyfive' );
		$wp_rewrite->set_permalink_structure( '/%postname%/' );
		activate_plugin( 'woocommerce/woocommerce.php' );
		break;

	case 'shop':
		Demo\ShopSettings::apply();
		update_option( 'show_avatars', 0 );
		// The tests share the uploads, and one deletes a site with its files.
		update_option( 'woocommerce_placeholder_image', 0 );
		// Both shops have the products 501 and 502, at the same price.
		$titles = is_main_site() ? [ 'Wool Hat', 'Wool Scarf' ] : [ 'Green Tea', 'Black Tea' ];
		foreach ( $titles as $at => $name ) {
			$product = wp_insert_post(
				[
					'import_id'   => 501 + $at,
					'post_type'   => 'product',
					'post_title'  => $name,
					'post_status' => 'publish',
				]
			);
			change_product( $product, [ 'regular_price' => '80' ] );
		}
		array_map( ( new Setup\StorefrontSetup() )->apply( ... ), Setup\OfferedParts::all() );
		delete_option( 'rewrite_rules' );
		break;

	case 'index':
		do_action( 'action_scheduler_ensure_recurring_actions' );
		Demo\Indexes::build();
		break;
}
