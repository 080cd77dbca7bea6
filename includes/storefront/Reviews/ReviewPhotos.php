<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use WP_Comment;

// phpcs:disable WordPress.PHP.DiscouragedPHPFunctions -- Base64 lets a text column hold a JPEG.

/**
 * Where a review's photos are. While it is approved they are in the media library. At any other time they are held in
 * the database, each in an option of its own, so that no address leads to them.
 *
 * @internal
 */
final class ReviewPhotos {
	/** Comment meta: for each photo, its attachment's ID or the name of the option that holds it. */
	public const META = '_vitrin_photos';

	/** The size that a list shows. No other is made. */
	public const SIZE = 'medium';

	private const OPTION = 'vitrin_review_photo_';

	public function register(): void {
		add_action( 'transition_comment_status', [ $this, 'follow_status' ], 10, 3 );
		add_action( 'delete_comment', [ self::class, 'delete' ], 10, 1 );
	}

	/** @return list<int|string> */
	public static function of( int $review_id ): array {
		return array_values(
			array_filter(
				(array) get_comment_meta( $review_id, self::META, true ),
				static fn( mixed $photo ): bool => is_int( $photo )
					|| ( is_string( $photo ) && str_starts_with( $photo, self::OPTION ) )
			)
		);
	}

	/**
	 * @param list<int> $review_ids
	 * @return array<int, list<int>> Their attachments, less any that were deleted in the media library.
	 */
	public static function published( array $review_ids ): array {
		$photos = [];
		foreach ( $review_ids as $id ) {
			$photos[ $id ] = array_filter( self::of( $id ), 'is_int' );
		}
		_prime_post_caches( array_merge( ...$photos ), false );

		return array_map(
			static fn( array $ids ): array => array_values( array_filter( $ids, 'wp_attachment_is_image' ) ),
			$photos
		);
	}

	/** @param list<string> $jpegs */
	public static function hold( int $review_id, array $jpegs ): bool {
		$held = array_values( array_filter( array_map( self::put_aside( ... ), $jpegs ) ) );
		return update_comment_meta( $review_id, self::META, $held ) && count( $held ) === count( $jpegs );
	}

	/** @return string The JPEG, or nothing if it is gone. */
	public static function read( int|string $photo ): string {
		if ( is_string( $photo ) ) {
			$held = get_option( $photo );
			return is_string( $held ) ? (string) base64_decode( $held, true ) : '';
		}
		$path = (string) get_attached_file( $photo );
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		return is_file( $path ) ? (string) file_get_contents( $path ) : '';
	}

	/** @param string $only One photo, as `of()` gives it. Empty for all of the review's. */
	public static function delete( mixed $review_id, string $only = '' ): void {
		$photos = self::of( (int) $review_id );
		$kept   = '' === $only ? [] : array_diff( $photos, [ $only ] );
		array_map( self::discard( ... ), array_diff( $photos, $kept ) );

		if ( $kept ) {
			update_comment_meta( (int) $review_id, self::META, array_values( $kept ) );
		} else {
			delete_comment_meta( (int) $review_id, self::META );
		}
	}

	public function follow_status( mixed $status, mixed $before, WP_Comment $review ): void {
		$id     = (int) $review->comment_ID;
		$photos = 'delete' === $status ? [] : self::of( $id );
		if ( $photos && 'approved' === $status && self::is_unattended() ) {
			wp_set_comment_status( $id, 'hold' );
			return;
		}
		foreach ( $photos as $index => $photo ) {
			$copy = self::copy( $photo, 'approved' === $status, $review );
			if ( $copy ) {
				$photos[ $index ] = $copy;
				update_comment_meta( $id, self::META, $photos );
				self::discard( $photo );
			} elseif ( is_int( $photo ) && get_post( $photo ) ) {
				// A file that cannot be read, as when a plugin keeps it on another server, is unlisted instead.
				wp_update_post(
					[
						'ID'          => $photo,
						'post_status' => 'approved' === $status ? 'inherit' : 'private',
					]
				);
			}
		}
	}

	/** Akismet approves from a job or a webhook what it could not judge at once. Nobody has then seen the photos. */
	private static function is_unattended(): bool {
		return wp_doing_cron() || ( wp_is_rest_endpoint() && ! is_user_logged_in() );
	}

	/** @return int|string|null The photo's copy in its new place. Null if it is there already, or cannot be copied. */
	private static function copy( int|string $photo, bool $is_approved, WP_Comment $review ): int|string|null {
		$jpeg = is_int( $photo ) === $is_approved ? '' : self::read( $photo );

		return match ( true ) {
			'' === $jpeg => null,
			$is_approved => self::publish( $jpeg, $review ),
			default => self::put_aside( $jpeg ),
		};
	}

	private static function put_aside( string $jpeg ): ?string {
		$name = self::OPTION . wp_generate_uuid4();
		return add_option( $name, base64_encode( $jpeg ), '', false ) ? $name : null;
	}

	private static function publish( string $jpeg, WP_Comment $review ): ?int {
		$file = wp_upload_bits( 'review-' . wp_generate_uuid4() . '.jpg', null, $jpeg );
		if ( $file['error'] || ! isset( $file['file'] ) ) {
			return null;
		}
		$post = [
			'post_title'     => __( 'A reviewer’s photo', 'vitrin' ),
			'post_name'      => basename( $file['file'], '.jpg' ),
			'post_mime_type' => 'image/jpeg',
			'comment_status' => 'closed',
		];
		$id   = wp_insert_attachment( $post, $file['file'], (int) $review->comment_post_ID );
		if ( ! $id ) {
			wp_delete_file( $file['file'] );
			return null;
		}

		require_once ABSPATH . 'wp-admin/includes/image.php';
		$one_size = static fn( array $sizes ): array => array_intersect_key( $sizes, [ self::SIZE => true ] );
		add_filter( 'intermediate_image_sizes_advanced', $one_size );
		wp_update_attachment_metadata( $id, wp_generate_attachment_metadata( $id, $file['file'] ) );
		remove_filter( 'intermediate_image_sizes_advanced', $one_size );

		return $id;
	}

	private static function discard( int|string $photo ): void {
		is_int( $photo ) ? wp_delete_attachment( $photo, true ) : delete_option( $photo );
	}
}
