<?php
/**
 * One review or reply. A theme overrides it by copying it to `vitrin/review.php`. The stars, the name and the text
 * are printed on WooCommerce's hooks.
 *
 * @version 1
 *
 * @var array{comment: WP_Comment, photos: list<int>, replies: (callable(): mixed)|null} $args
 */

declare(strict_types=1);

use Vitrin\Reviews\ReviewPhotos;

defined( 'ABSPATH' ) || exit;

$review = $args['comment'];
?>
<li class="vitrin-review<?php echo $review->comment_parent ? ' vitrin-review--reply' : ''; ?>" id="li-comment-<?php echo (int) $review->comment_ID; ?>">
	<div id="comment-<?php echo (int) $review->comment_ID; ?>" tabindex="-1">
		<?php
		do_action( 'woocommerce_review_before', $review );
		do_action( 'woocommerce_review_before_comment_meta', $review );
		do_action( 'woocommerce_review_meta', $review );
		do_action( 'woocommerce_review_before_comment_text', $review );
		do_action( 'woocommerce_review_comment_text', $review );
		?>

		<?php if ( $args['photos'] ) : ?>
			<ul class="vitrin-review__photos">
				<?php foreach ( $args['photos'] as $index => $photo ) : ?>
					<?php
					$full = (array) wp_get_attachment_image_src( $photo, 'full' ) + [ '', 0, 0 ];
					$alt  = (string) get_post_meta( $photo, '_wp_attachment_image_alt', true );
					/* translators: %d: a photo's number. */
					$name  = sprintf( __( 'The reviewer’s photo %d', 'vitrin' ), $index + 1 );
					$image = [
						'alt'     => '' === $alt ? $name : $alt,
						'sizes'   => '6rem',
						'loading' => 'lazy',
					];
					?>
					<li><a class="no-prefetch" href="<?php echo esc_url( (string) $full[0] ); ?>" data-vitrin-action="lightbox:image" aria-haspopup="dialog" data-width="<?php echo (int) $full[1]; ?>" data-height="<?php echo (int) $full[2]; ?>"><?php echo wp_get_attachment_image( $photo, ReviewPhotos::SIZE, false, $image ); ?></a></li>
				<?php endforeach; ?>
			</ul>
		<?php endif; ?>

		<?php do_action( 'woocommerce_review_after_comment_text', $review ); ?>
	</div>

	<?php if ( $args['replies'] ) : ?>
		<ol><?php $args['replies'](); ?></ol>
	<?php endif; ?>
</li>
