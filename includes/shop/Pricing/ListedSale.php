<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * A running or scheduled sale, with what may be claimed of it.
 *
 * @internal
 */
final class ListedSale {
	/** @param int $starts_at When it starts, or 0 if it is running. */
	public function __construct(
		public readonly int $id,
		public readonly int $parent_id,
		public readonly float $price,
		public readonly float $regular,
		public readonly int $starts_at,
		public readonly int $ends_at,
		public readonly SaleVerdict $verdict,
	) {}
}
