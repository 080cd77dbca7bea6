<?php
declare(strict_types=1);

use Vitrin\Blocks\Attributes;
use Vitrin\Plugin;
use Vitrin\Product\Current;

defined( 'ABSPATH' ) || exit;

/** @var WP_Block $block */
$settings = new Attributes( $block->attributes );
$product  = Current::of_block( $block );
if ( ! $product ) {
	return;
}

?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<?php Plugin::instance()->galleries->render( $product, $settings ); ?>
</div>
