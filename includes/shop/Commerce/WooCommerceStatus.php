<?php
declare(strict_types=1);

namespace Vitrin\Commerce;

use Automattic\WooCommerce\Utilities\FeaturesUtil;
use const Vitrin\FILE;

/**
 * Whether WooCommerce is there to build on, and the one notice when it is not.
 *
 * @internal
 */
final class WooCommerceStatus {
	private const MINIMUM = '10.1';

	public function register(): void {
		add_action( 'before_woocommerce_init', [ $this, 'declare_compatibility' ] );
		add_action( 'admin_notices', [ $this, 'explain_absence' ] );
	}

	public function is_usable(): bool {
		return defined( 'WC_VERSION' ) && version_compare( constant( 'WC_VERSION' ), self::MINIMUM, '>=' );
	}

	public function declare_compatibility(): void {
		if ( $this->is_usable() ) {
			FeaturesUtil::declare_compatibility( 'custom_order_tables', FILE );
			FeaturesUtil::declare_compatibility( 'cart_checkout_blocks', FILE );
		}
	}

	public function explain_absence(): void {
		$screens = [ 'plugins', 'settings_page_vitrin' ];
		if ( $this->is_usable() || ! in_array( get_current_screen()?->id, $screens, true ) ) {
			return;
		}
		wp_admin_notice(
			esc_html(
				sprintf(
					/* translators: %s: a version number. */
					__( 'Vitrin’s shop blocks are switched off, because they need WooCommerce %s or newer to be active.', 'vitrin' ),
					self::MINIMUM
				)
			),
			[ 'type' => 'info' ]
		);
	}
}
