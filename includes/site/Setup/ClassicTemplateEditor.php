<?php
declare(strict_types=1);

namespace Vitrin\Setup;

/**
 * Makes the post editor do for a classic theme's template what the site editor does for a block theme's.
 *
 * @internal
 */
final class ClassicTemplateEditor {
	/** A theme's editor is as narrow as its articles. */
	private const STYLE = '.is-root-container > main.wp-block, main :is(.wp-block, .wp-block-group__inner-container) { max-width: 80rem !important }';

	public function register(): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only says which post is open.
		$id = 'post.php' === ( $GLOBALS['pagenow'] ?? '' ) ? absint( $_GET['post'] ?? 0 ) : 0;
		if ( ! $id || ClassicTemplates::TYPE !== get_post_type( $id ) ) {
			return;
		}
		// WooCommerce leaves this block out of the post editor.
		add_filter( 'woocommerce_get_block_types', static fn( array $types ): array => [ ...$types, 'Breadcrumbs' ] );
		add_action( 'enqueue_block_editor_assets', static fn() => wp_enqueue_script( 'vitrin-classic-template' ) );
		add_filter(
			'block_editor_settings_all',
			static function ( array $settings ): array {
				$settings['styles'][] = [ 'css' => self::STYLE ];
				return $settings;
			}
		);
	}
}
