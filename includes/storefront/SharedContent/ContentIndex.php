<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Languages\Languages;
use Vitrin\Storage\StoredValue;
use WP_Post;

/**
 * The assignments of all content that shoppers may see, in one autoloaded option, so that a product without any costs
 * no query. Each entry has a hash of its text, so the option changes, and page caches are purged, when a page would.
 *
 * @internal
 */
final class ContentIndex {
	public const OPTION = 'vitrin_shared_content';

	public function register(): void {
		foreach ( [ 'save_post_' . ContentType::NAME, 'save_post_wp_block' ] as $hook ) {
			add_action( $hook, [ $this, 'rebuild' ], 10, 0 );
		}
		add_action(
			'after_delete_post',
			fn( mixed $id, mixed $post ) =>
				in_array( $post->post_type ?? '', [ ContentType::NAME, 'wp_block' ], true ) && $this->rebuild(),
			10,
			2
		);
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action(
				$hook,
				fn( mixed $meta_id, mixed $id, mixed $key ) => Assignment::META === $key && $this->rebuild(),
				10,
				3
			);
		}
		// Catches up with what was written by SQL, or while the plugin was not active.
		add_action( 'load-edit.php', fn() => ContentType::NAME === $GLOBALS['typenow'] && $this->rebuild() );
	}

	/** @return array<int, Assignment> By post ID, in the owner's order. */
	public function all(): array {
		$entries = StoredValue::is_loaded( self::OPTION ) ? get_option( self::OPTION ) : [];
		$is_bad  = static fn( mixed $entry ): bool =>
			! is_array( $entry ) || ! is_int( $entry[0] ?? null ) || ! is_array( $entry[1] ?? null );
		if ( ! is_array( $entries ) || array_filter( $entries, $is_bad ) ) {
			$entries = $this->rebuild();
		}
		return array_map(
			static fn( array $stored ): Assignment => new Assignment( $stored ),
			array_column( $entries, 1, 0 )
		);
	}

	/** @return list<array{int, array<mixed>, string}> Each post's ID, assignment and hash. */
	public function rebuild(): array {
		$posts = Languages::in_all(
			static fn(): array => get_posts(
				[
					'post_type'   => ContentType::NAME,
					'numberposts' => -1,
					// For Polylang, which in wp-admin narrows a query to the language that the screen is filtered by.
					'lang'        => '',
					'orderby'     => [
						'menu_order' => 'ASC',
						'ID'         => 'ASC',
					],
				]
			)
		);

		$entries = [];
		foreach ( array_filter( $posts, self::is_shown( ... ) ) as $post ) {
			$stored    = get_post_meta( $post->ID, Assignment::META, true );
			$entries[] = [ $post->ID, is_array( $stored ) ? array_filter( $stored ) : [], self::hash( $post ) ];
		}
		// A failed query looks like a shop without content.
		if ( '' === $GLOBALS['wpdb']->last_error && ( $entries || StoredValue::is_loaded( self::OPTION ) ) ) {
			update_option( self::OPTION, $entries, true );
		}
		return $entries;
	}

	/** Whether it is published, with no password. Whether it has anything to show is known once it is rendered. */
	public static function is_shown( mixed $post ): bool {
		return $post instanceof WP_Post
			&& ContentType::NAME === $post->post_type
			&& 'publish' === $post->post_status
			&& '' === $post->post_password;
	}

	/** Covers the synced patterns in it too. */
	private static function hash( WP_Post $post ): string {
		preg_match_all( '/<!-- wp:block \{[^>]*?"ref":(\d+)/', $post->post_content, $found );
		$patterns = array_map( static fn( string $id ): mixed => get_post( (int) $id ), $found[1] );

		return hash( 'crc32b', (string) wp_json_encode( [ $post->post_title, $post->post_content, $patterns ] ) );
	}
}
