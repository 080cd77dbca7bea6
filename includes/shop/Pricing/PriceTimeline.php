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

	/** A price that stood for fewer seconds is taken for a step in an edit, which no shopper met. */
	public const MOMENT = 5 * 60;

	/** The longest that one save takes between writing two prices. */
	private const INSTANT = 10;

	/** @var list<PricePeriod> Without an attested one that was withdrawn, or that an import has replaced. */
	private readonly array $valid;

	/** @var array<int, true>|null By index in `$valid`. */
	private ?array $unmet = null;

	/** @param list<PricePeriod> $periods Oldest first. */
	public function __construct( public readonly array $periods, private readonly ShopClosures $closures ) {
		$imported = 0;
		foreach ( $periods as $period ) {
			$imported = PricePeriod::IMPORTED === $period->origin ? max( $imported, $period->id ) : $imported;
		}
		$this->valid = array_values(
			array_filter(
				$periods,
				static fn( PricePeriod $period ): bool => PricePeriod::ATTESTED !== $period->origin
					|| ( ! $period->is_struck() && $period->id > $imported )
			)
		);
	}

	public function first(): ?PricePeriod {
		return $this->valid[0] ?? null;
	}

	public function last(): ?PricePeriod {
		return $this->valid[ count( $this->valid ) - 1 ] ?? null;
	}

	/** @return int|null When a period ended. Null for the current one, and for an attested one that is not valid. */
	public function end_of( PricePeriod $period ): ?int {
		$index = array_search( $period, $this->valid, true );
		return false === $index ? null : $this->valid[ $index + 1 ]->since ?? null;
	}

	/** Whether a period's price can be a prior price. */
	public function counts( PricePeriod $period ): bool {
		$index = array_search( $period, $this->valid, true );
		return false !== $index && $this->counts_at( $index );
	}

	/** The history as it will be if the price stays until this time, and a sale begins then. */
	public function with_sale( int $since, float $price ): self {
		return new self(
			[ ...$this->periods, new PricePeriod( 0, $since, PricePeriod::ON_SALE, $price ) ],
			$this->closures
		);
	}

	/** @return float|null The price of the running sale. Unpublishing a product does not end its sale. */
	public function sale_price(): ?float {
		$cuts = $this->cuts();
		return $cuts ? $this->valid[ $cuts[0] ]->price : null;
	}

	/**
	 * Compares the running sale with the 30 days before it.
	 *
	 * @param bool                            $is_stepwise Whether a sale that was deepened counts from its first cut.
	 * @param (Closure(int, int): float)|null $weight      What to multiply a price by, given when it began and ended.
	 */
	public function verdict( bool $is_stepwise, ?Closure $weight = null ): SaleVerdict {
		$cuts    = array_slice( $this->cuts(), 0, $is_stepwise ? null : 1 );
		$verdict = new SaleVerdict( SaleVerdict::UNSEEN );

		// Where too little is known of the days before the first cut, a later cut still has a true prior price.
		foreach ( array_reverse( $cuts ) as $cut ) {
			$verdict = $this->compare( $cut, $cuts[0], $weight );
			if ( $verdict->reduction ) {
				break;
			}
		}
		return $verdict;
	}

	/**
	 * @return list<PricePeriod> The periods that ended before this time, except those that a running sale is compared
	 *         with, and those from the first struck one on.
	 */
	public function ended_before( int $time ): array {
		$cuts = $this->cuts();
		$time = $cuts ? min( $time, $this->valid[ min( $cuts ) ]->since - self::WINDOW ) : $time;

		$ended = [];
		foreach ( $this->valid as $index => $period ) {
			if ( $period->notes || ( $this->valid[ $index + 1 ]->since ?? PHP_INT_MAX ) > $time ) {
				break;
			}
			$ended[] = $period;
		}
		return $ended;
	}

	/**
	 * @return list<int> The index of the period where the current sale price began, and then of each higher sale price
	 *         that led straight down to it and began in the 30 days before.
	 */
	private function cuts(): array {
		$cuts  = [];
		$price = null;
		foreach ( array_reverse( $this->valid, true ) as $index => $period ) {
			if ( PricePeriod::UNKNOWN !== $period->state && ! $this->counts_at( $index ) ) {
				continue;
			}
			if ( PricePeriod::ON_SALE !== $period->state || ( null !== $price && $period->price < $price ) ) {
				break;
			}
			$cuts[ count( $cuts ) - (int) ( $period->price === $price ) ] = $index;

			$price = $period->price;
		}
		return array_values(
			array_filter( $cuts, fn( int $cut ): bool => $cut === $cuts[0] || $this->is_recent( $cut, $cuts[0] ) )
		);
	}

	/** A sale that follows an attested period was running when the history began, and may be of any age. */
	private function is_recent( int $cut, int $latest ): bool {
		return $this->valid[ $cut ]->since > $this->valid[ $latest ]->since - self::WINDOW
			&& PricePeriod::ATTESTED !== ( $this->valid[ $cut - 1 ]->origin ?? null );
	}

	/**
	 * @param int                             $cut    The period before which the 30 days end.
	 * @param int                             $latest The period where the current sale price began.
	 * @param (Closure(int, int): float)|null $weight
	 */
	private function compare( int $cut, int $latest, ?Closure $weight ): SaleVerdict {
		$since  = $this->valid[ $cut ]->since;
		$prices = [];
		for ( $index = $cut - 1; $index >= 0; $index-- ) {
			$period = $this->valid[ $index ];
			if ( PricePeriod::UNKNOWN === $period->state ) {
				return new SaleVerdict( SaleVerdict::GAP, $since );
			}
			[ $from, $until ] = [ max( $period->since, $since - self::WINDOW ), $this->valid[ $index + 1 ]->since ];
			if ( $this->counts_at( $index ) && ( $period->is_met || $this->closures->open_seconds( $from, $until ) ) ) {
				$prices[] = $period->price * ( $weight ? $weight( $from, $until ) : 1 );
			}
			if ( $period->since > $since - self::WINDOW ) {
				continue;
			}
			return $prices
				? new SaleVerdict(
					$cut === $latest ? SaleVerdict::COMPARED : SaleVerdict::STEPWISE,
					$since,
					new PriceReduction( $this->valid[ $latest ]->price, min( $prices ), $period->has_price() )
				)
				: new SaleVerdict( SaleVerdict::NEVER_OFFERED, $since );
		}
		return new SaleVerdict( SaleVerdict::TOO_EARLY, $since );
	}

	private function counts_at( int $index ): bool {
		$this->unmet ??= $this->find_unmet();
		$period        = $this->valid[ $index ];

		return $period->has_price() && ! $period->is_struck() && ! isset( $this->unmet[ $index ] );
	}

	/**
	 * Short periods that follow each other count if they fill a moment together. Otherwise a price that is changed
	 * every minute would have no history.
	 *
	 * @return array<int, true> The periods that no shopper met, by index.
	 */
	private function find_unmet(): array {
		$unmet = [];
		$run   = [];
		foreach ( $this->valid as $index => $period ) {
			$next    = $this->valid[ $index + 1 ] ?? null;
			$seconds = $next ? $this->closures->open_seconds( $period->since, $next->since ) : self::MOMENT;
			if ( $seconds < self::MOMENT ) {
				$run[ $index ] = $period->has_price() ? $seconds : 0;
				continue;
			}
			$least = array_sum( $run ) < self::MOMENT ? self::MOMENT : self::INSTANT;
			foreach ( $run as $short => $length ) {
				$unmet += $length < $least && ! $this->valid[ $short ]->is_met ? [ $short => true ] : [];
			}
			$run = [];
		}
		return $unmet;
	}
}
