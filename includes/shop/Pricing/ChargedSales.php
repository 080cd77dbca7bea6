<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use WC_Product;
use WC_Product_Grouped;
use WC_Product_Variable;
use WC_Product_Variation;

/**
 * Makes "on sale" mean that the cart charges less than the regular price. WooCommerce goes by a sale's dates, but
 * charges the stored price, which a background job rewrites some time after the sale has begun or ended.
 *
 * @internal
 */
final class ChargedSales {
	public function register(): void {
		// First, so that discount plugins have the last word.
		add_filter( 'woocommerce_product_is_on_sale', [ $this, 'correct' ], PHP_INT_MIN, 2 );
	}

	public function correct( mixed $is_on_sale, mixed $product ): mixed {
		// A variation's price follows the dates by itself, and the other two have their parts' prices.
		$is_derived = $product instanceof WC_Product_Variation
			|| $product instanceof WC_Product_Variable
			|| $product instanceof WC_Product_Grouped;
		if (
			! $product instanceof WC_Product
			|| $is_derived
			|| '' === (string) $product->get_sale_price( 'edit' )
			|| $product->get_changes()
		) {
			return $is_on_sale;
		}
		$price      = $product->get_price( 'edit' );
		$is_charged = is_numeric( $price ) && (float) $price < (float) $product->get_regular_price( 'edit' );

		return $product->is_on_sale( 'edit' ) === $is_charged ? $is_on_sale : $is_charged;
	}
}
