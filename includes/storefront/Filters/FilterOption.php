<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * One checkbox of the filters.
 *
 * @internal
 */
final class FilterOption {
	/**
	 * @param int               $count    The results after ticking it. 0 if it leads to nothing.
	 * @param string            $swatch   The CSS that paints it, if it has a colour or an image.
	 * @param list<self>        $children Those that are shown.
	 * @param WindowButton|null $toggle   In a long tree: unfolds or folds its children.
	 * @param WindowButton|null $more     Shows more of its children.
	 * @param string            $context  Its parent's name, where a search shows it outside its tree.
	 */
	public function __construct(
		public readonly string $value,
		public readonly string $label,
		public readonly int $count,
		public readonly bool $is_ticked,
		public readonly string $swatch = '',
		public readonly array $children = [],
		public readonly ?WindowButton $toggle = null,
		public readonly ?WindowButton $more = null,
		public readonly string $context = '',
	) {}
}
