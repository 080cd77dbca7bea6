<?php
declare(strict_types=1);

namespace Vitrin\Cards;

/**
 * WordPress and WooCommerce have no uncropped size between 300 px at the longest and 600 px wide, and a card on a phone
 * needs about 400.
 *
 * @internal
 */
final class CardImageSize {
	private const WIDTH = 400;

	/** A quarter fewer bytes than WordPress's 82, which does not show at a phone's density. */
	private const JPEG_QUALITY = 72;

	public function register(): void {
		add_action( 'init', static fn() => add_image_size( 'vitrin-card', self::WIDTH ) );
		// Early, so that a quality which the site sets stands.
		add_filter( 'wp_editor_set_quality', [ $this, 'quality' ], 0, 3 );
	}

	/** @param mixed $size Of the file that is being made. WordPress does not pass the size's name. */
	public function quality( mixed $quality, mixed $type, mixed $size = null ): mixed {
		return 'image/jpeg' === $type && is_array( $size ) && self::WIDTH === (int) ( $size['width'] ?? 0 )
			? self::JPEG_QUALITY
			: $quality;
	}
}
