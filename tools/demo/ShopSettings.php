<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use WC_Coupon;
use WC_Install;
use WC_Shipping_Zone;
use WC_Tax;

/** A Swedish shop: prices are entered without VAT and shown with it, and shipping is free from 500 kr. */
final class ShopSettings {
	private const OPTIONS = [
		'currency'                          => 'SEK',
		'currency_pos'                      => 'right_space',
		'price_decimal_sep'                 => ',',
		'price_thousand_sep'                => ' ',
		'default_country'                   => 'SE',
		'store_city'                        => 'Stockholm',
		'store_postcode'                    => '111 22',
		'calc_taxes'                        => 'yes',
		'prices_include_tax'                => 'no',
		'tax_display_shop'                  => 'incl',
		'tax_display_cart'                  => 'incl',
		'weight_unit'                       => 'kg',
		'dimension_unit'                    => 'cm',
		'coming_soon'                       => 'no',
		// Or the first visit to the admin would change the order storage, and two at once would collide.
		'newly_installed'                   => 'no',
		'enable_myaccount_registration'     => 'yes',
		'allow_tracking'                    => 'no',
		'show_marketplace_suggestions'      => 'no',
		'feature_order_attribution_enabled' => 'no',
		'onboarding_profile'                => [ 'skipped' => true ],
		'bacs_settings'                     => [
			'enabled' => 'yes',
			'title'   => 'Bank transfer',
		],
	];

	public static function apply(): void {
		foreach ( self::OPTIONS as $name => $value ) {
			update_option( "woocommerce_$name", $value );
		}
		update_option(
			'vitrin_settings',
			array_fill_keys( [ 'tracking', 'tracking_with_tax', 'portfolio' ], true ) + [
				'delivery_handling'  => '1',
				'delivery_cutoff'    => '14:00',
				'delivery_transit'   => '2-4',
				'delivery_backorder' => '10',
			]
		);
		delete_transient( '_wc_activation_redirect' );
		WC_Install::create_pages();

		WC_Tax::_insert_tax_rate(
			[
				'tax_rate_country'  => 'SE',
				'tax_rate'          => '25.0000',
				'tax_rate_name'     => 'VAT',
				'tax_rate_priority' => 1,
				'tax_rate_shipping' => 1,
			]
		);

		self::add_zone(
			'Sweden',
			'SE',
			[
				'free_shipping' => [
					'title'            => 'Free shipping',
					'requires'         => 'min_amount',
					'min_amount'       => '500',
					'ignore_discounts' => 'no',
				],
				'flat_rate'     => [
					'title' => 'Standard delivery',
					'cost'  => '39.2',
				],
			]
		);
		self::add_zone(
			'Everywhere else',
			'',
			[
				'flat_rate' => [
					'title' => 'International delivery',
					'cost'  => '149',
				],
			]
		);

		$coupon = new WC_Coupon();
		$coupon->set_code( 'welcome10' );
		$coupon->set_discount_type( 'percent' );
		$coupon->set_amount( 10 );
		$coupon->save();
	}

	/** @param array<string, array<string, string>> $methods */
	private static function add_zone( string $name, string $country, array $methods ): void {
		$zone = new WC_Shipping_Zone( $country ? null : 0 );
		if ( $country ) {
			$zone->set_zone_name( $name );
			$zone->add_location( $country, 'country' );
			$zone->save();
		}
		foreach ( $methods as $method => $settings ) {
			update_option( "woocommerce_{$method}_{$zone->add_shipping_method( $method )}_settings", $settings );
		}
	}
}
