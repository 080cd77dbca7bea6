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
 *     items?: array{type: 'string', pattern: string},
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
		'minicart_auto'               => self::ON,
		'minicart_free_shipping'      => self::ON,
		'minicart_coupon'             => self::ON,
		'minicart_cross_sells'        => self::ON,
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
		'swatch_clear_on_reselect'    => self::OFF,
		'swatch_deselect_unavailable' => self::ON,
		'related_slider'              => self::ON,
		'shop_infinite_load'          => [
			'type'    => 'string',
			'enum'    => [ 'button', 'scroll', 'links' ],
			'default' => 'button',
		],
		'shop_update_url'             => self::ON,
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
		// Only for a shop in the EU: see default_of().
		'eu_price_rule'               => self::ON,
		'quick_view_lowest_price'     => self::ON,
		'ajaxSearchActive'            => self::ON,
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
		'search_pages'                => self::ON,
		'search_report'               => self::ON,
		'search_early'                => self::OFF,
		'popup_length'                => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 365,
			'default' => 7,
		],
		'tracking'                    => self::OFF,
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
		'tracking_with_tax'           => self::OFF,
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
		'ajaxWishlistCounter'         => self::ON,
		'dress_checkout'              => self::OFF,
		'checkoutTermsPopup'          => self::OFF,
		'portfolio'                   => self::OFF,
		'pageLoadTransition'          => self::OFF,
		'classic_header'              => self::OFF,
		'classic_paper'               => self::COLOR,
		'classic_ink'                 => self::COLOR,
		'classic_button'              => self::COLOR,
		'classic_width'               => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 3000,
			'default' => 0,
		],
		'classic_loop_swatches'       => self::OFF,
		'classic_loop_quick_view'     => self::OFF,
		'classic_loop_wishlist'       => self::OFF,
		'classic_product_swatches'    => self::OFF,
		'classic_product_wishlist'    => self::OFF,
		'delete_data'                 => self::OFF,
	];

	private const COLOR = [
		'type'    => 'string',
		'pattern' => '^ *(#?([0-9a-fA-F]{3}){1,2})? *\z',
		'default' => '',
	];

	private const OFF = [
		'type'    => 'boolean',
		'default' => false,
	];

	private const ON = [
		'type'    => 'boolean',
		'default' => true,
	];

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
