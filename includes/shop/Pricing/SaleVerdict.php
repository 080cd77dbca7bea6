<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * What may be claimed of a sale, or why nothing may.
 *
 * @internal
 */
final class SaleVerdict {
	/** It has a prior price. */
	public const COMPARED = 'compared';

	/** It has the prior price of an earlier step of the same sale. */
	public const STEPWISE = 'stepwise';

	/** The 30 days before it began before the history does. */
	public const TOO_EARLY = 'too_early';

	/** The price is not known for a part of those days. */
	public const GAP = 'gap';

	/** No other price was on offer in those days. */
	public const NEVER_OFFERED = 'never_offered';

	/** Its price was written straight to the database, and is not in the history yet. */
	public const UNSEEN = 'unseen';

	/**
	 * @param self::* $finding
	 * @param int     $since   When the sale began, or 0 if that is not known.
	 */
	public function __construct(
		public readonly string $finding,
		public readonly int $since = 0,
		public readonly ?PriceReduction $reduction = null,
	) {}

	public function is_reduction(): bool {
		return (bool) $this->reduction?->is_real();
	}
}
