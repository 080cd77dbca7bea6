<?php
/**
 * A post or portfolio item in a list. A theme overrides it by copying it to `vitrin/post.php`.
 *
 * @version 1
 *
 * @var array{item: WP_Post, category: WP_Term|null, settings: Vitrin\Blocks\BlockAttributes, sizes: string} $args
 */

declare(strict_types=1);

use Vitrin\Content\PostCards;

defined( 'ABSPATH' ) || exit;

[ 'item' => $item, 'category' => $category, 'settings' => $settings ] = $args;

$image   = [
	'sizes' => $args['sizes'],
	'alt'   => '',
];
$picture = $settings->flag( 'showImage', true ) ? get_the_post_thumbnail( $item, 'large', $image ) : '';
$name    = wp_strip_all_tags( get_the_title( $item ) );
$level   = $settings->number( 'headingLevel', 2, 2, 6 );

// Not get_the_excerpt() for a post without one: that renders all its blocks, which may include this list.
$excerpt = $settings->flag( 'showExcerpt', true )
	? wp_trim_words(
		has_excerpt( $item ) ? get_the_excerpt( $item ) : strip_shortcodes( $item->post_content ),
		24,
		'…'
	)
	: '';
?>
<li class="vitrin-post vitrin-post--<?php echo esc_attr( $settings->choice( 'cardStyle', PostCards::STYLES ) ); ?> vitrin-post--enter-<?php echo esc_attr( $settings->choice( 'animation', PostCards::ANIMATIONS ) ); ?>" data-post-id="<?php echo (int) $item->ID; ?>">
	<?php if ( '' !== $picture ) : ?>
		<div class="vitrin-post__picture"><?php echo $picture; // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress's image markup. ?></div>
	<?php endif; ?>
	<div class="vitrin-post__body">
		<h<?php echo (int) $level; ?> class="vitrin-post__title"><a href="<?php echo esc_url( (string) get_permalink( $item ) ); ?>"><?php echo esc_html( '' === $name ? __( 'Untitled', 'vitrin' ) : $name ); ?></a></h<?php echo (int) $level; ?>>
		<div class="vitrin-post__facts">
			<?php if ( $category && $settings->flag( 'showCategory', true ) ) : ?>
				<span><?php echo esc_html( $category->name ); ?></span>
			<?php endif; ?>
			<?php if ( $settings->flag( 'showDate', true ) ) : ?>
				<time datetime="<?php echo esc_attr( (string) get_the_date( 'c', $item ) ); ?>"><?php echo esc_html( (string) get_the_date( '', $item ) ); ?></time>
			<?php endif; ?>
		</div>
		<?php if ( '' !== $excerpt ) : ?>
			<p class="vitrin-post__excerpt"><?php echo esc_html( $excerpt ); ?></p>
		<?php endif; ?>
	</div>
</li>
