<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/** One checkbox of the filters. */
final class Option {
	/**
	 * @param int        $count    The results after ticking it. 0 if it leads to nothing.
	 * @param string     $swatch   The CSS that paints it, if it has a colour or an image.
	 * @param list<self> $children
	 */
	public function __construct(
		public readonly string $value,
		public readonly string $label,
		public readonly int $count,
		public readonly bool $is_ticked,
		public readonly string $swatch = '',
		public readonly array $children = [],
	) {}
}
