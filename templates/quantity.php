<?php
/**
 * A quantity field, which the script replaces with its stepper. A theme overrides it by copying it to
 * `vitrin/quantity.php`.
 *
 * @version 1
 *
 * @var array{field: string, product_name: string, value: string, min: float, max: float|null, step: float} $args
 */

declare(strict_types=1);

use Vitrin\Markup\Icon;

defined( 'ABSPATH' ) || exit;

?>
<div class="vitrin-quantity-slot quantity" data-name="<?php echo esc_attr( $args['product_name'] ); ?>">
	<?php do_action( 'woocommerce_before_quantity_input_field' ); ?>
	<div class="vitrin-quantity">
		<div class="vitrin-quantity__control">
			<?php /* translators: %s: a product's name. */ ?>
			<button type="button" class="vitrin-icon-button" data-vitrin-action="product:less" aria-label="<?php echo esc_attr( sprintf( __( 'Decrease quantity of %s', 'vitrin' ), $args['product_name'] ) ); ?>"><?php Icon::render( 'minus' ); ?></button>
			<input
				type="number"
				class="vitrin-quantity__input qty"
				name="<?php echo esc_attr( $args['field'] ); ?>"
				value="<?php echo esc_attr( $args['value'] ); ?>"
				min="<?php echo esc_attr( (string) $args['min'] ); ?>"
				max="<?php echo esc_attr( (string) $args['max'] ); ?>"
				step="<?php echo esc_attr( (string) $args['step'] ); ?>"
				<?php /* translators: %s: a product's name. */ ?>
				aria-label="<?php echo esc_attr( sprintf( __( 'Quantity of %s', 'vitrin' ), $args['product_name'] ) ); ?>"
			>
			<?php /* translators: %s: a product's name. */ ?>
			<button type="button" class="vitrin-icon-button" data-vitrin-action="product:more" aria-label="<?php echo esc_attr( sprintf( __( 'Increase quantity of %s', 'vitrin' ), $args['product_name'] ) ); ?>"><?php Icon::render( 'plus' ); ?></button>
		</div>
	</div>
	<?php do_action( 'woocommerce_after_quantity_input_field' ); ?>
</div>
