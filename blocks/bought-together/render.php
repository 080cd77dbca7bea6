<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                            $block
 * @var Vitrin\BoughtTogether\OfferRenderer $offers
 */
$product = CurrentProduct::of_block( $block );
if ( $product ) {
	$offers->render( $product, new BlockAttributes( $block->attributes ) );
}
