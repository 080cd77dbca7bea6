<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use WC_Product;

/**
 * Asks WooCommerce for a price's markup on Vitrin's behalf. Anyone else who asks gets the EU rule applied and the prior
 * price appended, which Vitrin's own views do for themselves.
 *
 * @internal
 */
final class PriceMarkup {
	private static ?WC_Product $asked = null;

	/** As WooCommerce and other plugins word it. */
	public static function of( WC_Product $product ): string {
		[ $outer, self::$asked ] = [ self::$asked, $product ];
		try {
			return (string) $product->get_price_html();
		} finally {
			self::$asked = $outer;
		}
	}

	public static function is_asking_about( WC_Product $product ): bool {
		return self::$asked === $product;
	}

	/** @param float|null $struck The amount to strike in place of the regular price. Null words it as no sale. */
	public static function striking( WC_Product $product, ?float $struck ): string {
		$is_on_sale = static fn( mixed $answer, mixed $asked ): mixed => $asked === $product
			? null !== $struck
			: $answer;
		$strike     = static function ( mixed $html, mixed $regular, mixed $sale ) use ( $struck, &$strike ): mixed {
			remove_filter( 'woocommerce_format_sale_price', $strike, PHP_INT_MAX );
			return null === $struck ? $html : wc_format_sale_price( (string) $struck, $sale );
		};
		add_filter( 'woocommerce_product_is_on_sale', $is_on_sale, PHP_INT_MAX, 2 );
		add_filter( 'woocommerce_format_sale_price', $strike, PHP_INT_MAX, 3 );
		try {
			return self::of( $product );
		} finally {
			remove_filter( 'woocommerce_product_is_on_sale', $is_on_sale, PHP_INT_MAX );
			remove_filter( 'woocommerce_format_sale_price', $strike, PHP_INT_MAX );
		}
	}
}
