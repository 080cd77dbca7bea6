<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Plugin;

defined( 'ABSPATH' ) || exit;

/** @var WP_Block $block */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<?php Plugin::instance()->galleries->render( $product, $settings ); ?>
</div>
