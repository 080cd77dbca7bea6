<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\Prices;
use Vitrin\Pricing\ReductionFinder;

/**
 * Makes documents of records. Under the EU rule it asks the price history whether each sale is a reduction. A scheduled
 * sale is judged beforehand, so that it is listed, or not, from its first second.
 *
 * @internal
 */
final class DocumentMaker {
	public function __construct(
		private readonly Prices $prices,
		private readonly ReductionFinder $reductions,
		private readonly PriceHistory $history,
	) {}

	/**
	 * @param array<int, ProductRecord> $records
	 * @return array<int, ProductDocument>
	 */
	public function of( array $records ): array {
		$reductions = $this->prices->follows_rule() ? $this->reductions : null;
		$on_sale    = array_merge( ...array_map( self::with_sales( ... ), array_values( $records ) ) );
		if ( $reductions && $on_sale ) {
			// A build reads every history, and may outlast changes that other processes make to them.
			$this->history->unload();
			$reductions->prime_parents( $on_sale );
		}
		return array_map( static fn( ProductRecord $each ) => ProductDocument::of( $each, $reductions ), $records );
	}

	/** @return list<int> The products whose history this record's sales are judged by. */
	private static function with_sales( ProductRecord $record ): array {
		$ids = [];
		foreach ( [ $record->meta, ...$record->variations, ...$record->children ] as $meta ) {
			if ( '' !== ( $meta['_sale_price'] ?? '' ) ) {
				$ids[] = (int) ( $meta['parent'] ?? $record->id );
			}
		}
		return array_values( array_unique( $ids ) );
	}
}
