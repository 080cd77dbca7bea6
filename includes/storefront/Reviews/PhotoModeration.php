<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use WP_Comment;

/**
 * Shows a review's photos to its moderator wherever wp-admin shows the review, and lets her delete one.
 *
 * @internal
 */
final class PhotoModeration {
	private const SHOW   = 'vitrin_review_photo';
	private const DELETE = 'vitrin_delete_review_photo';

	public function register(): void {
		// After wpautop(). The list of reviews and the page behind the e-mail's "Approve" link both ask this filter.
		add_filter( 'comment_text', [ $this, 'add_to_text' ], 40, 2 );
		add_filter( 'comment_moderation_text', [ $this, 'add_to_mail' ], 10, 2 );
		add_action( 'add_meta_boxes_comment', [ $this, 'add_box' ] );
		add_action( 'admin_post_' . self::SHOW, [ $this, 'show' ] );
		add_action( 'admin_post_' . self::DELETE, [ $this, 'delete' ] );
	}

	public function add_to_text( mixed $text, mixed $review = null ): mixed {
		return is_admin() && $review instanceof WP_Comment ? $text . self::gallery( $review ) : $text;
	}

	public function add_to_mail( mixed $text, mixed $review_id ): mixed {
		return ReviewPhotos::of( (int) $review_id )
			? __( 'This review has photos. Approving it publishes them.', 'vitrin' ) . "\r\n\r\n$text"
			: $text;
	}

	public function add_box( WP_Comment $review ): void {
		$gallery = self::gallery( $review );
		if ( '' !== $gallery ) {
			// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by gallery().
			$print = static fn() => print $gallery;
			add_meta_box( 'vitrin-photos', __( 'Photos', 'vitrin' ), $print, 'comment', 'normal' );
		}
	}

	public function show(): void {
		$jpeg = ReviewPhotos::read( self::requested()[1] );

		header( 'Content-Type: image/jpeg' );
		header( 'X-Content-Type-Options: nosniff' );
		echo $jpeg; // phpcs:ignore WordPress.Security.EscapeOutput -- An image that we have drawn.
		exit;
	}

	public function delete(): void {
		[ $review_id, $photo ] = self::requested();
		check_admin_referer( self::DELETE . $photo );

		ReviewPhotos::delete( $review_id, (string) $photo );
		wp_safe_redirect( admin_url( "comment.php?action=editcomment&c=$review_id" ) );
		exit;
	}

	/** @return array{int, int|string} The review and the photo that the address names, if this user may moderate it. */
	private static function requested(): array {
		$review_id = (int) filter_input( INPUT_GET, 'review', FILTER_VALIDATE_INT );
		$name      = filter_input( INPUT_GET, 'photo' );

		foreach ( current_user_can( 'edit_comment', $review_id ) ? ReviewPhotos::of( $review_id ) : [] as $photo ) {
			if ( (string) $photo === $name ) {
				return [ $review_id, $photo ];
			}
		}
		wp_die( esc_html__( 'That photo is gone, or you may not moderate its review.', 'vitrin' ), '', 404 );
	}

	private static function gallery( WP_Comment $review ): string {
		$id     = (int) $review->comment_ID;
		$photos = current_user_can( 'edit_comment', $id ) ? ReviewPhotos::of( $id ) : [];
		$html   = '';
		foreach ( $photos as $index => $photo ) {
			$url  = static fn( string $action ): string =>
				admin_url( "admin-post.php?action=$action&review=$id&photo=$photo" );
			$file = is_int( $photo ) ? wp_get_attachment_url( $photo ) : $url( self::SHOW );

			$html .= ! $file ? '' : sprintf(
				'<span style="display:inline-grid;gap:4px;margin-inline-end:8px"><a href="%1$s"><img src="%1$s" alt="%2$s" height="120" loading="lazy"></a><a href="%3$s">%4$s</a></span>',
				esc_url( $file ),
				/* translators: %d: a photo's number. */
				esc_attr( sprintf( __( 'Photo %d', 'vitrin' ), $index + 1 ) ),
				esc_url( wp_nonce_url( $url( self::DELETE ), self::DELETE . $photo ) ),
				/* translators: %d: a photo's number. */
				esc_html( sprintf( __( 'Delete photo %d', 'vitrin' ), $index + 1 ) )
			);
		}
		if ( '1' === $review->comment_approved && array_filter( $photos, 'is_string' ) ) {
			$html .= '<br><strong>'
				. esc_html__( 'A photo could not be put in the media library, so shoppers do not see it. To try again, unapprove the review and approve it.', 'vitrin' )
				. '</strong>';
		}
		return '' === $html ? '' : "<p>$html</p>";
	}
}
