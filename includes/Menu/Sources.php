<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Blocks\Attributes;
use WP_Post;

/** Reads the menus that a site already has. */
final class Sources {
	/** @return list<Item> Without a choice: the newest navigation, or else the first classic menu, or else the pages. */
	public static function items( Attributes $attributes ): array {
		$menu_id       = $attributes->number( 'menuId', 0, 0, PHP_INT_MAX >> 16 );
		$navigation_id = $attributes->number( 'navigationId', 0, 0, PHP_INT_MAX >> 16 );
		if ( $menu_id && wp_get_nav_menu_object( $menu_id ) ) {
			return self::classic( $menu_id );
		}

		$navigation = $navigation_id ? get_post( $navigation_id ) : null;
		if ( 'wp_navigation' !== $navigation?->post_type || 'publish' !== $navigation->post_status ) {
			$navigation = get_posts(
				[
					'post_type'              => 'wp_navigation',
					'numberposts'            => 1,
					'update_post_meta_cache' => false,
				]
			)[0] ?? null;
		}
		if ( $navigation instanceof WP_Post ) {
			return self::navigation( $navigation->post_content );
		}

		$first = wp_get_nav_menus()[0] ?? null;
		return $first ? self::classic( $first->term_id ) : self::pages();
	}

	/** @return list<Item> */
	private static function classic( int $id ): array {
		$families = [];
		foreach ( array_filter( (array) wp_get_nav_menu_items( $id ) ) as $entry ) {
			if ( 'post_type' !== $entry->type || 'publish' === get_post_status( (int) $entry->object_id ) ) {
				$families[ (int) $entry->menu_item_parent ][] = $entry;
			}
		}

		$branch = static function ( int $parent_id ) use ( $families, &$branch ): array {
			return array_map(
				static fn( mixed $entry ): Item => new Item( (string) $entry->title, (string) $entry->url, $branch( $entry->ID ), '_blank' === $entry->target, (string) $entry->xfn ),
				$families[ $parent_id ] ?? []
			);
		};
		return $branch( 0 );
	}

	/** @return list<Item> */
	private static function navigation( string $content ): array {
		preg_match_all( '/"id":(\d+)(?=[^}]*"kind":"post-type")/', $content, $linked );
		_prime_post_caches( array_map( 'intval', $linked[1] ), false, false );

		return self::of_blocks( parse_blocks( $content ) );
	}

	/**
	 * @param array<array<string, mixed>> $blocks Those that are not links are left out.
	 * @return list<Item>
	 */
	private static function of_blocks( array $blocks ): array {
		$items = [];
		foreach ( $blocks as $block ) {
			$link = new Attributes( $block['attrs'] );
			$url  = self::url_of( $link );

			array_push(
				$items,
				...match ( $block['blockName'] ) {
					'core/navigation-link', 'core/navigation-submenu' => null === $url || '' === $link->text( 'label' ) ? [] : [ new Item( $link->text( 'label' ), $url, self::of_blocks( $block['innerBlocks'] ), $link->flag( 'opensInNewTab' ), $link->text( 'rel' ) ) ],
					'core/home-link' => [ new Item( '' === $link->text( 'label' ) ? __( 'Home', 'vitrin' ) : $link->text( 'label' ), home_url( '/' ) ) ],
					'core/page-list' => self::pages( $link->number( 'parentPageID', 0, 0, PHP_INT_MAX >> 16 ) ),
					default => [],
				}
			);
		}
		return $items;
	}

	/** @return string|null Null for a post that is not published. One that has moved is followed. */
	private static function url_of( Attributes $link ): ?string {
		$id = 'post-type' === $link->text( 'kind' ) ? $link->number( 'id', 0, 0, PHP_INT_MAX >> 16 ) : 0;
		if ( ! $id ) {
			return $link->text( 'url' );
		}
		return 'publish' === get_post_status( $id ) ? (string) get_permalink( $id ) . strpbrk( $link->text( 'url' ), '#' ) : null;
	}

	/** @return list<Item> */
	private static function pages( int $parent_id = 0 ): array {
		$pages = array_filter( (array) get_pages( [ 'sort_column' => 'menu_order,post_title' ] ) );

		$branch = static function ( int $id ) use ( $pages, &$branch ): array {
			return array_values( array_map( static fn( WP_Post $page ): Item => new Item( $page->post_title, (string) get_permalink( $page ), $branch( $page->ID ) ), wp_list_filter( $pages, [ 'post_parent' => $id ] ) ) );
		};
		return $branch( $parent_id );
	}
}
