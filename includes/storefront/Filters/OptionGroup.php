<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * A facet, with the checkboxes that the page shows of it.
 *
 * @internal
 */
final class OptionGroup {
	/** A longer list scrolls, and gets a search field. */
	private const SHORT = 15;

	public readonly string $label;

	/**
	 * @param list<FilterOption>      $options
	 * @param int               $total   Of all its options, shown or not.
	 * @param int               $active  How many are chosen.
	 * @param OptionWindow|null $window  Null where all are shown, so that the browser can search them itself.
	 */
	public function __construct(
		public readonly Facet $facet,
		public readonly array $options,
		public readonly int $total,
		public readonly int $active,
		public readonly ?OptionWindow $window = null,
		public readonly ?WindowButton $more = null,
	) {
		$this->label = $facet->label;
	}

	public function is_long(): bool {
		return $this->total > self::SHORT;
	}

	/** Whether it must be unfolded, even where the others are not. */
	public function needs_attention(): bool {
		return (bool) $this->window?->params();
	}
}
