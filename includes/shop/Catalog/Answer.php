<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Search\Results;

/**
 * An engine's answer to a selection.
 *
 * @internal
 */
final class Answer {
	/**
	 * @param list<int>       $ids        Of the page, in order.
	 * @param int             $total      Of all pages.
	 * @param array<int, Fit> $fits       For the page's products of which only some units fit.
	 * @param Counts|null     $counts     Null from an engine that cannot count.
	 * @param Results|null    $ranking    How the search text was understood, unless WordPress's own search had to do.
	 * @param bool            $has_failed The database refused, so an empty list says nothing about the shop.
	 * @param array<int, bool> $sold_out  For the page's products, from an engine that knows.
	 */
	public function __construct(
		public readonly array $ids = [],
		public readonly int $total = 0,
		public readonly array $fits = [],
		public readonly ?Counts $counts = null,
		public readonly ?Results $ranking = null,
		public readonly bool $has_failed = false,
		public readonly array $sold_out = [],
	) {}
}
