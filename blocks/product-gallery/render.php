<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                       $block
 * @var Vitrin\Product\GalleryRenderer $galleries
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<?php $galleries->render( $product, $settings ); ?>
</div>
