<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                $block
 * @var Vitrin\Wishlist\Buttons $buttons
 */
$product = Vitrin\Access\CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

$buttons->offer();
printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
Vitrin\Wishlist\Buttons::render(
	$product,
	'vitrin-save',
	( new Vitrin\Blocks\BlockAttributes( $block->attributes ) )->flag( 'showLabel', true )
);
echo '</div>';
