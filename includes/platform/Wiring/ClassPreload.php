<?php
declare(strict_types=1);

namespace Vitrin\Wiring;

use Error;
use const Vitrin\DIR;
use const Vitrin\FILE;

/**
 * The request that updates Vitrin runs on after the files have been replaced, and our hooks still fire in it. A class
 * that it loaded then would be the next release's, or gone. So it loads them all beforehand.
 *
 * @internal
 */
final class ClassPreload {
	/** @param mixed $source The unpacked folder that WordPress is about to install, or an error. */
	public static function before_update( mixed $source ): mixed {
		$list    = DIR . '/build/classes.php';
		$is_ours = is_string( $source ) && basename( $source ) === dirname( plugin_basename( FILE ) );

		/** @var array<string, string> $files */
		$files = $is_ours && is_file( $list ) ? require $list : [];
		foreach ( array_keys( $files ) as $name ) {
			try {
				class_exists( $name );
			} catch ( Error ) {
				// It extends a class that this request lacks, such as WooCommerce's e-mail, and so is not in use.
				continue;
			}
		}
		return $source;
	}
}
