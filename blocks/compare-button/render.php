<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                      $block
 * @var Vitrin\Compare\CompareButtons $buttons
 */
$product = Vitrin\Access\CurrentProduct::of_block( $block );
// The comparison leaves out a product that is hidden from the shop.
if ( ! $product || 'hidden' === $product->get_catalog_visibility() ) {
	return;
}

printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
$buttons->render( $product, ( new Vitrin\Blocks\BlockAttributes( $block->attributes ) )->flag( 'showLabel', true ) );
echo '</div>';
