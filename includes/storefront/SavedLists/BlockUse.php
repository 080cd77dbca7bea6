<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Vitrin\Storage\StoredValue;
use WP_Post;

/**
 * Knows whether the site uses a block, for pages that lack the block but have work to do for it. Its option is a
 * cache: it is dropped when the block is taken away anywhere, and set again when another copy is next rendered.
 *
 * @internal
 */
final class BlockUse {
	/** @param string $pattern Finds the block, or its shortcode, in a post's content. */
	public function __construct( private readonly string $option, private readonly string $pattern ) {}

	public function register(): void {
		add_action( 'save_post', [ $this, 'notice_saved' ], 10, 2 );
		add_action( 'post_updated', [ $this, 'notice_changed' ], 10, 3 );
		add_action( 'deleted_post', fn( mixed $id, mixed $post ) => $this->notice_changed( $id, null, $post ), 10, 2 );
		add_action( 'deleted_term_relationships', [ $this, 'notice_template_moved' ], 10, 3 );
		add_action( 'switch_theme', [ $this, 'forget' ] );
		add_action( 'update_option_widget_block', [ $this, 'forget' ] );
	}

	public function notice_saved( mixed $id, mixed $post ): void {
		if ( $this->is_in( $post ) ) {
			$this->note();
		}
	}

	public function notice_changed( mixed $id, mixed $after, mixed $before ): void {
		if ( $this->is_in( $before ) && ! $this->is_in( $after ) ) {
			$this->forget();
		}
	}

	/** The welcome screen's Restore takes a template out of use by giving it another `wp_theme` term. */
	public function notice_template_moved( mixed $id, mixed $terms, mixed $taxonomy ): void {
		if ( 'wp_theme' === $taxonomy && $this->is_in( get_post( $id ) ) ) {
			$this->forget();
		}
	}

	/** Finds a block in a widget or a theme's file, which is never saved as a post. A preview does not count. */
	public function notice_rendered(): void {
		if ( ! wp_is_rest_endpoint() && ! is_admin() && ! is_preview() ) {
			$this->note();
		}
	}

	public function is_noted(): bool {
		return StoredValue::is_loaded( $this->option );
	}

	public function forget(): void {
		delete_option( $this->option );
	}

	private function note(): void {
		if ( ! $this->is_noted() ) {
			update_option( $this->option, 1, true );
		}
	}

	private function is_in( mixed $post ): bool {
		return $post instanceof WP_Post
			&& 'publish' === $post->post_status
			&& preg_match( $this->pattern, $post->post_content );
	}
}
