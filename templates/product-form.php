<?php
/**
 * The add-to-cart form, with WooCommerce's hooks in their usual order. A theme overrides it by copying it to `vitrin/product-form.php`.
 *
 * @var array{form: Vitrin\Product\Form} $args
 */

declare(strict_types=1);

use Vitrin\Markup\View;
use Vitrin\Product\Form;
use Vitrin\Product\Forms;

defined( 'ABSPATH' ) || exit;

$form        = $args['form'];
$product     = $form->product;
$facts       = $form->facts;
$kind        = $product->get_type();
$is_variable = 'variable' === $kind;
$is_external = 'external' === $kind;
$target      = $is_external ? $product->add_to_cart_url() : apply_filters( 'woocommerce_add_to_cart_form_action', $product->get_permalink() );
$fire        = static function ( string $hook, bool $when = true ): void {
	if ( $when ) {
		do_action( "woocommerce_$hook" );
	}
};

// phpcs:disable WordPress.Security.EscapeOutput -- For the facts only: they are WooCommerce's markup.
$print_fact = static fn( string $name, string $class_name ) => printf( '<div class="%s" data-shows="%s">%s</div>', $class_name, $name, $facts[ $name ] );
// phpcs:enable
?>
<div class="vitrin-buy" data-vitrin="product" data-place="<?php echo esc_attr( $form->place ); ?>">
	<script type="application/json"><?php echo wp_json_encode( $form->data, JSON_HEX_TAG | JSON_HEX_AMP ); ?></script>
	<?php
	if ( $form->shows( 'price' ) ) {
		$print_fact( 'price', 'vitrin-buy__price vitrin-price' );
	}
	if ( $form->shows( 'lowestPrice' ) && $product->is_on_sale() && ( $is_variable || $facts['lowestPrice'] ) ) {
		$print_fact( 'lowestPrice', 'vitrin-buy__lowest' );
	}
	?>

	<?php if ( ! in_array( $kind, Forms::TYPES, true ) ) : ?>
		<?php $fire( "{$kind}_add_to_cart" ); ?>
	<?php elseif ( ! $form->has_buttons() ) : ?>
		<?php ( new View( 'grouped-products' ) )->render( $args ); ?>
		<?php echo $facts['stock'] || $form->children() ? '' : '<p class="vitrin-stock">' . esc_html__( 'This product is not for sale right now.', 'vitrin' ) . '</p>'; ?>
		<?php $print_fact( 'stock', 'vitrin-buy__stock' ); ?>
	<?php else : ?>
		<?php $fire( 'before_add_to_cart_form' ); ?>
		<form
			id="<?php echo esc_attr( $form->id() ); ?>"
			class="vitrin-form cart<?php echo $is_variable ? ' variations_form' : ( 'grouped' === $kind ? ' grouped_form' : '' ); ?>"
			action="<?php echo esc_url( $target ); ?>"
			<?php echo $is_external ? 'method="get"' : 'method="post" enctype="multipart/form-data"'; ?>
			data-product_id="<?php echo (int) $product->get_id(); ?>"
			<?php echo $is_variable ? 'data-product_variations="false"' : ''; ?>
		>
			<?php $fire( 'before_variations_form', $is_variable ); ?>
			<?php if ( $is_variable ) : ?>
				<div class="vitrin-form__pickers variations">
					<?php
					foreach ( $form->pickers as $index => $picker ) {
						( new View( 'picker' ) )->render(
							[
								'picker' => $picker,
								'chosen' => $form->choice[ $picker->field ] ?? '',
								'id'     => "{$form->id()}-$index",
							]
						);
					}
					?>
					<button type="button" class="vitrin-form__clear vitrin-text-button" data-vitrin-action="product:clear" <?php echo $form->choice ? '' : 'hidden'; ?>><?php esc_html_e( 'Clear', 'vitrin' ); ?></button>
				</div>
			<?php elseif ( 'grouped' === $kind ) : ?>
				<?php ( new View( 'grouped-products' ) )->render( $args ); ?>
			<?php endif; ?>
			<?php $fire( 'after_variations_table', $is_variable ); ?>

			<div class="vitrin-form__buy<?php echo $is_variable ? ' single_variation_wrap' : ''; ?>">
				<?php $fire( 'before_single_variation', $is_variable ); ?>
				<?php $fire( 'single_variation', $is_variable ); ?>
				<div class="vitrin-form__notices"></div>
				<?php $fire( 'before_add_to_cart_button' ); ?>

				<div class="vitrin-form__buttons">
					<?php
					$has_quantity = $is_variable || 'simple' === $kind;
					$fire( 'before_add_to_cart_quantity', $has_quantity );
					if ( $has_quantity && $form->shows( 'quantity' ) && ( $is_variable ? ! $product->is_sold_individually() : $facts['min'] !== $facts['max'] ) ) {
						( new View( 'quantity' ) )->render(
							[
								'field'        => 'quantity',
								'product_name' => $product->get_name(),
								'value'        => $form->quantity( $facts['min'] ),
							] + $facts
						);
					} elseif ( $has_quantity ) {
						printf( '<input type="hidden" name="quantity" value="%s">', esc_attr( (string) $facts['min'] ) );
					}
					$fire( 'after_add_to_cart_quantity', $has_quantity );
					?>
					<button class="vitrin-form__add vitrin-button wp-element-button single_add_to_cart_button" <?php echo $is_external ? '' : 'value="' . (int) $product->get_id() . '" data-vitrin-action="product:submit"'; ?>><?php echo esc_html( Form::button_text( $product ) ); ?></button>
					<?php if ( $form->shows( 'buyNow' ) && ! $is_external ) : ?>
						<button class="vitrin-form__buy-now vitrin-button vitrin-button--outline" name="vitrin-buy-now" value="1" data-vitrin-action="product:submit"><?php esc_html_e( 'Buy now', 'vitrin' ); ?></button>
					<?php endif; ?>
				</div>

				<?php $fire( 'after_add_to_cart_button' ); ?>
				<?php // Below the buttons, since these arrive late and must not push them from under a finger. ?>
				<div class="vitrin-form__facts<?php echo $is_variable ? ' single_variation' : ''; ?>" aria-live="polite">
					<?php $print_fact( 'stock', 'vitrin-buy__stock' ); ?>
					<?php $print_fact( 'description', 'vitrin-buy__description' ); ?>
					<span class="vitrin-hidden" data-shows="announcement"></span>
				</div>
				<?php $fire( 'after_single_variation', $is_variable ); ?>
			</div>

			<?php if ( $is_external ) : ?>
				<?php wc_query_string_form_fields( $target ); ?>
			<?php else : ?>
				<input type="hidden" name="vitrin-form" value="1">
				<input type="hidden" name="add-to-cart" value="<?php echo (int) $product->get_id(); ?>">
			<?php endif; ?>
			<?php if ( $is_variable ) : ?>
				<input type="hidden" name="product_id" value="<?php echo (int) $product->get_id(); ?>">
				<input type="hidden" name="variation_id" class="variation_id" value="<?php echo (int) $form->variation_id; ?>">
			<?php endif; ?>
			<?php $fire( 'after_variations_form', $is_variable ); ?>
		</form>
		<?php $fire( 'after_add_to_cart_form' ); ?>
	<?php endif; ?>

	<?php if ( $form->shows( 'sku' ) ) : ?>
		<p class="vitrin-buy__sku"><?php esc_html_e( 'SKU', 'vitrin' ); ?> <span data-shows="sku"><?php echo esc_html( $facts['sku'] ); ?></span></p>
	<?php endif; ?>
</div>
