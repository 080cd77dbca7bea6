<?php
declare(strict_types=1);

namespace Vitrin\Compat;

/** GTM4WP reports the same events as Vitrin, so only one of them may. */
final class Gtm4wp {
	/** Its options outlive the plugin, so it must be running too. */
	public static function tracks_shop(): bool {
		return defined( 'GTM4WP_VERSION' )
			&& ! empty( ( (array) get_option( 'gtm4wp-options' ) )['integrate-woocommerce-track-enhanced-ecommerce'] );
	}

	public static function explain_standing_down(): void {
		if ( in_array( get_current_screen()?->id, [ 'settings_page_vitrin', 'plugins' ], true ) ) {
			wp_admin_notice(
				esc_html__( 'GTM4WP already tracks this shop, so Vitrin’s tracking is standing down. Turn off one of them.', 'vitrin' ),
				[ 'type' => 'warning' ]
			);
		}
	}
}
