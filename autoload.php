<?php
/**
 * Loads Vitrin's classes. The early answer to searches needs this before the plugin itself has been loaded.
 */

declare(strict_types=1);

namespace Vitrin;

defined( 'ABSPATH' ) || exit;

const DIR = __DIR__;

// A floor is a folder and no part of a namespace: `Vitrin\Cart\MiniCart` is `includes/storefront/Cart/MiniCart.php`.
spl_autoload_register(
	static function ( string $name ): void {
		if ( ! str_starts_with( $name, 'Vitrin\\' ) ) {
			return;
		}
		$path    = strtr( substr( $name, strlen( 'Vitrin\\' ) ), '\\', '/' ) . '.php';
		$folders = [
			'includes/storefront',
			'includes/shop',
			'includes/platform',
			'includes/site',
			'includes',
			'build',
		];
		foreach ( $folders as $folder ) {
			if ( is_file( DIR . "/$folder/$path" ) ) {
				require DIR . "/$folder/$path";
				return;
			}
		}
	}
);
