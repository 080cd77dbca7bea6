<?php
/**
 * A product card. A theme overrides it by copying it to `vitrin/card.php`.
 *
 * @version 1
 *
 * @var array{card: Vitrin\Catalog\Card<Vitrin\Swatches\AttributePicker>} $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;

defined( 'ABSPATH' ) || exit;

$card    = $args['card'];
$product = $card->product;
$options = $card->options;
$rating  = $card->rating_html();
$lowest  = $card->lowest_price_html();
?>
<li class="<?php echo esc_attr( $card->classes() ); ?>" data-product-id="<?php echo (int) $product->get_id(); ?>">
	<?php do_action( 'woocommerce_before_shop_loop_item' ); ?>

	<?php if ( $options->shows( 'image' ) ) : ?>
		<div class="vitrin-card__media">
			<?php // Beside a title this link only repeats it, so keyboards and screen readers skip it. ?>
			<a class="vitrin-card__picture" href="<?php echo esc_url( $card->url ); ?>" <?php echo $options->shows( 'title' ) ? 'tabindex="-1" aria-hidden="true"' : 'aria-label="' . esc_attr( Languages::text( $card->name ) ) . '"'; ?>>
				<?php echo $card->images_html(); // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress's image markup. ?>
			</a>
			<?php do_action( 'vitrin_card_media', $product, $card ); ?>
		</div>
	<?php endif; ?>

	<div class="vitrin-card__body">
		<?php do_action( 'woocommerce_before_shop_loop_item_title' ); ?>

		<?php if ( $options->shows( 'title' ) ) : ?>
			<h<?php echo (int) $options->heading_level; ?> class="vitrin-card__title"><a href="<?php echo esc_url( $card->url ); ?>"><?php echo esc_html( $card->name ); ?></a></h<?php echo (int) $options->heading_level; ?>>
		<?php endif; ?>

		<?php do_action( 'woocommerce_shop_loop_item_title' ); ?>

		<?php if ( $options->shows( 'price' ) ) : ?>
			<div class="vitrin-card__price"><?php echo $card->price_html(); // phpcs:ignore WordPress.Security.EscapeOutput -- WooCommerce's price markup. ?></div>
			<?php if ( '' !== $lowest ) : ?>
				<div class="vitrin-card__lowest"><?php echo $lowest; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by Prices. ?></div>
			<?php endif; ?>
		<?php endif; ?>

		<?php do_action( 'vitrin_card_after_price', $product, $card ); ?>

		<?php
		if ( count( $card->picker->swatches ?? [] ) > 1 ) {
			( new Vitrin\Markup\View( 'card-swatches' ) )->render( $args );
		}
		?>

		<?php if ( '' !== $rating ) : ?>
			<div class="vitrin-card__rating"><?php echo $rating; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by Card. ?></div>
		<?php endif; ?>

		<?php
		do_action( 'woocommerce_after_shop_loop_item_title' );
		[ $above_button, $below_button ] = $card->around_button();
		echo $above_button; // phpcs:ignore WordPress.Security.EscapeOutput -- Other plugins' markup.
		?>
	</div>

	<?php if ( $card->badges ) : ?>
		<div class="vitrin-card__badges">
			<?php foreach ( $card->badges as $modifier => $text ) : ?>
				<span class="vitrin-badge vitrin-badge--<?php echo esc_attr( $modifier ); ?>"><?php echo esc_html( $text ); ?></span>
			<?php endforeach; ?>
		</div>
	<?php endif; ?>

	<?php
	if ( $options->shows( 'quickView' ) && $options->shows( 'image' ) ) {
		Vitrin\Product\QuickView::render_link( $product, $card->url, 'vitrin-card__quick-view' );
	}
	if ( $options->shows( 'wishlist' ) && $options->shows( 'image' ) ) {
		Vitrin\Wishlist\Buttons::render( $product, 'vitrin-card__save' );
	}
	?>

	<?php if ( $options->shows( 'button' ) ) : ?>
		<div class="vitrin-card__action"><?php echo $card->button_html(); // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by CardButton. ?></div>
	<?php endif; ?>

	<?php echo $below_button; // phpcs:ignore WordPress.Security.EscapeOutput -- Other plugins' markup. ?>
	<?php do_action( 'vitrin_card_end', $product, $card ); ?>
</li>
