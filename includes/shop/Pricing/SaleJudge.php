<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Closure;
use Vitrin\Settings\Settings;
use Vitrin\Time\Clock;

/**
 * Says what may be claimed of a sale under the shop's settings. All amounts are as the owner entered them.
 *
 * @internal
 */
final class SaleJudge {
	public function __construct(
		private readonly PriceHistory $history,
		private readonly PerishableCategories $perishables,
		private readonly Settings $settings,
	) {}

	/** @param list<int> $parent_ids Loads all that is needed to judge their sales. */
	public function prime( array $parent_ids ): void {
		$this->history->prime( $parent_ids );
		$this->perishables->prime( $parent_ids );
	}

	public function is_exempt( int $parent_id ): bool {
		return $this->perishables->cover( $parent_id );
	}

	/**
	 * @param int                             $from   The start of a scheduled sale, which the history need not have
	 *         yet. 0 for a price that is charged now.
	 * @param (Closure(int, int): float)|null $weight See `PriceTimeline::verdict()`.
	 */
	public function verdict(
		int $parent_id,
		int $id,
		float $sale,
		float $regular,
		int $from = 0,
		?Closure $weight = null
	): SaleVerdict {
		if ( $this->is_exempt( $parent_id ) ) {
			return new SaleVerdict( SaleVerdict::COMPARED, $from, new PriceReduction( $sale, $regular, true, true ) );
		}
		$timeline = $this->history->of( $parent_id )[ $id ] ?? null;
		if ( ! $timeline ) {
			return new SaleVerdict( SaleVerdict::UNSEEN );
		}
		// WooCommerce's list of a variable product's prices is rounded.
		$decimals    = wc_get_price_decimals();
		$is_recorded = round( $timeline->sale_price() ?? -1, $decimals ) === round( $sale, $decimals );

		if ( $from > Clock::now() || ( ! $is_recorded && $from > $timeline->last()?->since ) ) {
			$timeline = $timeline->with_sale( $from, $sale );
		} elseif ( ! $is_recorded ) {
			return new SaleVerdict( SaleVerdict::UNSEEN );
		}
		return $timeline->verdict( $this->settings->is_on( 'stepwise_sales' ), $weight );
	}
}
