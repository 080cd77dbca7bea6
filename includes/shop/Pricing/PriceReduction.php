<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * A sale price beside the lowest price before it.
 *
 * @internal
 */
final class PriceReduction {
	/**
	 * @param bool $is_full_window False for a product that was not yet sold 30 days before its sale.
	 * @param bool $is_exempt      True for perishable goods. `$prior` is then the regular price, and is not stated.
	 */
	public function __construct(
		public readonly float $price,
		public readonly float $prior,
		public readonly bool $is_full_window,
		public readonly bool $is_exempt = false,
	) {}

	public function is_real(): bool {
		return round( $this->prior, wc_get_price_decimals() ) > round( $this->price, wc_get_price_decimals() );
	}

	/** The same reduction in the amounts that a shopper sees. */
	public function shown_as( float $price, float $prior ): self {
		return new self( $price, $prior, $this->is_full_window, $this->is_exempt );
	}
}
