<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use WC_Product_Variable;

/**
 * A variable product that sorts its prices once. WooCommerce sorts them anew each of
 * the ten times a page asks, which for thousands of variations is half the page's time.
 *
 * @internal
 */
final class LargeVariableProduct extends WC_Product_Variable {
	/**
	 * The prices last read and their sorted copy, for display and not.
	 *
	 * @var array<int, array{array<mixed>, array<mixed>}>
	 */
	private static array $sorted = [];

	/**
	 * @param bool $for_display
	 * @return array<mixed>
	 */
	public function get_variation_prices( $for_display = false ) {
		/** @var \WC_Product_Variable_Data_Store_CPT $store */
		$store  = $this->data_store;
		$prices = $store->read_price_data( $this, $for_display );
		if ( ( self::$sorted[ (int) $for_display ][0] ?? null ) !== $prices ) {
			self::$sorted[ (int) $for_display ] = [ $prices, parent::get_variation_prices( $for_display ) ];
		}
		return self::$sorted[ (int) $for_display ][1];
	}
}
