<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Vitrin\Assets\FirstPaint;

/** The `ul` of a grid. */
final class Items {
	/** @param callable(): void $items Prints the `li` elements. */
	public static function render( callable $items, bool $is_masonry = false ): void {
		// Safari drops the role of a list without markers.
		printf( '<ul class="vitrin-grid__items%s" role="list" data-vitrin-items>', $is_masonry ? ' vitrin-masonry' : '' );
		$items();
		echo '</ul>';

		if ( $is_masonry ) {
			FirstPaint::pack_masonry();
		}
	}
}
