<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Automattic\WooCommerce\Admin\Features\Features;

/**
 * Who may see a shop that is "coming soon". WooCommerce decides that for pages only, in a private method, so this
 * follows its rules.
 *
 * @internal
 */
final class ComingSoon {
	public static function is_on(): bool {
		return 'yes' === get_option( 'woocommerce_coming_soon' )
			// From WooCommerce 11.1 the feature is always on, and asking for it is deprecated.
			&& ( version_compare( WC()->version, '11.1', '>=' ) || Features::is_enabled( 'launch-your-store' ) );
	}

	public static function hides_shop(): bool {
		return self::is_on()
			&& ! current_user_can( 'manage_woocommerce' )
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
			&& ! apply_filters( 'woocommerce_coming_soon_exclude', false )
			&& ! self::has_private_link();
	}

	/** The blog and other pages too. */
	public static function hides_site(): bool {
		return self::hides_shop() && 'yes' !== get_option( 'woocommerce_store_pages_only' );
	}

	private static function has_private_link(): bool {
		$key = get_option( 'woocommerce_share_key' );
		// phpcs:ignore WordPress.Security -- They are only compared.
		$given = array_filter( [ $_GET['woo-share'] ?? null, $_COOKIE['woo-share'] ?? null ], 'is_string' );

		return 'yes' === get_option( 'woocommerce_private_link' ) && is_string( $key ) && '' !== $key
			&& array_filter( $given, static fn( string $each ): bool => hash_equals( $key, $each ) );
	}
}
