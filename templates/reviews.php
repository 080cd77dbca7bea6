<?php
/**
 * A product's reviews. A theme overrides it by copying it to `vitrin/reviews.php`. When the shopper filters, sorts or
 * turns the page, the script replaces the elements that have `data-renews`.
 *
 * @version 1
 *
 * @var array{
 *     product: WC_Product,
 *     title: string,
 *     choice: Vitrin\Reviews\ReviewChoice,
 *     has_reviews: bool,
 *     total: int,
 *     average: float,
 *     histogram: array<int, int>,
 *     orders: array<string, string>,
 *     statement: list<string>,
 *     notice: string,
 *     obstacle: string,
 *     form: (callable(): void)|null,
 *     list: callable(): void,
 * } $args The title is HTML, and so is the obstacle, which says why this visitor gets no form.
 */

declare(strict_types=1);

use Vitrin\Markup\Html;
use Vitrin\Reviews\ReviewList;

defined( 'ABSPATH' ) || exit;

$choice  = $args['choice'];
$ratings = $args['product']->get_rating_count();
$link_to = static fn( string $url, string $key, bool $is_current = false ) => Html::attributes(
	[
		'href'               => "$url#vitrin-list-reviews",
		'rel'                => 'nofollow',
		'aria-current'       => $is_current ? 'true' : false,
		'data-key'           => $key,
		'data-vitrin-action' => 'reviews:choose',
	]
);
/* translators: %d: a number of stars, from 1 to 5. */
$stars_text = static fn( int $stars ): string => sprintf( _n( '%d star', '%d stars', $stars, 'vitrin' ), $stars );
$count_text = static fn( int $count ): string =>
	/* translators: %s: a number of reviews. */
	sprintf( _n( '%s review', '%s reviews', $count, 'vitrin' ), number_format_i18n( $count ) );
?>
<section class="vitrin-reviews" id="reviews" aria-labelledby="vitrin-reviews-title">
	<div class="vitrin-reviews__summary">
		<?php // Plugins and e-mails link to WooCommerce's reviews tab. ?>
		<span id="tab-reviews"></span>
		<h2 id="vitrin-reviews-title"><?php echo wp_kses_post( $args['title'] ); ?></h2>

		<?php if ( ! $args['has_reviews'] ) : ?>
			<p><?php esc_html_e( 'No reviews yet.', 'vitrin' ); ?></p>
		<?php elseif ( $args['average'] ) : ?>
			<div class="vitrin-reviews__average">
				<strong aria-hidden="true"><?php echo esc_html( number_format_i18n( $args['average'], 1 ) ); ?></strong>
				<div>
					<?php ReviewList::print_stars( $args['average'], $ratings ); ?>
					<?php /* translators: %s: a number of ratings. */ ?>
					<?php echo esc_html( sprintf( _n( '%s rating', '%s ratings', $ratings, 'vitrin' ), number_format_i18n( $ratings ) ) ); ?>
				</div>
			</div>
		<?php endif; ?>

		<?php if ( $args['has_reviews'] && $args['histogram'] ) : ?>
			<ul class="vitrin-reviews__histogram" data-renews="histogram" aria-label="<?php esc_attr_e( 'Filter by rating', 'vitrin' ); ?>">
				<?php foreach ( $args['histogram'] as $stars => $count ) : ?>
					<li style="--vitrin-share:<?php echo (int) ceil( 100 * $count / array_sum( $args['histogram'] ) ); ?>%">
						<a <?php $count ? $link_to( $choice->url( stars: $stars === $choice->stars ? 0 : $stars ), "stars-$stars", $stars === $choice->stars ) : null; ?>>
							<span><?php echo esc_html( $stars_text( $stars ) ); ?></span>
							<span class="vitrin-hidden"><?php echo esc_html( $count_text( $count ) ); ?></span>
							<span aria-hidden="true"><?php echo esc_html( number_format_i18n( $count ) ); ?></span>
						</a>
					</li>
				<?php endforeach; ?>
			</ul>
		<?php endif; ?>

		<div class="vitrin-reviews__statement">
			<?php foreach ( $args['statement'] as $paragraph ) : ?>
				<p><?php echo esc_html( $paragraph ); ?></p>
			<?php endforeach; ?>
		</div>
	</div>

	<div class="vitrin-reviews__main">
		<?php if ( '' !== $args['obstacle'] ) : ?>
			<p class="vitrin-reviews__write"><?php echo wp_kses_post( $args['obstacle'] ); ?></p>
		<?php elseif ( $args['form'] ) : ?>
			<details class="vitrin-reviews__write">
				<summary class="vitrin-button vitrin-button--outline" data-vitrin-action="reviews:write"><?php esc_html_e( 'Write a review', 'vitrin' ); ?></summary>
				<div id="review_form_wrapper" data-vitrin="reviews" data-vitrin-when="visible"><div id="review_form"><?php $args['form'](); ?></div></div>
			</details>
		<?php endif; ?>

		<p class="vitrin-reviews__notice" id="review-sent" tabindex="-1" <?php echo '' === $args['notice'] ? 'hidden' : ''; ?>><?php echo esc_html( $args['notice'] ); ?></p>

		<?php if ( $args['has_reviews'] ) : ?>
			<div id="vitrin-list-reviews" tabindex="-1" data-renews="list">
				<div class="vitrin-reviews__bar">
					<h3 class="vitrin-reviews__count">
						<?php echo esc_html( $count_text( $args['total'] ) . ( $choice->stars ? ' · ' . $stars_text( $choice->stars ) : '' ) ); ?>
					</h3>
					<?php if ( $choice->stars ) : ?>
						<a <?php $link_to( $choice->url( stars: 0 ), 'all' ); ?>><?php esc_html_e( 'Show all reviews', 'vitrin' ); ?></a>
					<?php endif; ?>
					<?php if ( $args['orders'] && $args['total'] > 1 ) : ?>
						<div class="vitrin-reviews__orders" role="group" aria-label="<?php esc_attr_e( 'Sort reviews', 'vitrin' ); ?>">
							<?php foreach ( $args['orders'] as $key => $name ) : ?>
								<a <?php $link_to( $choice->url( order: $key ), $key, $key === $choice->order ); ?>><?php echo esc_html( $name ); ?></a>
							<?php endforeach; ?>
						</div>
					<?php endif; ?>
				</div>
				<?php $args['list'](); ?>
			</div>
		<?php endif; ?>
	</div>
</section>
