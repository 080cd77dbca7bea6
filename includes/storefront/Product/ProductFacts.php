<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Pricing\Prices;
use Vitrin\Settings\Settings;
use Vitrin\Variations\VariationAvailability;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WC_Product_Variable;
use WC_Product_Variation;

/**
 * What the form shows about a product or a chosen variation.
 *
 * @phpstan-type Shown array{
 *     price: string,
 *     lowestPrice: string,
 *     unitPrice: string,
 *     stock: string,
 *     sku: string,
 *     description: string,
 *     canBuy: bool,
 *     min: float,
 *     max: float|null,
 *     step: float,
 *     quantity: float,
 * }
 *
 * @internal
 */
final class ProductFacts {
	public function __construct( private readonly Settings $settings, private readonly Prices $prices ) {}

	/** @return Shown The prices, stock and description are HTML. */
	public function of( WC_Product $product ): array {
		$field        = wc_get_quantity_input_args(
			[
				'min_value'   => $product->get_min_purchase_quantity(),
				'max_value'   => $product->get_max_purchase_quantity(),
				'input_value' => $product->get_min_purchase_quantity(),
			],
			$product
		);
		$quantity     = max( (float) $field['min_value'], (float) $field['input_value'] );
		$is_fixed     = ! empty( $field['readonly'] );
		$is_variation = $product instanceof WC_Product_Variation;

		[ $price, $lowest ] = $this->prices->about(
			$product,
			fn(): array => [ $this->prices->html( $product ), $this->prices->lowest_html( $product ) ]
		);

		return [
			'price'       => $price,
			'lowestPrice' => $lowest,
			'unitPrice'   => (string) apply_filters( 'vitrin_unit_price_of', '', $product ),
			'stock'       => $this->stock( $product ),
			'sku'         => wc_product_sku_enabled() ? (string) $product->get_sku() : '',
			'description' => $is_variation ? wc_format_content( wp_kses_post( $product->get_description() ) ) : '',
			'canBuy'      => $product->is_purchasable() && $product->is_in_stock(),
			'min'         => $is_fixed ? $quantity : (float) $field['min_value'],
			'max'         => $is_fixed ? $quantity : self::positive( $field['max_value'] ),
			'step'        => self::positive( $field['step'] ) ?? 1.0,
			'quantity'    => $quantity,
		];
	}

	/**
	 * WooCommerce's own description of it, as `found_variation` hands it to plugins, with ours under `vitrin`.
	 *
	 * @return array<string, mixed>|null
	 */
	public function of_variation( WC_Product $product, int $variation_id ): ?array {
		$variation = VariationAvailability::variation( $product, $variation_id );
		if ( ! $variation || ! $product instanceof WC_Product_Variable ) {
			return null;
		}

		// Put our values in before the filter runs, so that plugins can change them as they would WooCommerce's.
		$own   = $this->of( $variation );
		$given = [];
		$seed  = static function ( array $details ) use ( $own, &$given ): array {
			$given = [
				'price_html'            => "<span class=\"price\">{$own['price']}</span>",
				'availability_html'     => $own['stock'],
				'variation_description' => $own['description'],
				'min_qty'               => $own['min'],
				'max_qty'               => $own['max'] ?? '',
				'vitrin'                => $own,
			] + $details;
			return $given;
		};
		add_filter( 'woocommerce_available_variation', $seed, PHP_INT_MIN );
		try {
			$details = $product->get_available_variation( $variation );
		} finally {
			remove_filter( 'woocommerce_available_variation', $seed, PHP_INT_MIN );
		}
		if ( ! $details || ! is_array( $details ) ) {
			return null;
		}
		$details += $given;

		$left = VariationAvailability::stock( $product, $variation, $details );
		$ours = [
			'left'    => $this->told( $left ),
			// The gallery takes the image from the variation table, unless a plugin has chosen another. -1 means an
			// image that is not in the media library.
			'imageId' => match ( true ) {
				( $given['image_id'] ?? 0 ) !== ( $details['image_id'] ?? 0 ) => (int) $details['image_id'],
			( $given['image']['src'] ?? '' ) !== ( $details['image']['src'] ?? '' ) => -1,
			default => null,
			},
		];
		$facts = $ours + $this->after_plugins( $product, $details, $left ) + $own;

		$facts['quantity'] = min( max( $facts['quantity'], $facts['min'] ), $facts['max'] ?? INF );
		return [ 'vitrin' => $facts ] + $details;
	}

