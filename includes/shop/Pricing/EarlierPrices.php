<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * A way to learn what products cost before their history begins.
 *
 * @internal
 */
interface EarlierPrices {
	/**
	 * Asked twice, it gives nothing the second time.
	 *
	 * @param array<int, PriceTimeline> $timelines By product or variation.
	 * @param array<int, PriceTerms>    $terms     Of the same.
	 * @return array<int, list<PricePeriod>> The periods to put before each, oldest first.
	 */
	public function before( array $timelines, array $terms ): array;
}
