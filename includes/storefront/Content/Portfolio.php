<?php
declare(strict_types=1);

namespace Vitrin\Content;

use Vitrin\Settings\Settings;

use const Vitrin\DIR;

/**
 * The post type and taxonomy of the Goya theme, so that a site keeps its portfolio when it moves.
 *
 * @internal
 */
final class Portfolio {
	public const TYPE     = 'portfolio';
	public const TAXONOMY = 'portfolio-category';

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		// Late, to see whether a theme or another plugin has them already.
		add_action( 'init', [ $this, 'register_types' ], 99 );
		add_action( 'update_option_' . Settings::OPTION, [ $this, 'renew_addresses' ], 10, 2 );
	}

	public function register_types(): void {
		if ( ! $this->settings->is_on( 'portfolio' ) ) {
			return;
		}

		if ( ! taxonomy_exists( self::TAXONOMY ) ) {
			register_taxonomy(
				self::TAXONOMY,
				self::TYPE,
				[
					'label'             => __( 'Portfolio categories', 'vitrin' ),
					'hierarchical'      => true,
					'show_in_rest'      => true,
					'show_admin_column' => true,
				]
			);
		}
		if ( post_type_exists( self::TYPE ) ) {
			return;
		}

		register_post_type(
			self::TYPE,
			[
				'labels'       => [
					'name'          => __( 'Portfolio', 'vitrin' ),
					'singular_name' => __( 'Portfolio item', 'vitrin' ),
					'add_new_item'  => __( 'Add portfolio item', 'vitrin' ),
					'edit_item'     => __( 'Edit portfolio item', 'vitrin' ),
				],
				'public'       => true,
				'has_archive'  => true,
				'show_in_rest' => true,
				'menu_icon'    => 'dashicons-portfolio',
				'supports'     => [ 'title', 'editor', 'excerpt', 'thumbnail', 'revisions' ],
			]
		);
		$this->add_template( 'archive-' . self::TYPE, __( 'Portfolio', 'vitrin' ), 'archive' );
		$this->add_template( 'taxonomy-' . self::TAXONOMY, __( 'Portfolio categories', 'vitrin' ), 'archive' );
		$this->add_template( 'single-' . self::TYPE, __( 'Portfolio item', 'vitrin' ), 'single' );
	}

	/**
	 * Drops the rewrite rules when the setting changes. The next request rebuilds them, with or without the post type.
	 */
	public function renew_addresses( mixed $old, mixed $new ): void {
		if ( empty( ( (array) $old )['portfolio'] ) !== empty( ( (array) $new )['portfolio'] ) ) {
			delete_option( 'rewrite_rules' );
		}
	}

	private function add_template( string $slug, string $title, string $file ): void {
		register_block_template(
			"vitrin//$slug",
			[
				'title'   => $title,
				// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
				'content' => (string) file_get_contents( DIR . "/templates/block-templates/portfolio-$file.html" ),
			]
		);
	}
}
