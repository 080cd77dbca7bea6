<?php
/**
 * A product's images. A theme overrides it by copying it to `vitrin/gallery.php`.
 *
 * @version 1
 *
 * @var array{
 *     product: WC_Product,
 *     images: list<int>,
 *     layout: string,
 *     thumbnails: string,
 *     ratio: string,
 *     sticky: string,
 *     zoom: bool,
 *     lightbox: bool,
 *     video: Vitrin\Product\ProductVideo|null,
 *     speed: int,
 * } $args
 */

declare(strict_types=1);

use Vitrin\Languages\Languages;
use Vitrin\Markup\Icon;
use Vitrin\Product\StandInCallbacks;

defined( 'ABSPATH' ) || exit;

$product  = $args['product'];
$images   = $args['images'];
$classes  = "vitrin-gallery vitrin-gallery--{$args['layout']} vitrin-gallery--thumbnails-{$args['thumbnails']} vitrin-gallery--sticky-{$args['sticky']}"
	. ( $args['zoom'] ? ' vitrin-gallery--zoom' : '' );
$classes  = implode(
	' ',
	(array) apply_filters( 'woocommerce_single_product_image_gallery_classes', explode( ' ', $classes ) )
);
$position = static fn( int $index ): string =>
	/* translators: 1: the number of an image, 2: how many there are. */
	sprintf( __( 'Image %1$d of %2$d', 'vitrin' ), $index + 1, count( $images ) );
?>
<div class="<?php echo esc_attr( $classes ); ?>" style="--vitrin-image-ratio:<?php echo esc_attr( $args['ratio'] ); ?>" data-vitrin="gallery" data-vitrin-when="intent" data-product="<?php echo (int) $product->get_id(); ?>" data-speed="<?php echo (int) $args['speed']; ?>">
	<div class="vitrin-gallery__stage">
		<div class="vitrin-gallery__viewport" <?php echo $args['lightbox'] ? '' : 'tabindex="0" role="group" aria-label="' . esc_attr__( 'Images', 'vitrin' ) . '"'; ?>>
			<ul class="vitrin-slider__track" role="list">
				<?php foreach ( $images as $index => $image_id ) : ?>
					<?php
					$full = (array) wp_get_attachment_image_src( $image_id, 'full' );
					$alt  = trim( (string) get_post_meta( $image_id, '_wp_attachment_image_alt', true ) );
					$img  = wp_get_attachment_image(
						$image_id,
						'large',
						false,
						[
							'class'   => 'vitrin-gallery__image',
							'alt'     => '' !== $alt
								? $alt
								: Languages::text( $product->get_name() ) . ', ' . $position( $index ),
							'sizes'   => '(max-width: 781px) calc(100vw - 2rem), '
								. ( 'grid' === $args['layout'] && $index ? '30vw' : '55vw' ),
							'loading' => $index ? 'lazy' : 'eager',
						] + [ 'fetchpriority' => $index ? 'low' : 'high' ]
					);
					if ( $args['lightbox'] ) {
						$img = sprintf(
							'<a class="no-prefetch" href="%s" data-vitrin-action="lightbox:image" aria-haspopup="dialog" data-width="%d" data-height="%d">%s</a>',
							esc_url( (string) ( $full[0] ?? '' ) ),
							(int) ( $full[1] ?? 0 ),
							(int) ( $full[2] ?? 0 ),
							$img
						);
					}
					?>
					<li class="vitrin-gallery__slide" data-image="<?php echo (int) $image_id; ?>">
						<?php echo apply_filters( 'woocommerce_single_product_image_thumbnail_html', $img, $image_id ); // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress's image markup. ?>
					</li>
				<?php endforeach; ?>
				<?php if ( ! $images ) : ?>
					<li class="vitrin-gallery__slide"><img class="vitrin-gallery__image" src="<?php echo esc_url( wc_placeholder_img_src( 'woocommerce_single' ) ); ?>" alt=""></li>
				<?php endif; ?>
			</ul>
		</div>

		<?php if ( count( $images ) > 1 ) : ?>
			<div class="vitrin-gallery__controls">
				<button type="button" class="vitrin-icon-button vitrin-gallery__previous" data-vitrin-action="gallery:previous" aria-label="<?php esc_attr_e( 'Previous image', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></button>
				<span class="vitrin-gallery__counter" aria-live="polite"><span>1</span> / <?php echo count( $images ); ?></span>
				<button type="button" class="vitrin-icon-button" data-vitrin-action="gallery:next" aria-label="<?php esc_attr_e( 'Next image', 'vitrin' ); ?>"><?php Icon::render( 'arrow' ); ?></button>
			</div>
		<?php endif; ?>

		<?php if ( $args['video'] ) : ?>
			<a class="vitrin-gallery__video" href="<?php echo esc_url( $args['video']->page_url ); ?>" rel="noreferrer" data-vitrin-action="lightbox:video" data-player="<?php echo esc_url( $args['video']->player_url ); ?>" aria-haspopup="dialog">
				<?php Icon::render( 'play' ); ?>
				<?php esc_html_e( 'Watch video', 'vitrin' ); ?>
			</a>
		<?php endif; ?>
	</div>

	<?php if ( 'none' !== $args['thumbnails'] ) : ?>
		<div class="vitrin-gallery__thumbnails<?php echo count( $images ) > 6 ? ' vitrin-gallery__thumbnails--carousel' : ''; ?>">
			<ul class="vitrin-slider__track" role="list">
				<?php foreach ( $images as $index => $image_id ) : ?>
					<li>
						<button type="button" class="vitrin-gallery__thumbnail" value="<?php echo (int) $index; ?>" data-vitrin-action="gallery:show" aria-current="<?php echo $index ? 'false' : 'true'; ?>" aria-label="<?php echo esc_attr( $position( $index ) ); ?>">
							<?php
							echo wp_get_attachment_image(
								$image_id,
								'medium',
								false,
								[
									'alt'     => '',
									'sizes'   => '120px',
									'loading' => 'lazy',
								]
							);
							?>
						</button>
					</li>
				<?php endforeach; ?>
			</ul>
		</div>
	<?php endif; ?>
</div>
<?php
StandInCallbacks::fire(
	'woocommerce_product_thumbnails',
	[ 'woocommerce_show_product_thumbnails' => '__return_null' ]
);
