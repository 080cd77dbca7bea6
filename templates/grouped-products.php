<?php
/**
 * The rows of a grouped product. A theme overrides it by copying it to `vitrin/grouped-products.php`.
 *
 * @var array{form: Vitrin\Product\Form} $args
 */

declare(strict_types=1);

use Vitrin\Markup\View;
use Vitrin\Plugin;
use Vitrin\Product\Form;

defined( 'ABSPATH' ) || exit;

$children = $args['form']->children();
if ( ! $children ) {
	return;
}
?>
<ul class="vitrin-group" role="list">
	<?php foreach ( $children as $child ) : ?>
		<?php $facts = Plugin::instance()->facts->of( $child ); ?>
		<li class="vitrin-group__row">
			<div>
				<a href="<?php echo esc_url( $child->get_permalink() ); ?>"><?php echo esc_html( $child->get_name() ); ?></a>
				<div class="vitrin-price"><?php echo $facts['price'] . $facts['stock']; // phpcs:ignore WordPress.Security.EscapeOutput -- WooCommerce's markup. ?></div>
			</div>
			<?php
			if ( Form::is_plain( $child ) ) {
				do_action( 'woocommerce_grouped_product_list_before_quantity', $child );
				( new View( 'quantity' ) )->render(
					[
						'field'        => "quantity[{$child->get_id()}]",
						'product_name' => $child->get_name(),
						'value'        => '0',
						'min'          => 0.0,
					] + $facts
				);
				do_action( 'woocommerce_grouped_product_list_after_quantity', $child );
			}
			?>
		</li>
	<?php endforeach; ?>
</ul>
