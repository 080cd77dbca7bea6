<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Vitrin\Storage\StoredValue;
use WP_Post;

/**
 * Remembers that the site uses a block, for pages that do not have it but must do their part for it. A site that
 * never uses the block pays nothing.
 *
 * @internal
 */
final class BlockUse {
	/** @param string $pattern Finds the block, or its shortcode, in a post's content. */
	public function __construct( private readonly string $option, private readonly string $pattern ) {}

	public function register(): void {
		add_action( 'save_post', [ $this, 'notice_post' ], 10, 2 );
	}

	public function notice_post( mixed $id, mixed $post ): void {
		if ( $post instanceof WP_Post && preg_match( $this->pattern, $post->post_content ) ) {
			$this->note();
		}
	}

	/** Also called when the block is rendered, since a widget or a theme's file is never saved as a post. */
	public function note(): void {
		if ( ! $this->is_noted() ) {
			update_option( $this->option, 1, true );
		}
	}

	public function is_noted(): bool {
		return StoredValue::is_loaded( $this->option );
	}
}
