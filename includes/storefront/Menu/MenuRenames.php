<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use WP_Post;

/**
 * Notes what a menu's top items were called before a change, so that their mega panels can follow them.
 *
 * @internal
 */
final class MenuRenames {
	/** Maps each former name to the keys of the items that had it. See `MenuItem::$key` and `MenuItem::label_key()`. */
	public const OPTION = 'vitrin_menu_renames';

	private const MOST = 200;

	public function register(): void {
		add_action( 'pre_post_update', [ $this, 'before_post' ], 10, 2 );
		add_action( 'edit_terms', [ $this, 'before_term' ], 10, 2 );
	}

	/** @return array<string, list<string>> */
	public static function all(): array {
		$stored = get_option( self::OPTION );
		$lists  = array_filter(
			is_array( $stored ) ? $stored : [],
			static fn( mixed $keys, int|string $name ): bool => is_array( $keys ) && is_string( $name ),
			ARRAY_FILTER_USE_BOTH
		);
		return array_map(
			static fn( array $keys ): array => array_values( array_filter( $keys, 'is_string' ) ),
			$lists
		);
	}

	/** @param array<string, mixed> $data What the post is about to become. */
	public function before_post( int $id, array $data ): void {
		$post = get_post( $id );
		if ( 'wp_navigation' === $post?->post_type ) {
			self::compare(
				MenuSources::navigation( $post->post_content ),
				MenuSources::navigation( (string) ( $data['post_content'] ?? $post->post_content ) )
			);
		} elseif (
			'publish' === $post?->post_status && ( $data['post_title'] ?? $post->post_title ) !== $post->post_title
		) {
			// A classic menu item without a label, and an item of a page list, take their label from the post's title.
			self::note_classic(
				'nav_menu_item' === $post->post_type ? [ $id ] : wp_get_associated_nav_menu_items( $id )
			);
			self::note(
				'page' === $post->post_type
					? [ [ ( new MenuItem( $post->post_title, '' ) )->label_key(), "post:$id" ] ]
					: []
			);
		}
	}

	public function before_term( int $id, string $taxonomy ): void {
		self::note_classic(
			is_taxonomy_viewable( $taxonomy ) ? wp_get_associated_nav_menu_items( $id, 'taxonomy', $taxonomy ) : []
		);
	}

	/** @param array<int> $ids */
	private static function note_classic( array $ids ): void {
		foreach ( array_filter( array_map( 'get_post', $ids ) ) as $post ) {
			/** @var WP_Post&object{title: string, menu_item_parent: string} $entry */
			$entry = wp_setup_nav_menu_item( $post );
			self::note(
				$entry->menu_item_parent
					? []
					: [ [ ( new MenuItem( (string) $entry->title, '' ) )->label_key(), "item:$post->ID" ] ]
			);
		}
	}

	/**
	 * Pairs a navigation's items before and after a save. They have no IDs, so this tries target and label, then each
	 * alone, then the children, then the position.
	 *
	 * @param list<MenuItem> $before
	 * @param list<MenuItem> $after
	 */
	private static function compare( array $before, array $after ): void {
		$signs = [
			static fn( MenuItem $item ): string => $item->key . ' ' . $item->label_key(),
			static fn( MenuItem $item ): string => $item->key,
			static fn( MenuItem $item ): string => $item->label_key(),
			// Fall back to the key, or any two items without children would match.
			static fn( MenuItem $item ): string => $item->children
				? implode( "\n", array_column( $item->children, 'label' ) )
				: $item->key,
			static fn( MenuItem $item, int $place ): string => "$place $item->url",
		];

		$names = [];
		$keys  = [];
		foreach ( $signs as $sign ) {
			foreach ( $before as $place => $old ) {
				$is_same = static fn( MenuItem $new, int $at ): bool => $sign( $old, $place ) === $sign( $new, $at );
				$found   = array_key_first( array_filter( $after, $is_same, ARRAY_FILTER_USE_BOTH ) );
				if ( null === $found ) {
					continue;
				}
				$new = $after[ $found ];
				unset( $before[ $place ], $after[ $found ] );

				if ( $old->label_key() !== $new->label_key() ) {
					$names[] = [ $old->label_key(), $new->key ];
				}
				if ( $old->key !== $new->key ) {
					$names[]           = [ $old->key, $new->key ];
					$keys[ $old->key ] = $new->key;
				}
			}
		}
		self::note( $names, $keys );
	}

	/**
	 * @param list<array{string, string}> $names Each an earlier name, and the key of its item.
	 * @param array<string, string>       $keys  The new key by the old, of items whose key has changed.
	 */
	private static function note( array $names, array $keys = [] ): void {
		if ( ! $names ) {
			return;
		}
		// The old key stays, since another menu may have an item that leads to the same place.
		$all = array_map(
			static fn( array $known ): array =>
				[ ...array_values( array_intersect_key( $keys, array_flip( $known ) ) ), ...$known ],
			self::all()
		);
		foreach ( $names as [ $name, $key ] ) {
			$all[ $name ][] = $key;
		}
		$all = array_map( static fn( array $known ): array => array_values( array_unique( $known ) ), $all );
		update_option( self::OPTION, array_slice( $all, -self::MOST ), true );
	}
}
