<?php
/**
 * Loads Vitrin's classes. The early answer to searches needs this before the plugin itself has been loaded.
 */

declare(strict_types=1);

namespace Vitrin;

defined( 'ABSPATH' ) || exit;

const DIR = __DIR__;

/**
 * A floor is a folder and no part of a namespace: `Vitrin\Cart\MiniCart` is `includes/storefront/Cart/MiniCart.php`.
 * The build lists each class's file, since looking for some hundred of them would slow every request. Only one that
 * is not listed is looked for, such as a library's, or any in a copy that has not been built.
 */
function load_class( string $name ): void {
	static $files = null;

	if ( ! str_starts_with( $name, 'Vitrin\\' ) ) {
		return;
	}
	$files ??= is_file( DIR . '/build/classes.php' ) ? require DIR . '/build/classes.php' : [];
	if ( isset( $files[ $name ] ) ) {
		require DIR . $files[ $name ];
		return;
	}

	$path   = strtr( substr( $name, strlen( 'Vitrin\\' ) ), '\\', '/' ) . '.php';
	$floors = [ 'includes/storefront', 'includes/shop', 'includes/platform', 'includes/site' ];
	foreach ( [ 'build/vendor_prefixed', 'includes', ...$floors ] as $folder ) {
		if ( is_file( DIR . "/$folder/$path" ) ) {
			require DIR . "/$folder/$path";
			return;
		}
	}
}

spl_autoload_register( 'Vitrin\load_class' );

// Neither WordPress nor WooCommerce requires mbstring. Symfony's polyfill gives its functions, once Vitrin is built.
if ( ! extension_loaded( 'mbstring' ) && class_exists( 'Vitrin\Libraries\Mbstring\Mbstring' ) ) {
	require_once DIR . '/build/vendor_prefixed/Libraries/Mbstring/bootstrap.php';
}
