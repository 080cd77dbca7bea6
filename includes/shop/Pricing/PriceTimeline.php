<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Closure;

/**
 * The price history of one product or variation, and what follows from it.
 *
 * @internal
 */
final class PriceTimeline {
	public const WINDOW = 30 * 86400;

	/** @param list<PricePeriod> $periods Oldest first. */
	public function __construct( public readonly array $periods ) {}

	/**
	 * Compares the running sale with the 30 days before it. Null when there is no sale, or those days are not all
	 * known.
	 *
	 * @param (Closure(int, int): float)|null $weight What to multiply a price by, given when it began and ended.
	 */
	public function reduction( ?Closure $weight = null ): ?PriceReduction {
		$start = $this->sale_start();
		if ( null === $start ) {
			return null;
		}
		$sale   = $this->periods[ $start ];
		$prices = [];
		for ( $index = $start - 1; $index >= 0; $index-- ) {
			$period = $this->periods[ $index ];
			if ( PricePeriod::UNKNOWN === $period->state ) {
				break;
			}
			if ( $period->has_price() ) {
				$from     = max( $period->since, $sale->since - self::WINDOW );
				$prices[] = $period->price * ( $weight ? $weight( $from, $this->periods[ $index + 1 ]->since ) : 1 );
			}
			if ( $period->since <= $sale->since - self::WINDOW ) {
				return $prices ? new PriceReduction( $sale->price, min( $prices ), $period->has_price() ) : null;
			}
		}
		return null;
	}

	/**
	 * @return list<PricePeriod> The periods that ended before this time, except those that a running sale is compared
	 *         with.
	 */
	public function ended_before( int $time ): array {
		$start = $this->sale_start();
		$time  = null === $start ? $time : min( $time, $this->periods[ $start ]->since - self::WINDOW );

		$count = 0;
		while ( isset( $this->periods[ $count + 1 ] ) && $this->periods[ $count + 1 ]->since <= $time ) {
			++$count;
		}
		return array_slice( $this->periods, 0, $count );
	}

	/** The index of the period where the current sale price began. Unpublishing a product does not restart its sale. */
	private function sale_start(): ?int {
		$start = null;
		foreach ( array_reverse( $this->periods, true ) as $index => $period ) {
			if ( PricePeriod::NOT_SOLD === $period->state ) {
				continue;
			}
			if (
				PricePeriod::ON_SALE !== $period->state
				|| ( null !== $start && $this->periods[ $start ]->price !== $period->price )
			) {
				break;
			}
			$start = $index;
		}
		return $start;
	}
}
