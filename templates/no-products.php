<?php
/**
 * An archive with nothing to list. A theme overrides it by copying it to `vitrin/no-products.php`.
 *
 * @version 1
 *
 * @var array{listing: Vitrin\Archive\Listing} $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$listing     = $args['listing'];
$is_filtered = $listing->choices->count() > 0;
$widened     = $is_filtered || is_search() ? $listing->widened() : null;
$is_category = 'product_cat' === $listing->subject?->taxonomy;
?>
<div class="vitrin-empty woocommerce-no-products-found">
	<?php if ( $is_filtered ) : ?>
		<p class="vitrin-empty__title"><?php esc_html_e( 'No products match these filters', 'vitrin' ); ?></p>
		<p><?php esc_html_e( 'Take one away, or start over.', 'vitrin' ); ?></p>
		<a class="vitrin-button wp-element-button" href="<?php echo esc_url( $listing->unfiltered()->url() ); ?>" data-vitrin-action="browse:follow"><?php esc_html_e( 'Clear all filters', 'vitrin' ); ?></a>
	<?php else : ?>
		<p class="vitrin-empty__title"><?php esc_html_e( 'No products found', 'vitrin' ); ?></p>
		<?php if ( is_search() ) : ?>
			<p><?php esc_html_e( 'Try fewer or more general words.', 'vitrin' ); ?></p>
		<?php endif; ?>
		<?php if ( ! $widened && ( is_search() || $listing->subject ) ) : ?>
			<a class="vitrin-button wp-element-button" href="<?php echo esc_url( wc_get_page_permalink( 'shop' ) ); ?>"><?php esc_html_e( 'See all products', 'vitrin' ); ?></a>
		<?php endif; ?>
	<?php endif; ?>
	<?php if ( $widened ) : ?>
		<a class="<?php echo $is_filtered ? 'vitrin-text-button' : 'vitrin-button wp-element-button'; ?>" rel="nofollow" href="<?php echo esc_url( $widened->url() ); ?>"><?php echo esc_html( $is_category ? __( 'Search all categories', 'vitrin' ) : __( 'Search the whole shop', 'vitrin' ) ); ?></a>
	<?php endif; ?>
	<?php if ( $widened && ! $is_filtered ) : ?>
		<a class="vitrin-text-button" href="<?php echo esc_url( wc_get_page_permalink( 'shop' ) ); ?>"><?php esc_html_e( 'See all products', 'vitrin' ); ?></a>
	<?php endif; ?>
	<?php do_action( 'woocommerce_no_products_found' ); ?>
</div>
