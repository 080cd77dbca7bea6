<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * An entry in another plugin's log of prices.
 *
 * @internal
 */
final class LoggedPrice {
	/**
	 * @param float|null $price   As it was entered. Null if the entry cannot be relied on.
	 * @param bool|null  $is_sale Null if the log does not say.
	 */
	public function __construct( public readonly ?float $price, public readonly ?bool $is_sale = null ) {}

	public function as_period( int $since ): PricePeriod {
		$state = match ( true ) {
			null === $this->price => PricePeriod::UNKNOWN,
			true === $this->is_sale => PricePeriod::ON_SALE,
			default => PricePeriod::REGULAR,
		};
		return new PricePeriod( 0, $since, $state, $this->price ?? 0.0, PricePeriod::IMPORTED );
	}
}
