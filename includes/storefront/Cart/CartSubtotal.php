<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use WC_Cart;

/**
 * The cart's worth as the shopper sees it, with or without tax, and without shipping.
 *
 * @internal
 */
final class CartSubtotal {
	public static function before_discounts( WC_Cart $cart ): float {
		return round( (float) $cart->get_displayed_subtotal(), wc_get_price_decimals() );
	}

	public static function after_discounts( WC_Cart $cart ): float {
		$discount = (float) $cart->get_discount_total()
			+ ( $cart->display_prices_including_tax() ? (float) $cart->get_discount_tax() : 0 );
		return max( 0.0, round( (float) $cart->get_displayed_subtotal() - $discount, wc_get_price_decimals() ) );
	}
}
