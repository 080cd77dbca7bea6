<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Assets\FeatureLoader $loader
 * @var Vitrin\Pricing\Prices       $prices
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
$removed  = $product ? Vitrin\Product\ProductSummary::removed( $product ) : [];
if ( ! $product || array_intersect( [ 'form', 'button' ], $removed ) ) {
	return;
}

$position  = $settings->choice( 'position', [ 'bottom', 'top' ] );
$form_id   = Vitrin\Product\ProductForm::id_for( $product, 'page' );
$is_priced = ! array_intersect( [ 'price', 'bar-price' ], $removed );
// A group's bar shows a range, and strikes nothing.
$prior = $is_priced && ! $product->is_type( 'grouped' ) ? $prices->required_prior( $product ) : null;
$loader->need( 'product' );

// It stays hidden unless the script finds that form on the page.
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => "vitrin-dock vitrin-dock--$position" ] ) ); ?>>
	<div class="vitrin-bar" data-position="<?php echo esc_attr( $position ); ?>" data-vitrin="product" data-form="<?php echo esc_attr( $form_id ); ?>">
		<?php
		if ( $settings->flag( 'showImage', true ) ) {
			echo wp_get_attachment_image(
				(int) $product->get_image_id(),
				'woocommerce_gallery_thumbnail',
				false,
				[
					'alt'     => '',
					'loading' => 'lazy',
				]
			);
		}
		?>
		<div class="vitrin-bar__text">
			<div class="vitrin-bar__name"><?php echo esc_html( $product->get_name() ); ?> <span data-shows="options"></span></div>
			<?php if ( $is_priced ) : ?>
				<div class="vitrin-price" data-shows="price"><?php echo $prices->html( $product ); // phpcs:ignore WordPress.Security.EscapeOutput -- WooCommerce's price markup. ?></div>
			<?php endif; ?>
		</div>
		<?php if ( $product->is_type( 'external' ) ) : ?>
			<a class="vitrin-form__add vitrin-button wp-element-button" href="<?php echo esc_url( $product->add_to_cart_url() ); ?>" rel="nofollow"><?php echo esc_html( Vitrin\Product\ProductForm::button_text( $product ) ); ?></a>
		<?php else : ?>
			<button class="vitrin-form__add vitrin-button wp-element-button" form="<?php echo esc_attr( $form_id ); ?>" data-vitrin-action="product:submit"><?php echo esc_html( Vitrin\Product\ProductForm::button_text( $product ) ); ?></button>
		<?php endif; ?>
		<?php if ( $prior ) : ?>
			<div class="vitrin-bar__lowest" data-shows="lowestPrice"><?php echo $prior->sentence_html(); // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by PriorPrice. ?></div>
		<?php endif; ?>
	</div>
</div>
