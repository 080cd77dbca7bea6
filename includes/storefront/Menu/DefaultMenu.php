<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use WP_Post;

/**
 * The menu for a block that has none chosen: at first the newest navigation, or else the first classic menu. That
 * choice is stored before any menu is saved, so that creating another menu does not change the header.
 *
 * @internal
 */
final class DefaultMenu {
	/**
	 * The menus that have been the default, oldest first, as `navigation:<ID>` or `menu:<ID>`. All are kept, so that
	 * one that is restored from the trash is the default again.
	 */
	public const OPTION = 'vitrin_default_menus';

	public function register(): void {
		add_filter( 'wp_insert_post_data', [ $this, 'before_post' ] );
		add_filter( 'pre_insert_term', [ $this, 'before_term' ], 10, 2 );
		add_action( 'edit_terms', fn( int $id, string $taxonomy ) => $this->before_term( $id, $taxonomy ), 10, 2 );
	}

	/** @return WP_Post|int|null A navigation, or the ID of a classic menu. */
	public static function find(): WP_Post|int|null {
		foreach ( self::noted() as $note ) {
			[ $kind, $id ] = explode( ':', $note );
			$menu          = 'menu' === $kind ? self::classic( (int) $id ) : self::navigation( (int) $id );
			if ( $menu ) {
				return $menu;
			}
		}

		$newest = get_posts(
			[
				'post_type'              => 'wp_navigation',
				'numberposts'            => 1,
				'update_post_meta_cache' => false,
			]
		)[0] ?? null;
		return $newest instanceof WP_Post ? $newest : array_column( wp_get_nav_menus(), 'term_id' )[0] ?? null;
	}

	public static function navigation( int $id ): ?WP_Post {
		$post = $id ? get_post( $id ) : null;
		return 'wp_navigation' === $post?->post_type && 'publish' === $post->post_status ? $post : null;
	}

	public static function classic( int $id ): ?int {
		return $id && wp_get_nav_menu_object( $id ) ? $id : null;
	}

	public function before_post( mixed $data ): mixed {
		if ( is_array( $data ) && 'wp_navigation' === ( $data['post_type'] ?? '' ) ) {
			self::note();
		}
		return $data;
	}

	public function before_term( mixed $term, mixed $taxonomy = '' ): mixed {
		if ( 'nav_menu' === $taxonomy ) {
			self::note();
		}
		return $term;
	}

	private static function note(): void {
		$menu = self::find();
		if ( $menu ) {
			$note = $menu instanceof WP_Post ? "navigation:$menu->ID" : "menu:$menu";
			update_option( self::OPTION, array_values( array_unique( [ ...self::noted(), $note ] ) ), true );
		}
	}

	/** @return list<string> */
	private static function noted(): array {
		$stored = get_option( self::OPTION );
		$notes  = array_filter( is_array( $stored ) ? $stored : [], 'is_string' );
		return array_values( (array) preg_grep( '/^(navigation|menu):\d+$/', $notes ) );
	}
}
