<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Blocks\BlockAttributes;
use WP_Post;

/**
 * Reads the menus that a site already has.
 *
 * @internal
 */
final class MenuSources {
	/** @return list<MenuItem> Of the chosen menu, or else the default one, or else the pages. */
	public static function items( BlockAttributes $attributes ): array {
		// Most sites have none of these options, and WordPress would spend a query on each.
		wp_prime_option_caches( [ DefaultMenu::OPTION, MovedAddresses::OPTION, MenuRenames::OPTION ] );

		$menu = DefaultMenu::classic( $attributes->number( 'menuId', 0, 0, PHP_INT_MAX >> 16 ) )
			?? DefaultMenu::navigation( $attributes->number( 'navigationId', 0, 0, PHP_INT_MAX >> 16 ) )
			?? DefaultMenu::find();

		return MenuTranslation::of(
			match ( true ) {
				$menu instanceof WP_Post => self::navigation( $menu->post_content ),
				null === $menu => self::pages(),
				default => self::classic( $menu ),
			}
		);
	}

	/** @return list<MenuItem> The top items of every menu, as they are stored. */
	public static function all_items(): array {
		$navigations = get_posts(
			[
				'post_type'   => 'wp_navigation',
				'numberposts' => 50,
			]
		);
		return array_merge(
			...array_map( self::navigation( ... ), array_column( $navigations, 'post_content' ) ),
			...array_map( self::classic( ... ), array_column( wp_get_nav_menus(), 'term_id' ) )
		);
	}

	/** @return list<MenuItem> */
	private static function classic( int $id ): array {
		$families = [];
		foreach ( array_filter( (array) wp_get_nav_menu_items( $id ) ) as $entry ) {
			if ( 'post_type' !== $entry->type || 'publish' === get_post_status( (int) $entry->object_id ) ) {
				$families[ (int) $entry->menu_item_parent ][] = $entry;
			}
		}

		$branch = static function ( int $parent_id ) use ( $families, &$branch ): array {
			return array_map(
				static fn( mixed $entry ): MenuItem => new MenuItem(
					(string) $entry->title,
					'custom' === $entry->type ? MovedAddresses::follow( (string) $entry->url ) : (string) $entry->url,
					$branch( $entry->ID ),
					'_blank' === $entry->target,
					(string) $entry->xfn,
					"item:$entry->ID",
					match ( $entry->type ) {
						'post_type' => "post:$entry->object_id",
						'taxonomy' => "term:$entry->object_id",
						default => '',
					}
				),
				$families[ $parent_id ] ?? []
			);
		};
		return $branch( 0 );
	}

	/** @return list<MenuItem> */
	public static function navigation( string $content ): array {
		$blocks = parse_blocks( $content );
		NavigationLink::prime( $blocks );

		return self::of_blocks( $blocks );
	}

	/**
	 * @param array<array<string, mixed>> $blocks Those that are not links, or that the editor has hidden, are left out.
	 * @return list<MenuItem>
	 */
	private static function of_blocks( array $blocks ): array {
		$items = [];
		foreach ( $blocks as $block ) {
			$link      = new BlockAttributes( $block['attrs'] );
			$label     = $link->text( 'label' );
			$is_hidden = false === ( $block['attrs']['metadata']['blockVisibility'] ?? null );

			array_push(
				$items,
				...match ( $is_hidden ? '' : $block['blockName'] ) {
					'core/navigation-link', 'core/navigation-submenu' =>
						self::of_link( $link, $block['innerBlocks'], $items ),
					'core/home-link' => [
						new MenuItem( '' === $label ? __( 'Home', 'vitrin' ) : $label, home_url( '/' ), key: 'home' ),
					],
					'core/page-list' => self::pages( $link->number( 'parentPageID', 0, 0, PHP_INT_MAX >> 16 ) ),
					default => [],
				}
			);
		}
		return $items;
	}

	/**
	 * @param array<array<string, mixed>> $inner
	 * @param list<MenuItem>                  $earlier Those before it on its level.
	 * @return list<MenuItem>
	 */
	private static function of_link( BlockAttributes $attributes, array $inner, array $earlier ): array {
		$link = new NavigationLink( $attributes );
		$url  = $link->url();
		$key  = in_array( $link->key(), array_column( $earlier, 'key' ), true ) ? '' : $link->key();

		return null === $url || '' === $attributes->text( 'label' ) ? [] : [
			new MenuItem(
				$attributes->text( 'label' ),
				$url,
				self::of_blocks( $inner ),
				$attributes->flag( 'opensInNewTab' ),
				$attributes->text( 'rel' ),
				$key,
				$link->target()
			),
		];
	}

	/** @return list<MenuItem> */
	private static function pages( int $parent_id = 0 ): array {
		$pages = array_filter( (array) get_pages( [ 'sort_column' => 'menu_order,post_title' ] ) );

		$branch = static function ( int $id ) use ( $pages, &$branch ): array {
			$item_of = static fn( WP_Post $page ): MenuItem => new MenuItem(
				$page->post_title,
				(string) get_permalink( $page ),
				$branch( $page->ID ),
				key: "post:$page->ID"
			);
			return array_values( array_map( $item_of, wp_list_filter( $pages, [ 'post_parent' => $id ] ) ) );
		};
		return $branch( $parent_id );
	}
}
