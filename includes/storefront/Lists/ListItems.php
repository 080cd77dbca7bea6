<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Vitrin\Assets\FirstPaint;

/**
 * The `ul` of a grid.
 *
 * @internal
 */
final class ListItems {
	/**
	 * @param callable(): void               $items  Prints the `li` elements.
	 * @param (callable(string): string)|null $filter Gets the opening tag, and then the closing one.
	 */
	public static function render( callable $items, bool $is_masonry = false, ?callable $filter = null ): void {
		$filter ??= 'strval';

		// phpcs:disable WordPress.Security.EscapeOutput -- Constant tags, and what plugins add to them.
		// Safari drops the role of a list without markers.
		echo $filter(
			sprintf(
				'<ul class="vitrin-grid__items%s" role="list" data-vitrin-items>',
				$is_masonry ? ' vitrin-masonry' : ''
			)
		);
		$items();
		echo $filter( '</ul>' );
		// phpcs:enable

		if ( $is_masonry ) {
			FirstPaint::pack_masonry();
		}
	}
}
