<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\DocumentReader;
use Vitrin\Indexing\DocumentWriter;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\ProductDocument;
use Vitrin\Indexing\ProductRecords;
use Vitrin\Indexing\Unit;

/**
 * Answers `wc_get_product_ids_on_sale()` with what is reduced. WooCommerce's blocks, shortcodes, widget and Store API
 * list sales by it, as do other plugins' filters and the catalogue's plain answer.
 *
 * @internal
 */
final class ReducedProducts {
	private const TRANSIENT = 'vitrin_reduced_products';

	/** A plugin that asks from one of these hooks is working out what to charge, so it gets every sale. */
	private const CHARGING_HOOKS = '/^woocommerce_.*(calculate|coupon|_price|is_on_sale|cart_item|from_session|_rates)/';

	public function __construct(
		private readonly RuleScope $scope,
		private readonly DocumentReader $documents,
		private readonly ChangeFeed $changes,
	) {}

	public function register(): void {
		add_filter( 'pre_transient_wc_products_onsale', [ $this, 'answer' ] );
		add_action( DocumentWriter::WRITTEN, static fn() => delete_transient( self::TRANSIENT ) );
	}

	public function answer( mixed $ids ): mixed {
		if ( ! $this->scope->applies() || preg_grep( self::CHARGING_HOOKS, $GLOBALS['wp_current_filter'] ) ) {
			return $ids;
		}
		$this->changes->flush();
		$kept = get_transient( self::TRANSIENT );
		try {
			return is_array( $kept ) ? $kept : $this->find( time() );
		} catch ( IndexFailure ) {
			// What cannot be read is not claimed.
			return [];
		}
	}

	/**
	 * @return list<int> Of products and variations.
	 * @throws IndexFailure
	 */
	private function find( int $now ): array {
		$families = [];
		foreach ( ProductRecords::with_sale_price() as $id => $product_id ) {
			$families[ $product_id ][] = $id;
		}

		$ids   = [];
		$until = $now + HOUR_IN_SECONDS;
		foreach ( array_chunk( array_keys( $families ), ChangeFeed::BATCH ) as $batch ) {
			foreach ( $this->documents->of( $batch ) as $id => $document ) {
				array_push( $ids, ...self::reduced_in( $document, $families[ $id ], $now ) );
				$turn  = $document->next_change( $now );
				$until = min( $until, $turn ? $turn : $until );
			}
		}
		// A transient lasts to the end of its last second, and the list is wrong from the first second of a turn.
		if ( $until - $now > 1 ) {
			set_transient( self::TRANSIENT, $ids, $until - $now - 1 );
		}
		return $ids;
	}

	/**
	 * A document has one unit for variations that are alike. So the others are named only if all its sales count.
	 *
	 * @param list<int> $with_sale_price The product, or some of its variations.
	 * @return list<int>
	 */
	private static function reduced_in( ProductDocument $document, array $with_sale_price, int $now ): array {
		$sales   = array_filter( $document->units, static fn( Unit $unit ): bool => (bool) $unit->sale );
		$reduced = array_filter( $sales, static fn( Unit $unit ): bool => $unit->is_reduced( $now ) );
		$parts   = $reduced === $sales ? $with_sale_price : array_column( $reduced, 'id' );

		return $reduced ? array_values( array_unique( [ $document->id, ...$parts ] ) ) : [];
	}
}
