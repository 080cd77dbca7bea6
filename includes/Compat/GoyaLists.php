<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Blocks\Attributes;
use Vitrin\Content\Portfolio;
use Vitrin\Content\PostCards;
use Vitrin\Content\PostSelection;
use Vitrin\Markup\Columns;

/** Answers the Goya theme's actions for further pages of the blog and the portfolio, for a site's own scripts. */
final class GoyaLists {
	// Those scripts compare the reply with these, so they are not translated.
	private const END     = 'No More Posts';
	private const INVALID = 'No $args array created';

	public function register(): void {
		foreach ( [ 'wp_ajax_', 'wp_ajax_nopriv_' ] as $prefix ) {
			add_action( "{$prefix}goya_blog_ajax", fn() => $this->answer( 'post', 'category_id', 'blog_style' ) );
			add_action( "{$prefix}goya_portfolio_ajax", fn() => $this->answer( Portfolio::TYPE, 'category', 'style' ) );
		}
	}

	private function answer( string $type, string $category_param, string $style_param ): void {
		$asked    = new Attributes( wp_unslash( $_REQUEST ) ); // phpcs:ignore WordPress.Security.NonceVerification -- It only reads what is public.
		$is_blog  = 'post' === $type;
		$settings = new Attributes(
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
		$terms   = array_map( static fn( string $name ): int => ctype_digit( $name ) ? (int) $name : get_term_by( 'slug', $name, $selection->taxonomy() )->term_id ?? PHP_INT_MAX >> 16, $names );
		[ $ids ] = $selection->within( $terms )->page( $page );

		PostCards::render( $ids, $selection->taxonomy(), $settings, ( new Columns( $asked->number( 'columns', 3, 1, 8 ) ) )->sizes() );
		exit( $ids ? '' : self::END ); // phpcs:ignore WordPress.Security.EscapeOutput -- A constant.
	}
}
