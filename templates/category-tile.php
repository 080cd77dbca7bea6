<?php
/**
 * A category tile. A theme overrides it by copying it to `vitrin/category-tile.php`.
 *
 * @version 1
 *
 * @var array{term: WP_Term, image_id: int, sizes: string, show_count: bool} $args
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$category = $args['term'];
$url      = get_term_link( $category );
$image    = [
	'class' => 'vitrin-tile__image',
	'sizes' => $args['sizes'],
	'alt'   => '',
];
$count    = '<span class="vitrin-tile__count">' . esc_html(
	/* translators: %s: a number of products. */
	sprintf( _n( '%s product', '%s products', $category->count, 'vitrin' ), number_format_i18n( $category->count ) )
) . '</span>';
?>
<li class="<?php echo esc_attr( implode( ' ', array_unique( [ 'vitrin-tile', ...(array) apply_filters( 'product_cat_class', [], '', $category ) ] ) ) ); ?>">
	<?php do_action( 'woocommerce_before_subcategory', $category ); ?>
	<a href="<?php echo esc_url( is_string( $url ) ? $url : '' ); ?>">
		<?php do_action( 'woocommerce_before_subcategory_title', $category ); ?>
		<span class="vitrin-tile__picture"><?php echo $args['image_id'] ? wp_get_attachment_image( $args['image_id'], 'woocommerce_single', false, $image ) : ''; ?></span>
		<span class="vitrin-tile__text">
			<span class="vitrin-tile__name"><?php echo esc_html( $category->name ); ?></span>
			<?php
			if ( $args['show_count'] ) {
				echo wp_kses_post( (string) apply_filters( 'woocommerce_subcategory_count_html', $count, $category ) );
			}
			do_action( 'woocommerce_shop_loop_subcategory_title', $category );
			do_action( 'woocommerce_after_subcategory_title', $category );
			?>
		</span>
	</a>
	<?php do_action( 'woocommerce_after_subcategory', $category ); ?>
</li>
