<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Settings\Settings;

/**
 * The limits on a review's photos, and how they are worded.
 *
 * @internal
 */
final class PhotoRules {
	public const TYPES = [ 'image/jpeg', 'image/png', 'image/webp' ];

	/** Decoding takes about 5 MB of memory for each. A phone's usual photo has 12 or 24. */
	public const MEGAPIXELS = 25;

	private const MB = 1024 * 1024;

	/** What is left of a post for the review's other fields. */
	private const ROOM_FOR_TEXT = 128 * 1024;

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_filter(
			Settings::FAULT . 'review_photos',
			static fn( string $none, bool $is_on ): string => $is_on && ! self::can_encode()
				? __( 'Photos need the PHP extensions GD and Exif, and this server lacks one of them.', 'vitrin' )
				: '',
			10,
			2
		);
	}

	public function are_welcome(): bool {
		return $this->settings->is_on( 'review_photos' ) && self::can_encode();
	}

	public function most(): int {
		return $this->settings->number( 'review_photo_count' );
	}

	/** The owner's limit for one photo, or less if the server would not take that many of that size. */
	public function bytes(): int {
		// To PHP, 0 means no limit.
		$limit = static fn( string $name ): int => max( 0, wp_convert_hr_to_bytes( (string) ini_get( $name ) ) );
		$post  = $limit( 'post_max_size' );
		$sizes = [
			$limit( 'upload_max_filesize' ),
			$post ? intdiv( max( 0, $post - self::ROOM_FOR_TEXT ), $this->most() ) : 0,
		];
		$bytes = min( [ $this->settings->number( 'review_photo_size' ) * self::MB, ...array_filter( $sizes ) ] );

		// Rounded down to what the form states.
		return $bytes - $bytes % ( $bytes < self::MB ? 1024 : self::MB );
	}

	public function summary(): string {
		return sprintf(
			/* translators: 1: a number of photos. 2: a file size, such as 8 MB. */
			_n( '%1$d photo of at most %2$s: JPEG, PNG or WebP. We remove its location data, and look at it before it is shown.', 'Up to %1$d photos of at most %2$s each: JPEG, PNG or WebP. We remove their location data, and look at them before they are shown.', $this->most(), 'vitrin' ), // phpcs:ignore Vitrin.Files.LineLength -- Wrapped, it would lose its comment in the template.
			$this->most(),
			size_format( $this->bytes() )
		);
	}

	/** @return array{count: string, size: string, type: string, pixels: string} */
	public function refusals(): array {
		return [
			'count'  => sprintf(
				/* translators: %d: a number of photos. */
				_n( 'A review can have %d photo.', 'A review can have at most %d photos.', $this->most(), 'vitrin' ),
				$this->most()
			),
			/* translators: %s: a file size, such as 8 MB. */
			'size'   => sprintf( __( 'A photo can be at most %s.', 'vitrin' ), size_format( $this->bytes() ) ),
			'type'   => __( 'A photo must be a JPEG, PNG or WebP image.', 'vitrin' ),
			/* translators: %d: a number of megapixels. */
			'pixels' => sprintf( __( 'A photo can have at most %d megapixels.', 'vitrin' ), self::MEGAPIXELS ),
		];
	}

	private static function can_encode(): bool {
		return extension_loaded( 'gd' ) && extension_loaded( 'exif' );
	}
}
