<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use WP_Comment;
use WP_Post;

/**
 * Tells page caches when something has changed that the reviews block shows.
 *
 * @internal
 */
final class ReviewChanges {
	/** An action. The block may be on any page, so all are out of date. */
	public const CHANGED = 'vitrin_reviews_changed';

	/** The settings that the form and the statement on buyers follow. */
	private const OPTIONS = [
		'woocommerce_review_rating_required',
		'woocommerce_review_rating_verification_label',
		'woocommerce_review_rating_verification_required',
		'comment_registration',
		'require_name_email',
		'show_comments_cookies_opt_in',
	];

	private const META = [ 'rating', ReviewPhotos::META ];

	public function register(): void {
		add_action( 'wp_insert_comment', [ $this, 'notice_comment' ] );
		add_action( 'edit_comment', [ $this, 'notice_comment' ] );
		add_action( 'transition_comment_status', [ $this, 'notice_status' ], 10, 3 );
		add_action( 'post_updated', [ $this, 'notice_product' ], 10, 3 );
		add_filter( 'wp_anonymize_comment', [ $this, 'notice_erasure' ], 10, 2 );
		foreach ( [ 'added', 'updated', 'deleted' ] as $change ) {
			add_action( "{$change}_comment_meta", [ $this, 'notice_meta' ], 10, 3 );
		}
		foreach ( self::OPTIONS as $name ) {
			add_action( "update_option_$name", [ $this, 'announce' ] );
		}
	}

	public function notice_comment( mixed $id ): void {
		$comment = get_comment( (int) $id );
		if ( '1' === $comment?->comment_approved && self::is_on_product( $comment ) ) {
			$this->announce();
		}
	}

	public function notice_status( mixed $now, mixed $before, WP_Comment $comment ): void {
		if ( in_array( 'approved', [ $now, $before ], true ) && self::is_on_product( $comment ) ) {
			$this->announce();
		}
	}

	public function notice_meta( mixed $meta_id, mixed $comment_id, mixed $key ): void {
		if ( in_array( $key, self::META, true ) ) {
			$this->notice_comment( $comment_id );
		}
	}

	/** WordPress's eraser changes the reviewer's name without firing an action. */
	public function notice_erasure( mixed $may, WP_Comment $comment ): mixed {
		$this->notice_comment( $comment->comment_ID );
		return $may;
	}

	public function notice_product( mixed $id, WP_Post $now, WP_Post $before ): void {
		$was_shown = 'product' === $now->post_type && 'publish' === $before->post_status;
		if ( $was_shown && $now->comment_status !== $before->comment_status ) {
			$this->announce();
		}
	}

	public function announce(): void {
		do_action( self::CHANGED ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
	}

	private static function is_on_product( WP_Comment $comment ): bool {
		return 'product' === get_post_type( (int) $comment->comment_post_ID )
			&& 'publish' === get_post_status( (int) $comment->comment_post_ID );
	}
}
