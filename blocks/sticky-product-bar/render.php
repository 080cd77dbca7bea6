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

$position = $settings->choice( 'position', [ 'bottom', 'top' ] );
$form_id  = Vitrin\Product\Form::id_for( $product, 'page' );
Plugin::instance()->loader->need( 'product' );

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
			<div class="vitrin-price" data-shows="price"><?php echo Plugin::instance()->prices->html( $product ); // phpcs:ignore WordPress.Security.EscapeOutput -- WooCommerce's price markup. ?></div>
		</div>
		<button class="vitrin-form__add vitrin-button wp-element-button" form="<?php echo esc_attr( $form_id ); ?>" data-vitrin-action="product:submit"><?php echo esc_html( Vitrin\Product\Form::button_text( $product ) ); ?></button>
	</div>
</div>
