<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\StoredValue;

/**
 * The categories of goods that spoil quickly, which the owner has exempted from the rule on reductions.
 *
 * @internal
 */
final class PerishableCategories {
	public const OPTION = 'vitrin_perishable_categories';

	/** @return list<int> Those that the owner chose, without their children. */
	public function chosen(): array {
		$stored = StoredValue::is_loaded( self::OPTION ) ? get_option( self::OPTION ) : [];
		return is_array( $stored ) ? array_values( array_filter( $stored, 'is_int' ) ) : [];
	}

	/** @param list<int> $ids */
	public function choose( array $ids ): void {
		sort( $ids );
		update_option( self::OPTION, $ids, true );
	}

	/** @param list<int> $product_ids */
	public function prime( array $product_ids ): void {
		if ( $this->chosen() ) {
			update_object_term_cache( $product_ids, 'product' );
		}
	}

	/** Whether a product is in one of them, or in a category under one. */
	public function cover( int $product_id ): bool {
		$exempt = $this->chosen();
		foreach ( $exempt as $id ) {
			$children = get_term_children( $id, 'product_cat' );
			$exempt   = [ ...$exempt, ...is_array( $children ) ? $children : [] ];
		}
		$own = $exempt ? get_the_terms( $product_id, 'product_cat' ) : [];

		return is_array( $own ) && array_intersect( $exempt, array_column( $own, 'term_id' ) );
	}
}
