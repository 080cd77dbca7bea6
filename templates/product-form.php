<?php
/**
 * A product's price and form, among what other plugins add to its summary. A theme overrides it by copying it to
 * `vitrin/product-form.php`.
 *
 * @version 2
 *
 * @var array{form: Vitrin\Product\ProductForm} $args
 */

declare(strict_types=1);

use Vitrin\Markup\View;

defined( 'ABSPATH' ) || exit;

$form    = $args['form'];
$product = $form->product;
$facts   = $form->facts;

// phpcs:disable WordPress.Security.EscapeOutput -- For the facts only: they are WooCommerce's markup.
$print_price = static function () use ( $form, $product, $facts ): void {
	if ( $form->shows( 'price' ) ) {
		printf(
			'<%1$s class="vitrin-buy__price vitrin-price %2$s" data-shows="price">%3$s</%1$s>',
			// Plugins look for `p.price`, but a paragraph cannot hold every plugin's markup.
			preg_match( '/<(div|p|ul|table)\b/i', $facts['price'] ) ? 'div' : 'p',
			esc_attr( (string) apply_filters( 'woocommerce_product_price_class', 'price' ) ),
			$facts['price']
		);
		do_action( 'vitrin_form_after_price', $form );
	}
	if (
		$form->shows( 'lowestPrice' )
		&& $product->is_on_sale()
		&& ( $product->is_type( 'variable' ) || $facts['lowestPrice'] )
	) {
		printf( '<div class="vitrin-buy__lowest" data-shows="lowestPrice">%s</div>', $facts['lowestPrice'] );
	}
};
// phpcs:enable
?>
<div class="vitrin-buy" data-vitrin="product" data-place="<?php echo esc_attr( $form->place ); ?>">
	<script type="application/json"><?php echo wp_json_encode( $form->data, JSON_HEX_TAG | JSON_HEX_AMP ); ?></script>
	<?php $form->render_summary( $print_price, static fn() => ( new View( 'cart-form' ) )->render( $args ) ); ?>

	<?php if ( $form->shows( 'sku' ) ) : ?>
		<p class="vitrin-buy__sku sku_wrapper"><?php esc_html_e( 'SKU', 'vitrin' ); ?> <span class="sku" data-shows="sku"><?php echo esc_html( $facts['sku'] ); ?></span></p>
	<?php endif; ?>
</div>
