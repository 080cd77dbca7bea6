<?php
/**
 * A picture of a checkout, for the welcome screen's preview.
 *
 * @version 1
 *
 * @var array{products: list<WC_Product>} $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<div class="vitrin-sample-checkout alignwide">
	<div>
		<p><?php esc_html_e( 'A sample. Your own checkout, with its fields and ways to pay, takes this place.', 'vitrin' ); ?></p>
		<?php foreach ( [ __( 'Email address', 'vitrin' ), __( 'Name', 'vitrin' ), _x( 'Address', 'a postal address', 'vitrin' ), __( 'City', 'vitrin' ) ] as $label ) : ?>
			<span class="vitrin-input"><?php echo esc_html( $label ); ?></span>
		<?php endforeach; ?>
		<span class="vitrin-button wp-element-button"><?php esc_html_e( 'Place order', 'vitrin' ); ?></span>
	</div>
	<div>
		<?php foreach ( $args['products'] as $product ) : ?>
			<div class="vitrin-sample-checkout__line">
				<?php echo wp_kses_post( $product->get_image( 'woocommerce_gallery_thumbnail' ) ); ?>
				<span><?php echo esc_html( $product->get_title() ); ?></span>
				<span><?php echo wp_kses_post( wc_price( wc_get_price_to_display( $product ) ) ); ?></span>
			</div>
		<?php endforeach; ?>
	</div>
</div>
