<?php
declare(strict_types=1);

namespace Vitrin\Compat;

/**
 * GTM4WP reports the same events as Vitrin, so only one of them may.
 *
 * @internal
 */
final class Gtm4wp {
	public function register(): void {
		add_filter( 'vitrin_tracked_elsewhere', [ $this, 'stand_down' ] );
	}

	/** The data layer asks this only when its setting is on. */
	public function stand_down( mixed $is_tracked_elsewhere ): mixed {
		if ( ! self::tracks_shop() ) {
			return $is_tracked_elsewhere;
		}
		add_action( 'admin_notices', self::explain_standing_down( ... ) );
		return true;
	}

	/** GTM4WP's options stay when it is deactivated, so check that it runs too. */
	public static function tracks_shop(): bool {
		return defined( 'GTM4WP_VERSION' )
			&& ! empty( ( (array) get_option( 'gtm4wp-options' ) )['integrate-woocommerce-track-enhanced-ecommerce'] );
	}

	public static function advice(): string {
		return __( 'GTM4WP already tracks this shop, so Vitrin’s tracking is standing down. Turn off one of them.', 'vitrin' );
	}

	private static function explain_standing_down(): void {
		if ( in_array( get_current_screen()?->id, [ 'settings_page_vitrin', 'plugins' ], true ) ) {
			wp_admin_notice( esc_html( self::advice() ), [ 'type' => 'warning' ] );
		}
	}
}
