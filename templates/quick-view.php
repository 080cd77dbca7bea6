<?php
/**
 * The inside of the quick view. A theme overrides it by copying it to `vitrin/quick-view.php`.
 *
 * @version 1
 *
 * @var array{product: WC_Product, gallery: callable(): void, form: callable(): void} $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$product = $args['product'];
?>
<div class="vitrin-quick-view product">
	<div class="vitrin-quick-view__gallery"><?php $args['gallery'](); ?></div>
	<div class="vitrin-quick-view__summary">
		<h2 class="vitrin-quick-view__title"><?php echo esc_html( $product->get_title() ); ?></h2>
		<?php $args['form'](); ?>
		<div class="vitrin-quick-view__description"><?php echo wp_kses_post( apply_filters( 'woocommerce_short_description', $product->get_short_description() ) ); ?></div>
		<?php do_action( 'vitrin_quick_view_summary', $product ); ?>
		<a class="vitrin-quick-view__link" href="<?php echo esc_url( $product->get_permalink() ); ?>"><?php esc_html_e( 'View full details', 'vitrin' ); ?></a>
	</div>
</div>
