<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use WP_Post;
use WP_REST_Blocks_Controller;

/**
 * The shop's and the product's template under a classic theme. WordPress edits its own templates only for block themes,
 * so these are posts of a type of ours. All classic themes share them.
 *
 * @internal
 */
final class ClassicTemplates {
	public const TYPE = 'vitrin_template';

	/** What they are filed under, in the place of a theme's name. */
	public const THEME = 'vitrin-classic';

	/** It serves the shop, every product archive and the search results. */
	public const SHOP    = 'archive-product';
	public const PRODUCT = 'single-product';

	/** A filter on a template's blocks, with its slug. Null leaves the page to the theme. */
	public const CONTENT = 'vitrin_classic_template';

	public function register(): void {
		add_action( 'init', [ $this, 'register_type' ], 5 );
	}

	public function register_type(): void {
		$rights = [
			'read',
			'read_private_posts',
			'edit_posts',
			'edit_others_posts',
			'edit_published_posts',
			'edit_private_posts',
			'publish_posts',
		];
		register_post_type(
			self::TYPE,
			[
				'label'                 => __( 'Vitrin templates', 'vitrin' ),
				'show_ui'               => true,
				'show_in_menu'          => false,
				'show_in_rest'          => true,
				// Unlike that for posts, it does not show what is published to every visitor.
				'rest_controller_class' => WP_REST_Blocks_Controller::class,
				'supports'              => [ 'title', 'editor', 'revisions' ],
				'taxonomies'            => [ 'wp_theme' ],
				'rewrite'               => false,
				'query_var'             => false,
				'map_meta_cap'          => true,
				// The welcome screen makes and removes them.
				'capabilities'          => array_fill_keys( $rights, 'edit_theme_options' )
					+ array_fill_keys( [ 'create_posts', 'delete_posts', 'delete_published_posts' ], 'do_not_allow' ),
			]
		);
	}

	/** The name that the current theme's templates are filed under. */
	public static function theme(): string {
		return wp_is_block_theme() ? get_stylesheet() : self::THEME;
	}

	public static function title( string $slug ): string {
		return self::SHOP === $slug ? __( 'Vitrin shop', 'vitrin' ) : __( 'Vitrin product page', 'vitrin' );
	}

	public static function find( string $slug ): ?WP_Post {
		$found = get_posts(
			[
				'post_type'     => self::TYPE,
				'post_name__in' => [ $slug ],
				'tax_query'     => [
					[
						'taxonomy' => 'wp_theme',
						'field'    => 'name',
						'terms'    => self::THEME,
					],
				],
			]
		);
		return $found[0] ?? null;
	}

	public static function content( string $slug ): ?string {
		if ( wp_is_block_theme() ) {
			return null;
		}
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		$content = apply_filters( self::CONTENT, self::find( $slug )?->post_content, $slug );

		return is_string( $content ) ? $content : null;
	}
}
