<?php
declare(strict_types=1);

namespace Vitrin\Settings;

use WC_Countries;

/**
 * Every setting: its JSON schema and its default.
 *
 * @phpstan-type Field array{
 *     type: 'boolean'|'integer'|'string'|'array',
 *     default: bool|int|string|list<string>,
 *     items?: array{type: 'string', pattern?: string, enum?: list<string>},
 *     maxItems?: int,
 *     enum?: list<string>,
 *     minimum?: int,
 *     maximum?: int,
 *     maxLength?: int,
 *     pattern?: string,
 * }
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class SettingsSchema {
	/** @var array<string, Field> */
	public const FIELDS = [
		'cart_icon'                   => [
			'type'    => 'string',
			'enum'    => [ 'mini-cart', 'link' ],
			'default' => 'mini-cart',
		],
		'minicart_auto'               => SettingKinds::ON,
		'minicart_free_shipping'      => SettingKinds::ON,
		'minicart_coupon'             => SettingKinds::ON,
		'minicart_cross_sells'        => SettingKinds::ON,
		'sale_badge'                  => [
			'type'    => 'string',
			'enum'    => [ 'text', 'percent' ],
			'default' => 'text',
		],
		'new_badge_days'              => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 365,
			'default' => 30,
		],
		'low_stock_threshold'         => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 1000,
			'default' => 5,
		],
		'swatch_own_attributes'       => [
			'type'    => 'string',
			'enum'    => [ 'button', 'select' ],
			'default' => 'button',
		],
		'swatch_clear_on_reselect'    => SettingKinds::OFF,
		'swatch_deselect_unavailable' => SettingKinds::ON,
		'related_slider'              => SettingKinds::ON,
		'shop_infinite_load'          => [
			'type'    => 'string',
			'enum'    => [ 'button', 'scroll', 'links' ],
			'default' => 'button',
		],
		'shop_update_url'             => SettingKinds::ON,
		// A key must do as a parameter's name, and not be that of a number which the filters have already.
		'number_fields'               => [
			'type'     => 'array',
			'items'    => [
				'type'    => 'string',
				'pattern' => '^(?!(price|length|width|height|weight)\z|pa_)[A-Za-z_][A-Za-z0-9_-]{0,63}\z',
			],
			'maxItems' => 20,
			'default'  => [],
		],
		'slider_speed'                => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 3000,
			'default' => 600,
		],
		'ajaxSearchActive'            => SettingKinds::ON,
		'search_synonyms'             => [
			'type'      => 'string',
			'maxLength' => 50000,
			'default'   => '',
		],
		'search_fields'               => [
			'type'     => 'array',
			'items'    => [
				'type'    => 'string',
				'pattern' => '^[\w-]{1,191}\z',
			],
			'maxItems' => 20,
			'default'  => [],
		],
		'search_results'              => [
			'type'    => 'string',
			'enum'    => [ 'template', 'vitrin', 'woocommerce' ],
			'default' => 'template',
		],
		'search_pages'                => SettingKinds::ON,
		'search_report'               => SettingKinds::ON,
		'search_early'                => SettingKinds::OFF,
		'popup_length'                => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 365,
			'default' => 7,
		],
		'lean_pages'                  => SettingKinds::OFF,
		'prepare_next_page'           => SettingKinds::ON,
		'tracking'                    => SettingKinds::OFF,
		'tracking_container'          => [
			'type'    => 'string',
			'pattern' => '^\s*([Gg][Tt][Mm]-[A-Za-z0-9]{4,12})?\s*$',
			'default' => '',
		],
		'tracking_data_layer'         => [
			'type'    => 'string',
			'pattern' => '^[A-Za-z_$][A-Za-z0-9_$]{0,39}\z',
			'default' => 'dataLayer',
		],
		'tracking_item_id'            => [
			'type'    => 'string',
			'enum'    => [ 'sku', 'id' ],
			'default' => 'sku',
		],
		'tracking_with_tax'           => SettingKinds::OFF,
		'tracking_batch'              => [
			'type'    => 'integer',
			'minimum' => 1,
			'maximum' => 200,
			'default' => 10,
		],
		'tracking_timeout'            => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 5000,
			'default' => 2000,
		],
		'ajaxWishlistCounter'         => SettingKinds::ON,
		'dress_checkout'              => SettingKinds::OFF,
		'checkoutTermsPopup'          => SettingKinds::OFF,
		'portfolio'                   => SettingKinds::OFF,
		'pageLoadTransition'          => SettingKinds::OFF,
		'classic_header'              => SettingKinds::OFF,
		'classic_paper'               => SettingKinds::COLOR,
		'classic_ink'                 => SettingKinds::COLOR,
		'classic_button'              => SettingKinds::COLOR,
		'classic_width'               => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 3000,
			'default' => 0,
		],
		'classic_loop_swatches'       => SettingKinds::OFF,
		'classic_loop_quick_view'     => SettingKinds::OFF,
		'classic_loop_wishlist'       => SettingKinds::OFF,
		'classic_product_swatches'    => SettingKinds::OFF,
		'classic_product_wishlist'    => SettingKinds::OFF,
		'delete_data'                 => SettingKinds::OFF,
		...ReviewSettings::FIELDS,
		...DeliverySettings::FIELDS,
		...StockAlertSettings::FIELDS,
		...BoughtTogetherSettings::FIELDS,
		...ReductionSettings::FIELDS,
	];

	/** The settings whose default depends on the shop's country. */
	public const BY_COUNTRY = [ 'eu_price_rule', 'stepwise_sales' ];

	/** @return bool|int|string|list<string> */
	public function default_of( string $name ): bool|int|string|array {
		if ( 'eu_price_rule' === $name ) {
			return class_exists( WC_Countries::class )
				&& in_array(
					wc_get_base_location()['country'],
					( new WC_Countries() )->get_european_union_countries(),
					true
				);
		}
		if ( 'stepwise_sales' === $name ) {
			return class_exists( WC_Countries::class ) && 'SE' === wc_get_base_location()['country'];
		}
		return self::FIELDS[ $name ]['default'];
	}

	/** @return list<Group> */
	public function groups(): array {
		return SettingsWording::groups();
	}

	public function label( string $name ): string {
		return array_merge( ...array_column( $this->groups(), 'fields' ) )[ $name ]['label'] ?? $name;
	}
}
