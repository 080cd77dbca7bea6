<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Settings\Settings;

/**
 * The page-load overlay. It is printed only where the theme marks the start of the body.
 *
 * @internal
 */
final class PageTransition {
	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'wp_enqueue_scripts', [ $this, 'enqueue' ] );
	}

	public function enqueue(): void {
		if ( ! $this->settings->is_on( 'pageLoadTransition' ) ) {
			return;
		}
		wp_enqueue_style( 'vitrin-page-transition' );
		wp_enqueue_script( 'vitrin-page-transition' );
		wp_script_add_data( 'vitrin-page-transition', 'strategy', 'defer' );
		add_action(
			'wp_body_open',
			static function (): void {
				echo '<div class="vitrin-veil" aria-hidden="true"></div>';
			}
		);
	}
}
