<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use WP_Post;

/** The pages and templates that the set-up makes. Each carries a hash of what it was made with, so that an edit is noticed and kept. */
final class Posts {
	public const MARK = '_vitrin_setup';

	/** @param array<string, mixed> $fields As for `wp_insert_post()`. */
	public static function create( array $fields ): int {
		$id = wp_insert_post( wp_slash( $fields + [ 'post_status' => 'publish' ] ), true );
		if ( is_wp_error( $id ) ) {
			throw new RuntimeException( $id->get_error_message() );
		}
		update_post_meta( $id, self::MARK, self::hash( get_post( $id ) ) );
		return $id;
	}

	public static function is_untouched( WP_Post $post ): bool {
		return get_post_meta( $post->ID, self::MARK, true ) === self::hash( $post );
	}

	private static function hash( ?WP_Post $post ): string {
		return md5( $post?->post_title . $post?->post_content );
	}
}