	/** The stock to send to the browser: the number when it is low, and otherwise just `PLENTY`. */
	public function told( int $stock ): int {
		return $stock > $this->low_stock() ? VariationTables::PLENTY : $stock;
	}

	/** The highest stock that is shown as "Only N left". 0 in a shop that never shows quantities. */
	public function low_stock(): int {
		return 'no_amount' === get_option( 'woocommerce_stock_format' )
			? 0
			: $this->settings->number( 'low_stock_threshold' );
	}

	/**
	 * @param array<mixed> $details
	 * @return array<string, mixed> The facts that `woocommerce_available_variation` decides.
	 */
	private function after_plugins( WC_Product $product, array $details, int $left ): array {
		$is_single = 'yes' === ( $details['is_sold_individually'] ?? '' );
		$min       = $is_single ? 1.0 : max( 0.0, (float) ( $details['min_qty'] ?? 1 ) );
		$max       = $is_single ? 1.0 : self::positive( $details['max_qty'] ?? '' );
		$price     = (string) ( $details['price_html'] ?? '' );

		return [
			'price'       => '' === $price ? $this->prices->html( $product ) : $price,
			'stock'       => VariationTables::WITHHELD === $left
				? '<p class="vitrin-stock">' . esc_html__( 'Not available', 'vitrin' ) . '</p>'
				: (string) ( $details['availability_html'] ?? '' ),
			'sku'         => wc_product_sku_enabled() ? (string) ( $details['sku'] ?? '' ) : '',
			'description' => (string) ( $details['variation_description'] ?? '' ),
			'canBuy'      => ! empty( $details['is_purchasable'] )
				&& ! in_array( $left, [ 0, VariationTables::WITHHELD ], true ),
			'min'         => $min,
			'max'         => null === $max ? null : max( $min, $max ),
		] + array_filter( [ 'step' => self::positive( $details['step'] ?? '' ) ] );
	}

	private static function positive( mixed $number ): ?float {
		return is_numeric( $number ) && $number > 0 ? (float) $number : null;
	}

	public function is_low( WC_Product $product ): bool {
		$left = $product->managing_stock() && ! $product->backorders_allowed() ? $product->get_stock_quantity() : 0;

		return $left > 0 && $left <= $this->low_stock();
	}

	/** The stock text. Our wording is applied first, so that other plugins' filters can replace it. */
	public function stock( WC_Product $product ): string {
		if ( $product->is_in_stock() && ! $this->is_low( $product ) ) {
			return trim( wc_get_stock_html( $product ) );
		}
		$left = (float) $product->get_stock_quantity();
		$text = static fn(): string => $product->is_in_stock()
			/* translators: %s: a quantity. */
			? sprintf( __( 'Only %s left', 'vitrin' ), wc_format_localized_decimal( (string) $left ) )
			: __( 'Sold out', 'vitrin' );
		$mark = static fn( string $class_name ): string => "$class_name vitrin-stock";

		add_filter( 'woocommerce_get_availability_text', $text, PHP_INT_MIN );
		add_filter( 'woocommerce_get_availability_class', $mark, PHP_INT_MIN );
		try {
			return trim( wc_get_stock_html( $product ) );
		} finally {
			remove_filter( 'woocommerce_get_availability_text', $text, PHP_INT_MIN );
			remove_filter( 'woocommerce_get_availability_class', $mark, PHP_INT_MIN );
		}
	}
}
