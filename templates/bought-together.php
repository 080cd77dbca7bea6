<?php
/**
 * Products that can be added in one press. A theme overrides it by copying it to `vitrin/bought-together.php`.
 * The script replaces what is inside each `data-part`.
 *
 * @version 1
 *
 * @var array{
 *     product: WC_Product,
 *     offer: Vitrin\BoughtTogether\Offer,
 *     heading: string,
 *     level: int,
 *     id: string,
 *     follows: string,
 * } $args `follows` is the ID of the page's form, if its product is among the items.
 */

declare(strict_types=1);

use Vitrin\BoughtTogether\OfferPost;
use Vitrin\BoughtTogether\Wish;
use Vitrin\Markup\Html;

defined( 'ABSPATH' ) || exit;

$summary = $args['offer']->summary();

printf(
	'<h%1$d class="vitrin-together__heading" id="%2$s">%3$s</h%1$d>',
	(int) $args['level'],
	esc_attr( $args['id'] ),
	esc_html( $args['heading'] )
);
?>
<?php // Without `autocomplete`, a browser would restore the ticks on Back but not their total. ?>
<form class="vitrin-together" method="post" action="<?php echo esc_url( $args['product']->get_permalink() ); ?>" autocomplete="off" data-vitrin="bought-together" data-vitrin-when="intent">
	<?php if ( $args['follows'] ) : ?>
		<span class="vitrin-together__marker" hidden data-follows="<?php echo esc_attr( $args['follows'] ); ?>" data-vitrin="bought-together" data-vitrin-when="visible"></span>
	<?php endif; ?>
	<ul class="vitrin-together__items" style="--vitrin-together-columns:<?php echo (int) min( 5, count( $args['offer']->items ) ); ?>" aria-labelledby="<?php echo esc_attr( $args['id'] ); ?>">
		<?php
		foreach ( $args['offer']->items as $item ) :
			$item_id = $item->product->get_id();
			$field   = Wish::FIELD . "[$item_id]";
			$tick    = "{$args['id']}-item-$item_id";
			$parts   = $item->parts();
			// phpcs:disable WordPress.Security.EscapeOutput -- For the parts only: they are WooCommerce's markup, or escaped.
			$print_part = static fn( string $name, string $class_name ) => printf(
				'<div class="%s" data-part="%s">%s</div>',
				$class_name,
				$name,
				$parts[ $name ]
			);
			// phpcs:enable
			?>
			<li class="vitrin-together__item" data-id="<?php echo (int) $item_id; ?>" <?php echo $item->product === $args['product'] ? 'data-own' : ''; ?>>
				<input type="checkbox" id="<?php echo esc_attr( $tick ); ?>" name="<?php echo esc_attr( "{$field}[add]" ); ?>" value="1" <?php Html::attributes( [ 'aria-label' => $item->name() ] ); ?> <?php checked( $item->is_ticked ); ?>>
				<label class="vitrin-together__image" for="<?php echo esc_attr( $tick ); ?>" data-part="image"><?php echo $parts['image']; // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress's markup. ?></label>
				<input type="hidden" name="<?php echo esc_attr( "{$field}[quantity]" ); ?>" value="">
				<div class="vitrin-together__text">
					<div class="vitrin-together__name">
						<?php if ( $item->product === $args['product'] && is_single( $item_id ) ) : ?>
							<span><?php esc_html_e( 'This item:', 'vitrin' ); ?></span> <bdi><?php echo esc_html( $item->product->get_title() ); ?></bdi>
						<?php else : ?>
							<a href="<?php echo esc_url( $item->product->get_permalink() ); ?>"><?php echo esc_html( $item->product->get_title() ); ?></a>
						<?php endif; ?>
					</div>
					<div class="vitrin-together__price">
						<?php $print_part( 'quantity', 'vitrin-together__quantity' ); ?>
						<?php $print_part( 'price', 'vitrin-price' ); ?>
					</div>
					<?php $print_part( 'unitPrice', 'vitrin-together__note' ); ?>
					<?php $print_part( 'lowestPrice', 'vitrin-together__note' ); ?>
					<?php foreach ( $item->pickers as $picker ) : ?>
						<select
						<?php
						Html::attributes(
							[
								'class'      => 'vitrin-input',
								'name'       => "{$field}[{$picker['field']}]",
								'aria-label' => "{$picker['label']}: {$item->name()}",
							]
						);
						?>
						>
							<option value=""><?php echo esc_html( $picker['label'] ); ?></option>
							<?php foreach ( $picker['options'] as $option ) : ?>
								<option<?php Html::attributes( [ 'value' => $option['value'] ] ); ?> <?php selected( $option['value'] === $picker['chosen'] ); ?>><?php echo esc_html( $option['text'] ); ?></option>
							<?php endforeach; ?>
						</select>
					<?php endforeach; ?>
					<?php $print_part( 'stock', 'vitrin-together__note' ); ?>
					<?php $print_part( 'obstacle', 'vitrin-together__obstacle' ); ?>
				</div>
			</li>
		<?php endforeach; ?>
	</ul>
	<div class="vitrin-together__sum">
		<div class="vitrin-together__total" aria-live="polite" aria-atomic="true">
			<span data-part="label"><?php echo esc_html( $summary['label'] ); ?></span>
			<strong class="vitrin-amount" data-part="total"><?php echo esc_html( $summary['total'] ); ?></strong>
			<span class="vitrin-together__note" data-part="tax"><?php echo esc_html( $summary['tax'] ); ?></span>
		</div>
		<button class="vitrin-together__add vitrin-button wp-element-button" data-vitrin-action="bought-together:add" data-part="button"><?php echo esc_html( $summary['button'] ); ?></button>
		<noscript><button class="vitrin-text-button" name="<?php echo esc_attr( OfferPost::RECOUNT ); ?>" value="1" formaction="#<?php echo esc_attr( $args['id'] ); ?>"><?php esc_html_e( 'Update the total', 'vitrin' ); ?></button></noscript>
		<div class="vitrin-together__notices" aria-live="polite"></div>
	</div>
</form>
