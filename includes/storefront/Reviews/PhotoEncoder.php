<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Markup\Html;

// phpcs:disable WordPress.PHP.NoSilencedErrors -- These functions warn about a damaged file, which a reviewer may send.

/**
 * Draws an uploaded photo into a new JPEG, so that nothing but its pixels is kept. WordPress's image editor would keep
 * EXIF and XMP where it uses Imagick, and turn a transparent background black.
 *
 * @internal
 */
final class PhotoEncoder {
	private const LONGEST_SIDE = 1600;
	private const QUALITY      = 82;

	/** By EXIF orientation: whether to mirror, and then how many degrees to turn anticlockwise. */
	private const TURNS = [
		2 => [ true, 0 ],
		3 => [ false, 180 ],
		4 => [ true, 180 ],
		5 => [ true, 90 ],
		6 => [ false, 270 ],
		7 => [ true, 270 ],
		8 => [ false, 90 ],
	];

	/** @return string|null Null if the file cannot be decoded. */
	public static function encode( string $path ): ?string {
		wp_raise_memory_limit( 'image' );
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		$source = @imagecreatefromstring( (string) file_get_contents( $path ) );
		if ( ! $source ) {
			return null;
		}

		$from  = [ imagesx( $source ), imagesy( $source ) ];
		$to    = wp_constrain_dimensions( $from[0], $from[1], self::LONGEST_SIDE, self::LONGEST_SIDE );
		$photo = imagecreatetruecolor( max( 1, $to[0] ), max( 1, $to[1] ) );
		imagefilledrectangle( $photo, 0, 0, $to[0], $to[1], 0xFFFFFF );
		imagecopyresampled( $photo, $source, 0, 0, 0, 0, $to[0], $to[1], $from[0], $from[1] );
		unset( $source );

		$orientation             = ( (array) @exif_read_data( $path ) )['Orientation'] ?? 1;
		[ $is_mirrored, $angle ] = self::TURNS[ is_int( $orientation ) ? $orientation : 1 ] ?? [ false, 0 ];
		if ( $is_mirrored ) {
			imageflip( $photo, IMG_FLIP_HORIZONTAL );
		}
		$upright = imagerotate( $photo, $angle, 0xFFFFFF );

		return $upright ? Html::capture( static fn() => imagejpeg( $upright, null, self::QUALITY ) ) : null;
	}
}
