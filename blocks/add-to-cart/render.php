<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                           $block
 * @var Vitrin\Product\ProductFormRenderer $forms
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

$parts = array_filter(
	[ 'price', 'quantity', 'lowestPrice', 'buyNow', 'sku' ],
	static fn( string $part ): bool => $settings->flag( 'show' . ucfirst( $part ), 'lowestPrice' !== $part )
);

// Plugins' scripts look for `.product` around a form. The product's own page has one.
$wrapper = is_single( $product->get_id() ) ? [] : [ 'class' => 'product' ];
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( $wrapper ) ); ?>>
	<?php $forms->render( $product, 'page', array_values( $parts ) ); ?>
</div>
