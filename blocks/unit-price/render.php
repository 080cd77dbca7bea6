<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Product\PageBlocks;
use Vitrin\Product\ProductForm;
use Vitrin\UnitPrices\UnitPricePlaces;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                            $block
 * @var Vitrin\UnitPrices\UnitPriceText     $text
 * @var Vitrin\Product\ProductFormRenderer  $forms
 * @var Vitrin\CardBlocks\PartBlockRenderer $part_blocks
 */
if ( $part_blocks->is_on_card( $block ) ) {
	$part_blocks->render( $block );
	return;
}
$product = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}
$has_form  = is_single( $product->get_id() ) || PageBlocks::has( 'vitrin/add-to-cart', $product );
$is_held   = $has_form && UnitPricePlaces::holds_line( $product );
$variation = $is_held ? wc_get_product( $forms->first_variation( $product ) ) : null;
$html      = $text->of( $variation && $variation->is_type( 'variation' ) ? $variation : $product );

if ( ( '' !== $html || $is_held ) && ! ( $has_form && UnitPricePlaces::is_taken( $product, 'page' ) ) ) {
	printf(
		'<div %s data-form="%s"><div data-shows="unitPrice">%s</div></div>',
		wp_kses_data( get_block_wrapper_attributes() ),
		esc_attr( ProductForm::id_for( $product, 'page' ) ),
		$html // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by UnitPriceText.
	);
}
