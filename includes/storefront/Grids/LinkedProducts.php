<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use WC_Product;

/**
 * The products behind the grid's kinds `related`, `up-sells` and `cross-sells`.
 *
 * @internal
 */
final class LinkedProducts {
	public const KINDS = [ 'related', 'up-sells', 'cross-sells' ];

	/** @return list<int> */
	public static function ids( string $kind, ?WC_Product $product, int $limit ): array {
		$ids = match ( true ) {
			// The cart page is never cached, so there they may follow the cart.
			! $product => 'cross-sells' === $kind && is_cart() && WC()->cart ? WC()->cart->get_cross_sells() : [],
			'up-sells' === $kind => $product->get_upsell_ids(),
			'cross-sells' === $kind => $product->get_cross_sell_ids(),
			default => self::related( $product, $limit ),
		};
		return array_values( array_map( 'intval', $ids ) );
	}

	/** @return array<int> Unshuffled, so that every visitor and every cached copy has the same. */
	private static function related( WC_Product $product, int $limit ): array {
		$in_order = static fn(): bool => false;
		add_filter( 'woocommerce_product_related_posts_shuffle', $in_order );
		$ids      = wc_get_related_products( $product->get_id(), $limit, $product->get_upsell_ids() );
		remove_filter( 'woocommerce_product_related_posts_shuffle', $in_order );
		return $ids;
	}
}
