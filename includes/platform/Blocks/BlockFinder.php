<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

use WP_Block_Patterns_Registry;

/**
 * Finds our blocks in a template, through its parts and patterns, without rendering it.
 *
 * @phpstan-type Parsed array{
 *     blockName: string|null,
 *     attrs: array<string, mixed>,
 *     innerBlocks: array<mixed>,
 *     innerHTML: string,
 *     innerContent: array<mixed>,
 * }
 *
 * @internal
 */
final class BlockFinder {
	/** Limits the nesting, since a template part or pattern may include itself. */
	private const DEPTH = 5;

	/** @var array<string, string> The content of the template parts that have been asked for. */
	private static array $parts = [];

	/** @return list<Parsed> Our blocks in the template that WordPress has chosen for this request. */
	public static function on_page(): array {
		return self::in( (string) ( $GLOBALS['_wp_current_template_content'] ?? '' ) );
	}

	/** @return list<Parsed> Our blocks in a classic theme's widget areas. */
	public static function in_widgets(): array {
		$widgets = (array) get_option( 'widget_block' );
		$areas   = array_intersect_key( (array) get_option( 'sidebars_widgets' ), $GLOBALS['wp_registered_sidebars'] );
		$ids     = preg_filter( '/^block-/', '', array_merge( ...array_values( array_filter( $areas, 'is_array' ) ) ) );

		return self::in(
			implode( '', array_map( static fn( string $id ): string => $widgets[ $id ]['content'] ?? '', $ids ) )
		);
	}

	/** @return list<Parsed> */
	public static function in( string $content, int $depth = 0 ): array {
		return $depth > self::DEPTH
			|| ! preg_match( '#<!-- wp:(vitrin/|pattern |block |template-part |post-content )#', $content )
			? []
			: self::among( parse_blocks( $content ), $depth );
	}

	/**
	 * @param array<Parsed> $blocks
	 * @return list<Parsed>
	 */
	private static function among( array $blocks, int $depth ): array {
		$found = [];
		foreach ( $blocks as $block ) {
			// A block that the page hides must not be found, or `?vitrin-part` could ask for the lists inside it.
			$is_hidden = false === ( $block['attrs']['metadata']['blockVisibility'] ?? null );
			if ( apply_filters( 'vitrin_block_is_hidden', $is_hidden, $block ) ) {
				continue;
			}
			if ( str_starts_with( (string) $block['blockName'], 'vitrin/' ) ) {
				$found[] = $block;
			}
			// Inside a Query Loop, the post's content is another post's.
			if ( 'core/query' !== $block['blockName'] ) {
				array_push(
					$found,
					...self::among( $block['innerBlocks'], $depth ),
					...self::in( self::included_by( $block ), $depth + 1 )
				);
			}
		}
		return $found;
	}

	/** @param Parsed $block */
	private static function included_by( array $block ): string {
		$settings = new BlockAttributes( $block['attrs'] );

		switch ( $block['blockName'] ) {
			case 'core/pattern':
				return WP_Block_Patterns_Registry::get_instance()->get_registered(
					$settings->text( 'slug' )
				)['content'] ?? '';
			case 'core/template-part':
				$theme = $settings->text( 'theme' );
				return self::part( ( '' === $theme ? get_stylesheet() : $theme ) . '//' . $settings->text( 'slug' ) );
			case 'core/block':
				$post = get_post( $settings->number( 'ref', -1, 1, PHP_INT_MAX >> 16 ) );
				return $post
					&& 'wp_block' === $post->post_type
					&& 'publish' === $post->post_status
					&& '' === $post->post_password
					? $post->post_content
					: '';
			case 'core/post-content':
				return is_singular() && ! post_password_required( get_queried_object_id() )
					? get_post_field( 'post_content', get_queried_object_id(), 'raw' )
					: '';
			default:
				return '';
		}
	}

	/** A page is searched several times, and WordPress would build each of its parts anew for every search. */
	private static function part( string $id ): string {
		$changed = array_map( 'wp_cache_get_last_changed', [ 'posts', 'terms' ] );
		$key     = implode( ' ', [ $id, determine_locale(), ...$changed ] );

		return self::$parts[ $key ] ??= get_block_template( $id, 'wp_template_part' )->content ?? '';
	}
}
