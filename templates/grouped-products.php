<?php
/**
 * The rows of a grouped product. A theme overrides it by copying it to `vitrin/grouped-products.php`.
 *
 * @version 2
 *
 * @var array{form: Vitrin\Product\ProductForm} $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;
use Vitrin\Markup\View;
use Vitrin\Product\ProductForm;

defined( 'ABSPATH' ) || exit;

$form     = $args['form'];
$children = $form->children();
if ( ! $children ) {
	return;
}

$name_of = static fn( WC_Product $child ): string => $child->is_visible()
	? sprintf(
		'<a href="%s">%s</a>',
		esc_url( apply_filters( 'woocommerce_grouped_product_list_link', $child->get_permalink(), $child->get_id() ) ),
		esc_html( $child->get_name() )
	)
	: esc_html( $child->get_name() );

// A child that a quantity alone cannot buy has the link that it would have in a list.
$control_of = static function ( WC_Product $child, array $facts ) use ( $form ): string {
	if ( ! ProductForm::is_plain( $child ) ) {
		return ProductForm::link_to_buy( $child );
	}
	ob_start();
	do_action( 'woocommerce_before_add_to_cart_quantity' );
	( new View( 'quantity' ) )->render(
		[
			'field'        => "quantity[{$child->get_id()}]",
			'product_name' => Languages::text( $child->get_name() ),
			'value'        => $form->quantity( 0, $child->get_id() ),
			'min'          => max( 0.0, (float) apply_filters( 'woocommerce_quantity_input_min', 0, $child ) ),
		] + $facts
	);
	do_action( 'woocommerce_after_add_to_cart_quantity' );
	return (string) ob_get_clean();
};

$columns = array_filter(
	(array) apply_filters( 'woocommerce_grouped_product_columns', [ 'label', 'price', 'quantity' ], $form->product ),
	'is_string'
);

do_action( 'woocommerce_grouped_product_list_before', $columns, false, $form->product );
?>
<ul class="vitrin-group woocommerce-grouped-product-list" role="list">
	<?php foreach ( $children as $child ) : ?>
		<?php $facts = $form->facts_of( $child ); ?>
		<li class="vitrin-group__row woocommerce-grouped-product-list-item" data-child="<?php echo (int) $child->get_id(); ?>">
			<?php
			foreach ( $columns as $column ) {
				do_action( "woocommerce_grouped_product_list_before_$column", $child );
				$cell = match ( $column ) {
					'label' => $name_of( $child ),
					'price' => "<div class=\"vitrin-price\">{$facts['price']}</div><div data-shows=\"childStock\">{$facts['stock']}</div>",
					'quantity' => $control_of( $child, $facts ),
					default => '',
				};
				printf(
					'<div class="vitrin-group__%1$s woocommerce-grouped-product-list-item__%1$s">%2$s</div>',
					esc_attr( $column ),
					// phpcs:ignore WordPress.Security.EscapeOutput -- WooCommerce's and plugins' markup.
					apply_filters( "woocommerce_grouped_product_list_column_$column", $cell, $child )
				);
				do_action( "woocommerce_grouped_product_list_after_$column", $child );
			}
			?>
		</li>
	<?php endforeach; ?>
</ul>
<?php
do_action( 'woocommerce_grouped_product_list_after', $columns, $form->has_buttons(), $form->product );
