<?php
declare(strict_types=1);

namespace Vitrin\Assets;

/** The inline script that restores state before the page is painted: see `src/frontend/first-paint`. */
final class FirstPaint {
	/**
	 * Prints an element that runs a job on its previous sibling, as soon as the parser has that.
	 *
	 * @param 'list'|'masonry'|'toolbar'|'filters' $job
	 */
	public static function mark( string $job ): void {
		InlineScript::enqueue( 'first-paint' );
		printf( '<vitrin-paint hidden data-job="%s"></vitrin-paint>', esc_attr( $job ) );
	}
}
