<?php
declare(strict_types=1);

namespace Vitrin\Assets;

use const Vitrin\DIR;

/**
 * Prints a built script inline, for those that are too small, and needed too early, to be worth a request.
 *
 * @internal
 */
final class InlineScript {
	/** For one that must run before anything after it is parsed. */
	public static function print_now( string $entry ): void {
		self::enqueue( $entry );
		wp_scripts()->do_items( "vitrin-$entry-inline" );
	}

	/** It goes in the head, or in the footer if the head has been printed. */
	public static function enqueue( string $entry ): void {
		$handle = "vitrin-$entry-inline";
		$file   = DIR . "/build/$entry.js";

		if ( ! wp_script_is( $handle, 'registered' ) && is_file( $file ) ) {
			wp_register_script( $handle, false, [], '1', false );
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
			wp_add_inline_script( $handle, (string) file_get_contents( $file ) );
		}
		wp_enqueue_script( $handle );
	}
}
