<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Assets\FeatureLoader;
use WP_Admin_Bar;

/**
 * Shows administrators the events as they fire, from a button in the admin bar.
 *
 * @internal
 */
final class TrackingDebugPanel {
	public function __construct( private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_action( 'admin_bar_menu', [ $this, 'add_button' ], 100 );
		add_action( 'wp_footer', [ $this, 'render' ] );
	}

	public function add_button( WP_Admin_Bar $bar ): void {
		if ( self::is_shown() ) {
			$bar->add_node(
				[
					'id'    => 'vitrin-tracking',
					'title' => '<button type="button" popovertarget="vitrin-debug" style="padding:0;border:0;background:none;color:inherit;cursor:pointer">'
						. esc_html__( 'Data layer', 'vitrin' ) . '</button>',
				]
			);
		}
	}

	public function render(): void {
		if ( self::is_shown() ) {
			$this->loader->need( 'tracking-debug' );
			printf(
				'<aside id="vitrin-debug" class="vitrin-debug" popover="manual" data-vitrin="tracking-debug" aria-label="%1$s"><h2>%1$s</h2><div role="log"></div></aside>',
				esc_attr__( 'Data layer', 'vitrin' )
			);
		}
	}

	private static function is_shown(): bool {
		return ! is_admin() && is_admin_bar_showing() && current_user_can( 'manage_options' );
	}
}
