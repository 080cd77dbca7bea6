<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * A stretch of a product's price history. It lasts until the next one starts.
 *
 * @internal
 */
final class PricePeriod {
	public const REGULAR = 0;
	public const ON_SALE = 1;

	/** The product had no price, or was not published. Such a period from time 0 means that it did not exist yet. */
	public const NOT_SOLD = 2;

	/** The price changed while Vitrin was deactivated, so it is not known. */
	public const UNKNOWN = 3;

	/** @param float $price As it was entered: in the shop's currency, with or without tax. */
	public function __construct(
		public readonly int $id,
		public readonly int $since,
		public readonly int $state,
		public readonly float $price,
	) {}

	public function has_price(): bool {
		return $this->state < self::NOT_SOLD;
	}
}
