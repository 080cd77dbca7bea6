<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Settings\Settings;
use WP_Post;

/**
 * Gives the results page to Vitrin when the owner first publishes a search block, unless they have chosen already.
 * Previews and drafts change nothing.
 *
 * @internal
 */
final class ResultsChoice {
	public const SETTING = 'search_results';

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'transition_post_status', [ $this, 'notice_post' ], 10, 3 );
		foreach ( [ 'add_option_widget_block', 'update_option_widget_block' ] as $hook ) {
			add_action(
				$hook,
				fn( mixed $before, mixed $now ) =>
					$this->notice( (string) wp_json_encode( $now, JSON_UNESCAPED_SLASHES ) ),
				10,
				2
			);
		}
	}

	public function notice_post( mixed $status, mixed $old_status, mixed $post ): void {
		// An author may publish a post, but not decide how the shop is searched.
		$may = ! is_user_logged_in() || current_user_can( 'edit_pages' ) || current_user_can( 'edit_theme_options' );
		// A search block in the results page's own template or header counts while it is there: see ResultsPage.
		$is_content = $post instanceof WP_Post && ! str_starts_with( $post->post_type, 'wp_template' );
		if ( 'publish' === $status && $is_content && $may ) {
			$this->notice( $post->post_content );
		}
	}

	private function notice( string $content ): void {
		if (
			preg_match( '#wp:vitrin/product-search |\[vitrin_product_search\b#', $content )
			&& ! $this->settings->is_chosen( self::SETTING )
		) {
			$this->settings->update( [ self::SETTING => 'vitrin' ] );
		}
	}
}
