<?php
declare(strict_types=1);

namespace Vitrin\Assets;

/** Elements that act on their previous sibling as soon as the parser has that: see `src/frontend/first-paint`. */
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
