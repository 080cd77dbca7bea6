<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use GdImage;
use RuntimeException;

/** Puts the pictures that ship with WooCommerce into the media library, cropped or dyed. */
final class Photos {
	public const DYES = [
		'Blue'   => [ 108, 140, 178 ],
		'Green'  => [ 128, 156, 126 ],
		'Red'    => [ 190, 96, 82 ],
		'Yellow' => [ 228, 192, 112 ],
		'Gray'   => [ 128, 130, 134 ],
	];

	private const SMALL_SIZES = [ 'thumbnail', 'medium', 'woocommerce_gallery_thumbnail' ];

	/** @var array<string, GdImage> The last photo that was opened. The largest take a quarter of a second to decode. */
	private array $last_photo = [];

	/** One of WooCommerce's product drawings, in one of DYES or as it is. */
	public function drawing( string $name, string $color = '' ): int {
		return $this->attachment(
			trim( "$name $color" ),
			function () use ( $name, $color ): GdImage {
				$image = $this->open( "previews/$name.jpg" );
				if ( $color ) {
					$this->dye( $image, self::DYES[ $color ] );
				}
				return $this->heighten( $image );
			}
		);
	}

	/**
	 * A crop of one of WooCommerce's pattern photos.
	 *
	 * @param string                     $file  The start of its name.
	 * @param array{float, float, float} $focus The centre's x and y as shares of the photo, and the zoom.
	 */
	public function photo( string $file, array $focus = [ 0.5, 0.5, 1.0 ], int $width = 900, int $height = 1200 ): int {
		return $this->attachment(
			$file . ' ' . substr( md5( implode( ' ', [ ...$focus, $width ] ) ), 0, 4 ),
			function () use ( $file, $focus, $width, $height ): GdImage {
				$source = $this->last_photo[ $file ] ?? $this->open( "pattern-placeholders/$file*" );

				$this->last_photo = [ $file => $source ];

				$scale = min( imagesx( $source ) / $width, imagesy( $source ) / $height ) / $focus[2];
				$crop  = [ (int) ( $width * $scale ), (int) ( $height * $scale ) ];
				$left  = (int) max(
					0,
					min( imagesx( $source ) - $crop[0], imagesx( $source ) * $focus[0] - $crop[0] / 2 )
				);
				$top   = (int) max(
					0,
					min( imagesy( $source ) - $crop[1], imagesy( $source ) * $focus[1] - $crop[1] / 2 )
				);
				$image = $this->canvas( $width, $height );
				imagecopyresampled( $image, $source, 0, 0, $left, $top, $width, $height, ...$crop );
				return $image;
			}
		);
	}

	/** @param callable(): GdImage $draw */
	private function attachment( string $title, callable $draw ): int {
		$slug  = sanitize_title( "photo $title" );
		$known = get_page_by_path( $slug, OBJECT, 'attachment' );
		if ( $known ) {
			return $known->ID;
		}
		$file = wp_upload_dir()['path'] . "/$slug.jpg";
		imagejpeg( $draw(), $file, 84 );
		$id = wp_insert_attachment(
			[
				'post_title'     => $title,
				'post_name'      => $slug,
				'post_mime_type' => 'image/jpeg',
			],
			$file
		);
		wp_update_attachment_metadata( $id, $this->make_sizes( $id, $file ) );
		return $id;
	}

	/** @return array<string, mixed> The attachment's metadata, not yet saved. */
	private function make_sizes( int $id, string $file ): array {
		$size = getimagesize( $file );

		// At 3:4 the sizes `large` and `medium_large` are the same file, and the slowest to make.
		$is_twice = $size && 0.75 === $size[0] / $size[1];
		$small    = array_intersect_key( wp_get_registered_image_subsizes(), array_flip( self::SMALL_SIZES ) );
		$once     = static fn( array $sizes ): array =>
			array_diff_key( $sizes, $small, $is_twice ? [ 'medium_large' => true ] : [] );

		// WordPress would also save the metadata after each size, to resume an upload that times out.
		add_filter( 'update_post_metadata', '__return_true' );
		add_filter( 'intermediate_image_sizes_advanced', $once );
		$metadata = wp_generate_attachment_metadata( $id, $file );
		remove_filter( 'intermediate_image_sizes_advanced', $once );
		remove_filter( 'update_post_metadata', '__return_true' );

		if ( $is_twice ) {
			$metadata['sizes']['medium_large'] = $metadata['sizes']['large'];
		}

		// Resizing takes time by the pixels that are read, so the small sizes are made from the cards' size.
		$editor = wp_get_image_editor( dirname( $file ) . '/' . $metadata['sizes']['vitrin-card']['file'] );
		if ( is_wp_error( $editor ) ) {
			throw new RuntimeException( $editor->get_error_message() );
		}
		$metadata['sizes'] += $editor->multi_resize( $small );
		return $metadata;
	}

	/** Pattern photos come and go between WooCommerce's releases, so a missing one gets a stand-in. */
	private function open( string $pattern ): GdImage {
		$folder = WC()->plugin_path() . '/assets/images';
		$file   = ( (array) glob( "$folder/$pattern" ) )[0] ?? "$folder/previews/collection.jpg";
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		$image = imagecreatefromstring( (string) file_get_contents( (string) $file ) );
		return $image ? $image : throw new RuntimeException( "Cannot read $file" );
	}

	private function canvas( int $width, int $height ): GdImage {
		$image = imagecreatetruecolor( max( 1, $width ), max( 1, $height ) );
		return $image ? $image : throw new RuntimeException( 'Cannot make an image' );
	}

	/** From square to 3:4, by extending the plain background. */
	private function heighten( GdImage $square ): GdImage {
		$side  = imagesy( $square );
		$band  = (int) ceil( $side / 6 );
		$image = $this->canvas( 798, $side + 2 * $band );
		imagecopyresized( $image, $square, 0, 0, 0, 1, 798, $band, 798, 1 );
		imagecopy( $image, $square, 0, $band, 0, 0, 798, $side );
		imagecopyresized( $image, $square, 0, $band + $side, 0, $side - 2, 798, $band, 798, 1 );
		return $image;
	}

	/**
	 * Only the garment is coloured in a drawing, so the dye takes where there is colour already.
	 *
	 * @param array{int, int, int} $dye
	 */
	private function dye( GdImage $image, array $dye ): void {
		$dyed = [];
		for ( $y = imagesy( $image ) - 1; $y >= 0; $y-- ) {
			for ( $x = imagesx( $image ) - 1; $x >= 0; $x-- ) {
				$pixel = (int) imagecolorat( $image, $x, $y );
				imagesetpixel( $image, $x, $y, $dyed[ $pixel ] ??= $this->dye_pixel( $pixel, $dye ) );
			}
		}
	}

	/** @param array{int, int, int} $dye */
	private function dye_pixel( int $pixel, array $dye ): int {
		$rgb      = [ $pixel >> 16 & 255, $pixel >> 8 & 255, $pixel & 255 ];
		$strength = max( 0, min( 1, ( max( $rgb ) - min( $rgb ) - 12 ) / 16 ) );
		$light    = array_sum( $rgb ) / 600;
		$result   = 0;
		foreach ( $rgb as $channel => $value ) {
			$result = $result << 8 | (int) min( 255, $value + ( $dye[ $channel ] * $light - $value ) * $strength );
		}
		return $result;
	}
}
