<?php
/**
 * A form's quantity and buttons. A theme overrides it by copying it to `vitrin/cart-buttons.php`.
 *
 * @version 1
 *
 * @var array{form: Vitrin\Product\ProductForm} $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;
use Vitrin\Markup\View;
use Vitrin\Product\ProductForm;

defined( 'ABSPATH' ) || exit;

$form        = $args['form'];
$product     = $form->product;
$facts       = $form->facts;
$kind        = $product->get_type();
$is_variable = 'variable' === $kind;
$classes     = 'vitrin-form__add vitrin-button wp-element-button single_add_to_cart_button';
if ( $is_variable && ! $form->variation_id ) {
	$classes .= ' disabled wc-variation-selection-needed';
}
?>
<div<?php echo $is_variable ? ' class="vitrin-form__cart woocommerce-variation-add-to-cart variations_button"' : ''; ?>>
	<?php do_action( 'woocommerce_before_add_to_cart_button' ); ?>

	<div class="vitrin-form__buttons">
		<?php
		if ( $is_variable || 'simple' === $kind ) {
			do_action( 'woocommerce_before_add_to_cart_quantity' );
			if (
				$form->shows( 'quantity' )
				&& ( $is_variable ? ! $product->is_sold_individually() : $facts['min'] !== $facts['max'] )
			) {
				( new View( 'quantity' ) )->render(
					[
						'field'        => 'quantity',
						'product_name' => Languages::text( $product->get_name() ),
						'value'        => $form->quantity( $facts['quantity'] ),
					] + $facts
				);
			} else {
				// Plugins read the quantity from a number field of these classes.
				printf(
					'<div hidden><div class="quantity"><input type="number" class="qty" name="quantity" value="%s" readonly></div></div>',
					esc_attr( (string) $facts['quantity'] )
				);
			}
			do_action( 'woocommerce_after_add_to_cart_quantity' );
		}
		?>
		<?php if ( 'external' === $kind ) : ?>
			<?php // A link, since a form would write the address's query anew. ?>
			<a class="<?php echo esc_attr( $classes ); ?>" href="<?php echo esc_url( $form->target ); ?>" rel="nofollow"><?php echo esc_html( ProductForm::button_text( $product ) ); ?></a>
		<?php else : ?>
			<button type="submit" class="<?php echo esc_attr( $classes ); ?>" value="<?php echo (int) $product->get_id(); ?>" data-vitrin-action="product:submit"><?php echo esc_html( ProductForm::button_text( $product ) ); ?></button>
			<?php if ( $form->shows( 'buyNow' ) ) : ?>
				<button type="submit" class="vitrin-form__buy-now vitrin-button vitrin-button--outline" name="vitrin-buy-now" value="1" data-vitrin-action="product:submit"><?php esc_html_e( 'Buy now', 'vitrin' ); ?></button>
			<?php endif; ?>
			<input type="hidden" name="vitrin-form" value="1">
			<input type="hidden" name="add-to-cart" value="<?php echo (int) $product->get_id(); ?>">
		<?php endif; ?>
	</div>

	<?php do_action( 'woocommerce_after_add_to_cart_button' ); ?>
</div>
