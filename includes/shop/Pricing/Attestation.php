<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Time\Clock;

/**
 * The owner's word that each product was sold at its regular price for the 30 days before its history begins.
 *
 * @internal
 */
final class Attestation implements EarlierPrices {
	/** @param bool $covers_sales Whether that holds also for the 30 days before a sale that was running already. */
	public function __construct( private readonly bool $covers_sales ) {}

	public function before( array $timelines, array $terms ): array {
		$periods = [];
		foreach ( $timelines as $id => $timeline ) {
			$first = $timeline->first();
			$price = $first ? $this->regular_price( $first, $timeline, $terms[ $id ] ) : null;
			if ( $first && null !== $price ) {
				$since = $first->since - PriceTimeline::WINDOW;

				$periods[ $id ] = [ new PricePeriod( 0, $since, PricePeriod::REGULAR, $price, PricePeriod::ATTESTED ) ];
			}
		}
		return $periods;
	}

	/** @return float|null Null if the history needs no attesting, or does not show what the regular price was. */
	private function regular_price( PricePeriod $first, PriceTimeline $timeline, PriceTerms $terms ): ?float {
		$verdict   = $timeline->verdict( false );
		$is_needed = $first->since > Clock::now() - PriceTimeline::WINDOW
			|| SaleVerdict::TOO_EARLY === $verdict->finding;
		if ( ! $is_needed || PricePeriod::ATTESTED === $first->origin ) {
			return null;
		}
		if ( PricePeriod::REGULAR === $first->state ) {
			return $first->price;
		}
		// Today's regular price is that of the first sale only while that sale goes on.
		return $this->covers_sales && PricePeriod::ON_SALE === $first->state && $verdict->since === $first->since
			? $terms->regular
			: null;
	}
}
