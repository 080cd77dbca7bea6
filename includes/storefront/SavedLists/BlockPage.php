<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Vitrin\Languages\Languages;
use Vitrin\Storage\StoredValue;
use WP_Post;

/**
 * Keeps track of the page that the owner has put a list's block on, so that links can lead there.
 *
 * @internal
 */
final class BlockPage {
	/**
	 * @param string $option Holds the page's ID.
	 * @param string $name   The block's, without `vitrin/`.
	 */
	public function __construct( private readonly string $option, private readonly string $name ) {}

	public function register(): void {
		add_action( 'save_post_page', [ $this, 'notice_page' ], 10, 2 );
	}

	/** In the visitor's language. Empty if no published page has the block. */
	public function url(): string {
		$id = $this->id();
		return $id && 'publish' === get_post_status( $id ) ? (string) get_permalink( Languages::post( $id ) ) : '';
	}

	public function notice_page( int $id, WP_Post $page ): void {
		if ( $this->is_on( $page ) && '' === $this->url() ) {
			update_option( $this->option, $id, true );
		} elseif ( ! $this->is_on( $page ) && $this->id() === $id ) {
			$others = get_posts(
				[
					'post_type'   => 'page',
					's'           => "vitrin $this->name",
					'numberposts' => 20,
				]
			);
			update_option( $this->option, current( array_filter( $others, $this->is_on( ... ) ) )->ID ?? 0, true );
		}
	}

	private function id(): int {
		return StoredValue::number( get_option( $this->option ) );
	}

	private function is_on( WP_Post $page ): bool {
		return 'publish' === $page->post_status && (
			has_block( "vitrin/$this->name", $page )
			|| preg_match( "/\[vitrin_$this->name[\s\]]/", $page->post_content )
		);
	}
}
