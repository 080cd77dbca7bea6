<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                $block
 * @var Vitrin\Wishlist\Buttons $buttons
 */
$url = ( new Vitrin\Blocks\BlockAttributes( $block->attributes ) )->text( 'url' );

$buttons->offer();

// The count is personal, so it arrives in the browser.
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<a class="vitrin-icon-button vitrin-wishlist-link" href="<?php echo esc_url( '' === $url ? Vitrin\Wishlist\WishlistPlaces::url() : $url ); ?>" data-vitrin="wishlist">
		<?php Vitrin\Markup\Icon::render( 'heart' ); ?>
		<span class="vitrin-hidden"><?php esc_html_e( 'Wishlist', 'vitrin' ); ?></span>
		<span class="vitrin-wishlist-link__count"></span>
	</a>
</div>
