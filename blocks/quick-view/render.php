<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Product\QuickView;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block  $block
 * @var QuickView $quick_view
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

$quick_view->offer();
$label = $settings->text( 'label' );

printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
QuickView::render_button( $product, $product->get_permalink(), '' !== $label ? $label : __( 'Quick view', 'vitrin' ) );
echo '</div>';
