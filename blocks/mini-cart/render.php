<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var array<string, mixed> $attributes
 * @var Vitrin\Cart\MiniCart $mini_cart
 */
$settings    = new Vitrin\Blocks\BlockAttributes( $attributes );
$opens_panel = $mini_cart->add_button();

// The count and total are personal, so they are left empty here and arrive in the browser.
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?> data-vitrin="cart">
	<a class="vitrin-mini-cart no-prefetch" href="<?php echo esc_url( wc_get_cart_url() ); ?>"<?php echo $opens_panel ? ' data-vitrin-action="cart:open" aria-haspopup="dialog"' : ''; ?>>
		<span class="vitrin-mini-cart__label vitrin-hidden"><?php esc_html_e( 'Cart', 'vitrin' ); ?></span>
		<?php if ( $settings->flag( 'showTotal', true ) ) : ?>
			<span class="vitrin-mini-cart__total"></span>
		<?php endif; ?>
		<span class="vitrin-mini-cart__icon" aria-hidden="true">
			<?php Vitrin\Markup\Icon::render( $settings->choice( 'icon', [ 'bag', 'basket', 'cart' ] ) ); ?>
			<span class="vitrin-mini-cart__count"></span>
		</span>
	</a>
</div>
