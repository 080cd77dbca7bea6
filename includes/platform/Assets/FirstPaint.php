<?php
declare(strict_types=1);

namespace Vitrin\Assets;

/**
 * Prints the custom elements of `src/frontend/first-paint`. Each runs as soon as the parser reaches it, and adjusts the
 * element before it, so the shopper never sees that unadjusted.
 *
 * @internal
 */
final class FirstPaint {
	/** Restores the state of a list, toolbar or filters. */
	public static function restore(): void {
		InlineScript::enqueue( 'first-paint' );
		echo '<vitrin-paint hidden></vitrin-paint>';
	}

	public static function pack_masonry(): void {
		InlineScript::enqueue( 'masonry' );
		echo '<vitrin-masonry hidden></vitrin-masonry>';
	}
}
