<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Content\Portfolio;
use Vitrin\Content\PostCards;
use Vitrin\Content\PostSelection;
use Vitrin\Markup\GridColumns;
use WP_HTML_Tag_Processor;

/**
 * Answers the Goya theme's actions for further pages of the blog and the portfolio, for a site's own scripts.
 *
 * @internal
 */
final class GoyaLists {
	// Those scripts compare the reply with these, so they are not translated.
	private const END     = 'No More Posts';
	private const INVALID = 'No $args array created';

	private const SHAPES = [
		'original'  => 'auto',
		'auto'      => 'auto',
		'square'    => '1/1',
		'landscape' => '4/3',
		'portrait'  => '3/4',
	];

	public function register(): void {
		foreach ( [ 'wp_ajax_', 'wp_ajax_nopriv_' ] as $prefix ) {
			add_action( "{$prefix}goya_blog_ajax", fn() => $this->answer( 'post', 'category_id', 'blog_style' ) );
			add_action( "{$prefix}goya_portfolio_ajax", fn() => $this->answer( Portfolio::TYPE, 'category', 'style' ) );
		}
	}

	private function answer( string $type, string $category_param, string $style_param ): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only reads what is public.
		$asked    = new BlockAttributes( wp_unslash( $_REQUEST ) );
		$is_blog  = 'post' === $type;
		$settings = new BlockAttributes(
			[
				'postType'  => $type,
				'perPage'   => $is_blog ? get_option( 'posts_per_page' ) : $asked->number( 'count', 6, 1, 100 ),
				'keyword'   => $is_blog ? '' : $asked->text( 'keyword' ),
				'cardStyle' => $asked->text( $style_param ),
				'animation' => $asked->text( 'animation' ),
			]
		);

		$selection = PostSelection::from_attributes( $settings );
		$page      = $asked->number( 'page', 0, 0, 1000000 );
		if ( ! $page || ! post_type_exists( $type ) ) {
			exit( self::INVALID ); // phpcs:ignore WordPress.Security.EscapeOutput -- A constant.
		}

		$names = array_slice( array_filter( $asked->words( $category_param ) ), 0, 100 );
		// An unknown category has an ID that no post has.
		$terms   = array_map(
			static fn( string $name ): int => ctype_digit( $name )
				? (int) $name
				: get_term_by( 'slug', $name, $selection->taxonomy() )->term_id ?? PHP_INT_MAX >> 16,
			$names
		);
		[ $ids ] = $selection->within( $terms )->page( $page );
		if ( ! $ids ) {
			exit( self::END ); // phpcs:ignore WordPress.Security.EscapeOutput -- A constant.
		}

		ob_start();
		try {
			PostCards::render(
				$ids,
				$selection->taxonomy(),
				$settings,
				( new GridColumns( $asked->number( 'columns', 3, 1, 8 ) ) )->sizes()
			);
		} finally {
			$items = (string) ob_get_clean();
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- A view's markup.
		exit( self::shaped( $items, self::ratio( $asked ) ) );
	}

	/** @return string A CSS aspect ratio, or '' to inherit that of the list around the items. */
	private static function ratio( BlockAttributes $asked ): string {
		// The theme sends a flag, or the name of one of its masonry layouts.
		if ( $asked->flag( 'masonry' ) || str_starts_with( $asked->text( 'masonry' ), 'masonry' ) ) {
			return 'auto';
		}
		$aspect    = strtolower( $asked->text( 'aspect' ) );
		$has_sides = preg_match( '#^([1-9]\d{0,3})[/:x_-]([1-9]\d{0,3})$#', $aspect, $sides );
		return self::SHAPES[ $aspect ] ?? ( $has_sides ? "$sides[1]/$sides[2]" : '' );
	}

	/** Sets the image ratio on each item, since the site's script puts them into a list that is not ours. */
	private static function shaped( string $items, string $ratio ): string {
		$tags = new WP_HTML_Tag_Processor( $items );
		while ( '' !== $ratio && $tags->next_tag( [ 'class_name' => 'vitrin-post' ] ) ) {
			$tags->set_attribute( 'style', "--vitrin-image-ratio:$ratio;{$tags->get_attribute( 'style' )}" );
		}
		return $tags->get_updated_html();
	}
}
