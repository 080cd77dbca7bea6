<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                 $block
 * @var Vitrin\Product\QuickView $quick_view
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

$quick_view->offer();
$label = $settings->text( 'label' );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<a class="vitrin-button vitrin-button--outline no-prefetch" href="<?php echo esc_url( $product->get_permalink() ); ?>" data-vitrin-action="quick-view:open" data-product="<?php echo (int) $product->get_id(); ?>" aria-haspopup="dialog">
		<?php echo esc_html( '' !== $label ? $label : __( 'Quick view', 'vitrin' ) ); ?><span class="vitrin-hidden">: <bdi><?php echo esc_html( $product->get_name() ); ?></bdi></span>
	</a>
</div>
