<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                     $block
 * @var Vitrin\StockAlerts\AlertForm $form
 * @var Vitrin\Assets\FeatureLoader  $loader
 */
$product = CurrentProduct::of_block( $block );
if ( ! $product || ! $form->is_shown( $product ) ) {
	return;
}
$loader->need( 'stock-alert' );

$settings = new BlockAttributes( $block->attributes );
$texts    = [
	'heading' => $settings->text( 'heading' ),
	'button'  => $settings->text( 'buttonText' ),
];
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<?php $form->render( $product, $form->first_choice( $product ), $texts ); ?>
</div>
