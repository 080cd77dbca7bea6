<?php
declare(strict_types=1);

namespace Vitrin\Assets;

use const Vitrin\DIR;

/** The inline script that restores state before the page is painted: see `src/frontend/first-paint`. */
final class FirstPaint {
	private const HANDLE = 'vitrin-first-paint-inline';

	/**
	 * Prints an element that runs a job on its previous sibling, as soon as the parser has that.
	 *
	 * @param 'list'|'masonry'|'toolbar'|'filters' $job
	 */
	public static function mark( string $job ): void {
		$file = DIR . '/build/first-paint.js';
		if ( ! wp_script_is( self::HANDLE, 'registered' ) && is_file( $file ) ) {
			// A block theme renders its blocks before the head. A classic one gets it in the footer.
			wp_register_script( self::HANDLE, false, [], '1', false );
			wp_add_inline_script( self::HANDLE, (string) file_get_contents( $file ) ); // phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		}
		wp_enqueue_script( self::HANDLE );

		printf( '<vitrin-paint hidden data-job="%s"></vitrin-paint>', esc_attr( $job ) );
	}
}
