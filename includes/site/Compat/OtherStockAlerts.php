<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Automattic\WooCommerce\Internal\StockNotifications\Frontend\ProductPageIntegration;

/**
 * WooCommerce's own stock notifications and the Back In Stock Notifier plugin print a form from the add-to-cart hooks.
 * Where one of them does, Vitrin shows none.
 *
 * @internal
 */
final class OtherStockAlerts {
	public function register(): void {
		add_filter( 'vitrin_stock_alerts_elsewhere', [ $this, 'stand_down' ] );
	}

	public function stand_down( mixed $is_elsewhere ): bool {
		return $is_elsewhere || self::names();
	}

	/** @return list<string> Those that print a form. */
	public static function names(): array {
		$print_form = [
			'Back In Stock Notifier' => defined( 'CWGINSTOCK_VERSION' ),
			'WooCommerce'            => self::has_woocommerce_form(),
		];
		return array_keys( array_filter( $print_form ) );
	}

	/** What switches the feature on differs between versions, but each loads this class only when it is on. */
	private static function has_woocommerce_form(): bool {
		return class_exists( ProductPageIntegration::class, false )
			&& 'yes' === get_option( 'woocommerce_customer_stock_notifications_allow_signups' );
	}
}
