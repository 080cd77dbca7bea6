<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WC_Admin_Meta_Boxes;
use WC_Product;
use WP_Post;

/**
 * The "Featured video" box on the product screen.
 *
 * @internal
 */
final class VideoField {
	private const FIELD = 'vitrin_video_url';

	public function register(): void {
		add_action(
			'add_meta_boxes_product',
			fn() => add_meta_box(
				'vitrin-video',
				__( 'Featured video', 'vitrin' ),
				[ $this, 'render' ],
				'product',
				'side',
				'low'
			)
		);
		add_action( 'woocommerce_admin_process_product_object', [ $this, 'save' ] );
	}

	public function render( WP_Post $post ): void {
		printf(
			'<p><label for="%1$s">%2$s</label></p><input type="text" class="widefat" id="%1$s" name="%1$s" value="%3$s">',
			esc_attr( self::FIELD ),
			esc_html__( 'Link to YouTube or Vimeo', 'vitrin' ),
			esc_attr( ProductVideo::of_product( $post->ID )->page_url ?? '' )
		);
	}

	public function save( WC_Product $product ): void {
		// phpcs:ignore WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- WooCommerce has checked the nonce and the user, and only an address that we build is stored.
		$text = $_POST[ self::FIELD ] ?? null;
		if ( ! is_string( $text ) ) {
			return;
		}
		$video = ProductVideo::parse( stripslashes( $text ) );
		if ( $video ) {
			$product->update_meta_data( ProductVideo::META, $video->page_url );
		} elseif ( '' === trim( $text ) ) {
			$product->delete_meta_data( ProductVideo::META );
		} else {
			WC_Admin_Meta_Boxes::add_error(
				esc_html(
					sprintf(
						/* translators: %s: what was typed. */
						__( 'The featured video was not changed: “%s” is not a link to a video on YouTube or Vimeo.', 'vitrin' ),
						stripslashes( $text )
					)
				)
			);
		}
	}
}
