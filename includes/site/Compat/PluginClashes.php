<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Automattic\WooCommerce\Utilities\FeaturesUtil;
use Vitrin\NextPage\NextPageSubject;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;
use Vitrin\Setup\StorefrontSetup;
use Vitrin\Storage\StoredValue;
use Vitrin\Wishlist\WishlistPlaces;

/**
 * Finds the active plugins that do a job of Vitrin's a second time, or are set up to break the shop. A plugin is known
 * by its folder, and counts only while Vitrin's own feature is in use.
 *
 * @internal
 */
final class PluginClashes {
	private const WISHLISTS = [
		'yith-woocommerce-wishlist',
		'yith-woocommerce-wishlist-premium',
		'ti-woocommerce-wishlist',
		'woo-smart-wishlist',
	];

	private const SWATCHES = [ 'woo-variation-swatches', 'variation-swatches-woo' ];

	private const TRACKERS = [
		'gtm-kit',
		'woocommerce-google-analytics-integration',
		'woocommerce-google-adwords-conversion-tracking-tag',
	];

	private const PRICE_LOGS = [ 'omnibus', 'wc-price-history' ];

	public function __construct( private readonly Settings $settings, private readonly StorefrontSetup $setup ) {}

	/** @return array<string, PluginClash> */
	public function all(): array {
		$clashes = [
			'delayed_scripts' => new PluginClash(
				__( 'Delayed scripts keep the checkout from starting', 'vitrin' ),
				__( 'WooCommerce’s block checkout does not work with them. Add its address under LiteSpeed Cache → Page Optimization → Tuning → URI Excludes.', 'vitrin' ),
				self::delays_checkout() ? [ 'LiteSpeed Cache' ] : [],
				stops_orders: true
			),
			'currencies'      => new PluginClash(
				__( 'Two plugins switch the currency', 'vitrin' ),
				__( 'Vitrin follows only one of them, so prices and filters may disagree. Deactivate one.', 'vitrin' ),
				CurcyPlugin::is_active() && FoxPlugin::is_active() ? [ 'CURCY', 'FOX' ] : []
			),
			'languages'       => new PluginClash(
				__( 'Two plugins translate the site', 'vitrin' ),
				__( 'Vitrin follows only one of them, so search and lists may be in the wrong language. Deactivate one.', 'vitrin' ),
				self::rival_languages()
			),
			'gtm4wp'          => new PluginClash(
				__( 'Vitrin’s tracking is standing down', 'vitrin' ),
				Gtm4wp::advice(),
				$this->is_on( 'tracking' ) && Gtm4wp::tracks_shop() ? [ 'GTM4WP' ] : []
			),
			'tracking'        => new PluginClash(
				__( 'Purchases may be counted twice', 'vitrin' ),
				__( 'Vitrin reports shopping to the data layer, and another plugin can report it too. Turn off the e-commerce events in one of them.', 'vitrin' ),
				$this->is_on( 'tracking' ) && ! Gtm4wp::tracks_shop() ? self::active( self::TRACKERS ) : []
			),
			'wishlists'       => new PluginClash(
				__( 'The shop has two wishlists', 'vitrin' ),
				__( 'What a shopper saves in one is not in the other. Turn the other off. YITH’s lists can first be imported in Vitrin’s settings.', 'vitrin' ),
				$this->has_wishlist() ? self::wishlists() : []
			),
			'swatches'        => new PluginClash(
				__( 'Another plugin also makes swatches', 'vitrin' ),
				__( 'Its scripts slow pages down, and its swatches may show beside Vitrin’s. Deactivate it, and check your attributes’ colours. Vitrin reads those of Variation Swatches as they are.', 'vitrin' ),
				$this->has_swatches() ? self::active( self::SWATCHES ) : []
			),
			'prior_prices'    => new PluginClash(
				__( 'Two plugins state the lowest prior price', 'vitrin' ),
				__( 'Shoppers may see two figures that disagree. Import the other’s history under Products → Reduced prices, and then deactivate it.', 'vitrin' ),
				$this->is_on( 'eu_price_rule' ) ? self::active( self::PRICE_LOGS ) : []
			),
			'stock_alerts'    => new PluginClash(
				__( 'Vitrin’s stock alerts are standing down', 'vitrin' ),
				__( 'Another form for stock alerts is in use, so Vitrin shows none. Turn off one of them.', 'vitrin' ),
				$this->is_on( 'stock_alerts' ) ? OtherStockAlerts::names() : []
			),
		];
		return array_filter( $clashes, static fn( PluginClash $clash ): bool => (bool) $clash->plugins );
	}

	private function has_wishlist(): bool {
		return '' !== WishlistPlaces::page_url()
			|| $this->is_on( 'classic_header', 'classic_loop_wishlist', 'classic_product_wishlist' )
			|| $this->shows_products();
	}

	private function has_swatches(): bool {
		return $this->is_on( 'classic_loop_swatches', 'classic_product_swatches' ) || $this->shows_products();
	}

	private function shows_products(): bool {
		return StoredValue::is_loaded( NextPageSubject::IN_USE )
			|| $this->setup->was_applied( 'shop' )
			|| $this->setup->was_applied( 'product' );
	}

	/** @param key-of<SettingsSchema::FIELDS> ...$any_of */
	private function is_on( string ...$any_of ): bool {
		return (bool) array_filter( $any_of, $this->settings->is_on( ... ) );
	}

	/** @return list<string> */
	private static function wishlists(): array {
		$has_own = FeaturesUtil::feature_is_enabled( 'product_wishlist' );

		return [ ...self::active( self::WISHLISTS ), ...$has_own ? [ 'WooCommerce' ] : [] ];
	}

	/** @return list<string> None unless there are several. */
	private static function rival_languages(): array {
		$active = array_filter(
			[
				'Polylang'       => PolylangPlugin::is_active(),
				'WPML'           => WpmlPlugin::is_active(),
				'TranslatePress' => TranslatePressPlugin::is_active(),
			]
		);
		return count( $active ) > 1 ? array_keys( $active ) : [];
	}

	private static function delays_checkout(): bool {
		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- LiteSpeed's own.
		$is_delayed = defined( 'LSCWP_V' ) && 2 === (int) apply_filters( 'litespeed_conf', 'optm-js_defer' );
		if ( ! $is_delayed || ! has_block( 'woocommerce/checkout', wc_get_page_id( 'checkout' ) ) ) {
			return false;
		}
		$excluded = (array) apply_filters( 'litespeed_optm_uri_exc', apply_filters( 'litespeed_conf', 'optm-exc' ) );
		// phpcs:enable

		// An entry is a part of an address, which `^` ties to its start and `$` to its end.
		$address = '^' . wp_make_link_relative( wc_get_checkout_url() ) . '$';
		return ! array_filter(
			array_filter( $excluded, 'is_string' ),
			static fn( string $entry ): bool => '' !== $entry && str_contains( $address, $entry )
		);
	}

	/**
	 * @param list<string> $folders
	 * @return list<string> The names of those that are active.
	 */
	private static function active( array $folders ): array {
		$files = [ ...wp_get_active_and_valid_plugins(), ...is_multisite() ? wp_get_active_network_plugins() : [] ];
		$names = [];
		foreach ( $files as $file ) {
			if ( in_array( basename( dirname( $file ) ), $folders, true ) ) {
				$names[] = get_plugin_data( $file, false, false )['Name'];
			}
		}
		return $names;
	}
}
