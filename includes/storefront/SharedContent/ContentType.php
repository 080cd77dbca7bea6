<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

/**
 * The post type, under Products → Shared content. Whoever may edit products may edit it.
 *
 * @internal
 */
final class ContentType {
	public const NAME = 'vitrin_content';

	public function register(): void {
		add_action( 'init', [ $this, 'register_type' ] );
		add_action( 'enqueue_block_editor_assets', [ $this, 'enqueue_panel' ] );
		// What a piece is for can only be set in the block editor, which a plugin may have switched off.
		add_filter(
			'use_block_editor_for_post_type',
			static fn( mixed $uses, mixed $type ): mixed => self::NAME === $type ? true : $uses,
			PHP_INT_MAX,
			2
		);
	}

	public function register_type(): void {
		register_post_type(
			self::NAME,
			[
				'labels'                => [
					'name'           => __( 'Shared content', 'vitrin' ),
					'singular_name'  => __( 'Shared content', 'vitrin' ),
					'add_new_item'   => __( 'Add a size guide or tab', 'vitrin' ),
					'edit_item'      => __( 'Edit shared content', 'vitrin' ),
					'search_items'   => __( 'Search shared content', 'vitrin' ),
					'not_found'      => __( 'Write a size guide, a care text or a delivery tab once, and show it on many products.', 'vitrin' ),
					'item_published' => __( 'Shared content published.', 'vitrin' ),
					'item_updated'   => __( 'Shared content updated.', 'vitrin' ),
				],
				'show_ui'               => true,
				'show_in_menu'          => 'edit.php?post_type=product',
				'show_in_admin_bar'     => false,
				'show_in_rest'          => true,
				'rest_controller_class' => ContentController::class,
				'capability_type'       => 'product',
				'map_meta_cap'          => true,
				'delete_with_user'      => false,
				'rewrite'               => false,
				'query_var'             => false,
				'supports'              => [ 'title', 'editor', 'revisions', 'custom-fields', 'page-attributes' ],
			]
		);
		register_post_meta(
			self::NAME,
			Assignment::META,
			[
				'type'          => 'object',
				'single'        => true,
				'default'       => [ 'kind' => Assignment::TAB ],
				'show_in_rest'  => [ 'schema' => Assignment::SCHEMA ],
				'auth_callback' => static fn( bool $may, string $key, int $id, int $user ): bool =>
					user_can( $user, 'edit_post', $id ),
			]
		);
	}

	public function enqueue_panel(): void {
		if ( self::NAME === ( $GLOBALS['typenow'] ?? '' ) ) {
			wp_enqueue_script( 'vitrin-shared-content' );
		}
	}
}
