<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use WP_Post;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * The pages and templates that the set-up makes. Each carries a hash of what it was made with, so that an edit is
 * noticed and kept.
 *
 * @internal
 */
final class SetupPosts {
	public const MARK = '_vitrin_setup';

	/**
	 * The status of a post while it is being made or deleted. Both take many queries, and a request may die halfway.
	 */
	private const UNFINISHED = 'vitrin-unfinished';

	/**
	 * @param array<string, mixed> $fields As for `wp_insert_post()`.
	 * @return int A post that nobody sees until `wp_publish_post()`.
	 */
	public static function prepare( array $fields ): int {
		$id = wp_insert_post( wp_slash( $fields + [ 'post_status' => self::UNFINISHED ] ), true );
		if ( is_wp_error( $id ) ) {
			throw new RuntimeException( $id->get_error_message() );
		}
		update_post_meta( $id, self::MARK, self::hash( get_post( $id ) ) );
		return $id;
	}

	public static function discard( int $id ): void {
		self::write( $id, [ 'post_status' => self::UNFINISHED ] );
		wp_delete_post( $id, true );
	}

	public static function discard_unfinished(): void {
		global $wpdb;

		$types = "'page', 'wp_template', 'wp_template_part', 'vitrin_template'";
		$ids   = $wpdb->get_col(
			// phpcs:ignore WordPress.DB.PreparedSQL -- A constant. WP_Query knows no such status.
			$wpdb->prepare( "SELECT ID FROM $wpdb->posts WHERE post_type IN ( $types ) AND post_status = %s", self::UNFINISHED )
		);
		foreach ( $ids as $id ) {
			wp_delete_post( (int) $id, true );
		}
	}

	/**
	 * @param array<string, string> $fields These alone: `wp_update_post()` would filter the content as the current
	 *         visitor's.
	 */
	public static function write( int $id, array $fields ): void {
		$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, $fields, [ 'ID' => $id ] );
		clean_post_cache( $id );
	}

	/**
	 * Changes its words, which does not count as the owner's edit.
	 *
	 * @param array<string, string> $fields
	 */
	public static function reword( WP_Post $post, array $fields ): void {
		$was_untouched = self::is_untouched( $post );
		self::write( $post->ID, $fields );
		if ( $was_untouched ) {
			update_post_meta( $post->ID, self::MARK, self::hash( get_post( $post->ID ) ) );
		}
	}

	public static function is_ours( WP_Post $post ): bool {
		return metadata_exists( 'post', $post->ID, self::MARK );
	}

	public static function is_untouched( WP_Post $post ): bool {
		return get_post_meta( $post->ID, self::MARK, true ) === self::hash( $post );
	}

	private static function hash( ?WP_Post $post ): string {
		return md5( $post?->post_title . $post?->post_content );
	}
}
