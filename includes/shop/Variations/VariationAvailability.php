<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use WC_Product;
use WC_Product_Variable;
use WC_Product_Variation;

/**
 * Asks other plugins whether variations can be bought. `VariationTables` knows only what is stored, and a plugin's
 * answer can differ by visitor, so these answers are never cached.
 *
 * phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters.
 *
 * @internal
 */
final class VariationAvailability {
	/** How many variations one request loads at most. */
	public const BATCH = 100;

	private const FILTERS = [
		'woocommerce_available_variation',
		'woocommerce_variation_is_active',
		'woocommerce_variation_is_visible',
		'woocommerce_variation_is_purchasable',
		'woocommerce_is_purchasable',
		'woocommerce_product_is_in_stock',
		'woocommerce_product_variation_get_price',
		'woocommerce_product_variation_get_stock_status',
		'woocommerce_product_variation_get_stock_quantity',
		'woocommerce_variable_children_args',
	];

	/** Whether a plugin may answer otherwise than the table. */
	public static function is_filtered( WC_Product $product ): bool {
		$is_plain = in_array( $product::class, [ WC_Product_Variable::class, LargeVariableProduct::class ], true );
		return ! $is_plain || array_filter( self::FILTERS, 'has_filter' );
	}

	/**
	 * Up to this many variations are checked while the page renders, as in WooCommerce. With more, the browser asks
	 * later.
	 */
	public static function page_limit( WC_Product $product ): int {
		return min( self::BATCH, (int) apply_filters( 'woocommerce_ajax_variation_threshold', 30, $product ) );
	}

	/** Null unless WooCommerce would offer it to this visitor. */
	public static function variation( WC_Product $product, int $id ): ?WC_Product_Variation {
		$variation = in_array( $id, array_map( 'intval', $product->get_children() ), true )
			? wc_get_product( $id )
			: null;
		if ( ! $variation instanceof WC_Product_Variation || 'publish' !== $variation->get_status() ) {
			return null;
		}
		$hides = apply_filters( 'woocommerce_hide_invisible_variations', true, $product->get_id(), $variation );
		return $hides && ! $variation->variation_is_visible() ? null : $variation;
	}

	/**
	 * @param array<int> $ids
	 * @return array<int, int> The stock of each variation that is offered, coded as in `VariationTables`.
	 */
	public static function stocks( WC_Product_Variable $product, array $ids ): array {
		_prime_post_caches( $ids );
		$stocks = [];
		foreach ( $ids as $id ) {
			$variation = self::variation( $product, $id );
			$details   = $variation ? $product->get_available_variation( $variation ) : null;
			if ( $variation && $details && is_array( $details ) ) {
				$stocks[ $id ] = self::stock( $product, $variation, $details );
			}
		}
		return $stocks;
	}

	/** @param array<mixed> $details After `woocommerce_available_variation`. */
	public static function stock( WC_Product $product, WC_Product_Variation $variation, array $details ): int {
		if ( empty( $details['is_in_stock'] ) ) {
			return 0;
		}
		// Where nothing is for sale, as in a catalogue, the options are still there to look at.
		$is_refused = empty( $details['is_purchasable'] ) && $product->is_purchasable();
		if ( $is_refused || empty( $details['variation_is_active'] ) || empty( $details['variation_is_visible'] ) ) {
			return VariationTables::WITHHELD;
		}
		$left = true === $variation->managing_stock() && ! $variation->backorders_allowed()
			? (int) $variation->get_stock_quantity()
			: 0;
		return $left > 0 ? $left : VariationTables::PLENTY;
	}
}
