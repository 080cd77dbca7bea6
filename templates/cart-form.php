<?php
/**
 * The form of WooCommerce's four product types, with its hooks in their usual order. A theme overrides it by copying it
 * to `vitrin/cart-form.php`.
 *
 * @version 1
 *
 * @var array{form: Vitrin\Product\ProductForm} $args
 */

declare(strict_types=1);

use Vitrin\Markup\View;
use Vitrin\Product\StandInCallbacks;

defined( 'ABSPATH' ) || exit;

$form        = $args['form'];
$product     = $form->product;
$facts       = $form->facts;
$kind        = $product->get_type();
$is_variable = 'variable' === $kind;
$unsold      = __( 'This product is not for sale right now.', 'vitrin' );

// phpcs:disable WordPress.Security.EscapeOutput -- For the facts and the link only: they are WooCommerce's and plugins' markup.
$print_fact  = static fn( string $name ) => printf(
	'<div class="vitrin-buy__%1$s %2$s" data-shows="%1$s">%3$s</div>',
	$name,
	$is_variable ? 'woocommerce-variation-' . ( 'stock' === $name ? 'availability' : $name ) : '',
	$facts[ $name ]
);
$print_clear = static fn() => print apply_filters(
	'woocommerce_reset_variations_link',
	sprintf(
		'<button type="button" class="vitrin-form__clear vitrin-text-button reset_variations" data-vitrin-action="product:clear" %s>%s</button>',
		$form->choice ? '' : 'hidden',
		esc_html_x( 'Clear', 'a link that empties the chosen options', 'vitrin' )
	)
);
// phpcs:enable
$print_buttons = static fn() => $form->has_buttons() && ( new View( 'cart-buttons' ) )->render( $args );

if ( ! $form->has_buttons() && ! $is_variable && ! $form->children() ) {
	echo $facts['stock'] ? '' : '<p class="vitrin-stock">' . esc_html( $unsold ) . '</p>';
	$print_fact( 'stock' );
	return;
}

do_action( 'woocommerce_before_add_to_cart_form' );
?>
<form
	id="<?php echo esc_attr( $form->id() ); ?>"
	class="vitrin-form cart<?php echo $is_variable ? ' variations_form' : ( 'grouped' === $kind ? ' grouped_form' : '' ); ?>"
	action="<?php echo esc_url( $form->target ); ?>"
	<?php echo 'external' === $kind ? 'method="get"' : 'method="post" enctype="multipart/form-data"'; ?>
	data-product_id="<?php echo (int) $product->get_id(); ?>"
	<?php echo $is_variable ? 'data-product_variations="false"' : ''; ?>
>
	<?php $is_variable && do_action( 'woocommerce_before_variations_form' ); ?>

	<?php if ( $is_variable && ! $form->data['rows'] ) : ?>
		<p class="vitrin-stock stock out-of-stock"><?php echo esc_html( apply_filters( 'woocommerce_out_of_stock_message', $product->is_in_stock() ? $unsold : __( 'Sold out', 'vitrin' ) ) ); ?></p>
	<?php else : ?>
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
					do_action( 'vitrin_after_picker', $picker, $form );
				}
				$print_clear();
				?>
			</div>
			<?php do_action( 'woocommerce_after_variations_table' ); ?>
		<?php elseif ( 'grouped' === $kind ) : ?>
			<?php ( new View( 'grouped-products' ) )->render( $args ); ?>
		<?php endif; ?>

		<div class="vitrin-form__buy<?php echo $is_variable ? ' single_variation_wrap' : ''; ?>">
			<?php $is_variable && do_action( 'woocommerce_before_single_variation' ); ?>
			<div class="vitrin-form__notices"></div>
			<?php
			if ( $is_variable ) {
				StandInCallbacks::fire(
					'woocommerce_single_variation',
					[
						'woocommerce_single_variation' => '__return_null',
						'woocommerce_single_variation_add_to_cart_button' => $print_buttons,
					]
				);
			} else {
				$print_buttons();
			}
			?>
			<?php // Below the buttons, since these arrive late and must not push them from under a finger. ?>
			<div class="vitrin-form__facts<?php echo $is_variable ? ' woocommerce-variation single_variation' : ''; ?>" aria-live="polite">
				<?php $print_fact( 'stock' ); ?>
				<?php $print_fact( 'description' ); ?>
				<span class="vitrin-hidden" data-shows="announcement"></span>
			</div>
			<?php if ( $is_variable ) : ?>
				<input type="hidden" name="product_id" value="<?php echo (int) $product->get_id(); ?>">
				<input type="hidden" name="variation_id" class="variation_id" value="<?php echo (int) $form->variation_id; ?>">
				<?php do_action( 'woocommerce_after_single_variation' ); ?>
			<?php endif; ?>
		</div>
	<?php endif; ?>

	<?php $is_variable && do_action( 'woocommerce_after_variations_form' ); ?>
</form>
<?php
do_action( 'woocommerce_after_add_to_cart_form' );
