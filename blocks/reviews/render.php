<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                       $block
 * @var Vitrin\Reviews\ReviewsRenderer $reviews
 */
$product = CurrentProduct::of_block( $block );
if ( $product ) {
	$reviews->render( $product, new BlockAttributes( $block->attributes ) );
}
