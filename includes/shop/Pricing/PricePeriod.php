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

	/** The price is not known, as while Vitrin was deactivated. */
	public const UNKNOWN = 3;

	/** Where a period comes from. A scheduled one is written ahead of time, from the dates of a variation's sale. */
	public const RECORDED  = 0;
	public const SCHEDULED = 1;
	public const IMPORTED  = 2;
	public const ATTESTED  = 3;

	/**
	 * @param float            $price  As it was entered: in the shop's currency, with or without tax.
	 * @param bool             $is_met Whether it counts however short it was: it was ordered at, or scheduled to be so.
	 * @param list<PeriodNote> $notes  Oldest first.
	 */
	public function __construct(
		public readonly int $id,
		public readonly int $since,
		public readonly int $state,
		public readonly float $price = 0.0,
		public readonly int $origin = self::RECORDED,
		public readonly bool $is_met = false,
		public readonly array $notes = [],
	) {}

	public function has_price(): bool {
		return $this->state < self::NOT_SOLD;
	}

	public function is_struck(): bool {
		return $this->notes && $this->notes[ count( $this->notes ) - 1 ]->strikes;
	}

	public function is_like( self $other ): bool {
		return $this->state === $other->state && abs( $this->price - $other->price ) < 1e-7;
	}
}
