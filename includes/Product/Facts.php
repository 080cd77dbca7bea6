<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Pricing\Prices;
use Vitrin\Settings\Settings;
use WC_Product;
use WC_Product_Variable;
use WC_Product_Variation;

/**
 * What the form shows about a product or a chosen variation.
 *
 * @phpstan-type Shown array{price: string, lowestPrice: string, stock: string, sku: string, description: string, canBuy: bool, min: float, max: float|null, step: float}
 */
final class Facts {
	public function __construct( private readonly Settings $settings, private readonly Prices $prices ) {}

	/** @return Shown The prices, stock and description are HTML. */
	public function of( WC_Product $product ): array {
		$quantity     = wc_get_quantity_input_args(
			[
				'min_value' => $product->get_min_purchase_quantity(),
				'max_value' => $product->get_max_purchase_quantity(),
			],
			$product
		);
		$is_variation = $product instanceof WC_Product_Variation;

		return [
			'price'       => $this->prices->html( $product ),
			'lowestPrice' => $this->prices->lowest_html( $product ),
			'stock'       => $this->stock( $product ),
			'sku'         => wc_product_sku_enabled() ? (string) $product->get_sku() : '',
			'description' => $is_variation ? wc_format_content( wp_kses_post( $product->get_description() ) ) : '',
			'canBuy'      => $product->is_purchasable() && $product->is_in_stock() && ( ! $is_variation || $product->variation_is_active() ),
			'min'         => (float) $quantity['min_value'],
			'max'         => (float) $quantity['max_value'] > 0 ? (float) $quantity['max_value'] : null,
			'step'        => (float) $quantity['step'] > 0 ? (float) $quantity['step'] : 1.0,
		];
	}

	/** @return array<string, mixed>|null WooCommerce's own description of it, as `found_variation` hands it to plugins, with ours under `vitrin`. */
	public function of_variation( WC_Product $product, int $variation_id ): ?array {
		$variation = $variation_id ? wc_get_product( $variation_id ) : null;
		if ( ! $product instanceof WC_Product_Variable || ! $variation instanceof WC_Product_Variation || $variation->get_parent_id() !== $product->get_id() || 'publish' !== $variation->get_status() ) {
			return null;
		}
		$details = $product->get_available_variation( $variation );
		return is_array( $details ) ? [ 'vitrin' => $this->of( $variation ) ] + $details : null;
	}

	/** Up to this many are called "only so many left". A shop that never shows quantities has none. */
	public function low_stock(): int {
		return 'no_amount' === get_option( 'woocommerce_stock_format' ) ? 0 : $this->settings->number( 'low_stock_threshold' );
	}

	private function stock( WC_Product $product ): string {
		$left = $product->managing_stock() && ! $product->backorders_allowed() ? (float) $product->get_stock_quantity() : 0;
		if ( $product->is_in_stock() && ( $left <= 0 || $left > $this->low_stock() ) ) {
			return trim( wc_get_stock_html( $product ) );
		}
		$text = $product->is_in_stock()
			/* translators: %s: a quantity. */
			? sprintf( __( 'Only %s left', 'vitrin' ), wc_format_localized_decimal( (string) $left ) )
			: __( 'Sold out', 'vitrin' );
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter, where back-in-stock plugins work.
		return (string) apply_filters( 'woocommerce_get_stock_html', sprintf( '<p class="vitrin-stock">%s</p>', esc_html( $text ) ), $product );
	}
}
