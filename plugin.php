<?php
/**
 * Plugin Name:          Vitrin
 * Description:          A complete retail storefront for WooCommerce, as blocks.
 * Version:              0.1.0
 * Requires at least:    6.9
 * Requires PHP:         8.1
 * WC requires at least: 10.1
 * WC tested up to:      10.9
 * Author:               Vitrin contributors
 * License:              GPL-2.0-or-later
 * Text Domain:          vitrin
 * Domain Path:          /languages
 */

declare(strict_types=1);

namespace Vitrin;

defined( 'ABSPATH' ) || exit;

const FILE = __FILE__;

require_once __DIR__ . '/autoload.php';

register_activation_hook(
	FILE,
	static function ( mixed $is_network_wide = false ): void {
		Plugin::subject( Install\InstallSubject::class )->activate( (bool) $is_network_wide );
	}
);
Compat\CompatSubject::prepare();
add_filter( 'upgrader_source_selection', [ Wiring\ClassPreload::class, 'before_update' ], PHP_INT_MAX );
add_action(
	'plugins_loaded',
	static function (): void {
		// Go ahead of other plugins' autoloaders, which would each be asked for every class of ours first.
		spl_autoload_unregister( 'Vitrin\load_class' );
		spl_autoload_register( 'Vitrin\load_class', prepend: true );
		Plugin::register();
	},
	5
);
add_action(
	'init',
	// WordPress finds the translations in our own folder by itself, but not when a whole network has activated us.
	// phpcs:ignore PluginCheck.CodeAnalysis.DiscouragedFunctions.load_plugin_textdomainFound
	static fn() => load_plugin_textdomain( 'vitrin', false, dirname( plugin_basename( FILE ) ) . '/languages' ),
	0
);
