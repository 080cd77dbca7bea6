/** The sides that are compared on one site. The header `X-Side` tells it which one a request is for. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The peer has no Vitrin and no edited templates, so WooCommerce's own show, with the same theme, styles and products.
// The side `unused` has those templates too, with Vitrin active.
writeFileSync(
	join( process.env.VITRIN_SITE, 'wp-content/database/plugin-peer.php' ),
	`<?php $side = $_SERVER['HTTP_X_SIDE'] ?? '';
	$side && add_filter( 'option_vitrin_settings', fn( $settings ) => [ 'lean_pages' => 'lean' === $side ] + $settings );
	$side && remove_filter( 'wp_speculation_rules_configuration', '__return_null' );
	if ( 'peer' === $side ) {
		add_filter( 'option_active_plugins', fn( $plugins ) => array_diff( $plugins, [ 'vitrin/plugin.php' ] ) );
		add_filter( 'loop_shop_per_page', fn() => 24 );
	}
	if ( 'peer' === $side || 'unused' === $side ) {
		add_action( 'pre_get_posts', fn( $query ) => array_intersect( (array) $query->get( 'post_type' ), [ 'wp_template', 'wp_template_part' ] ) && $query->set( 'post__in', [ 0 ] ) );
	}`
);
