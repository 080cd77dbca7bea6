<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Product\ProductForm;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                           $block
 * @var Vitrin\Product\ProductFormRenderer $forms
 * @var Vitrin\Pricing\Prices              $prices
 */
$product = CurrentProduct::of_block( $block );
if ( ! $product?->is_on_sale() ) {
	return;
}
$variation = is_single( $product->get_id() ) ? wc_get_product( $forms->first_variation( $product ) ) : null;
$html      = $prices->lowest_html( $variation && $variation->is_type( 'variation' ) ? $variation : $product );

// A variable product keeps the empty line, for the variation that is chosen later.
if ( '' !== $html || $product->is_type( 'variable' ) ) {
	printf(
		'<div %s data-form="%s"><div data-shows="lowestPrice">%s</div></div>',
		wp_kses_data( get_block_wrapper_attributes() ),
		esc_attr( ProductForm::id_for( $product, 'page' ) ),
		$html // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by Prices.
	);
}
