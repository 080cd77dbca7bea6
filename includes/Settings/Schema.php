<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * Every setting: its JSON schema, its default, and how the settings screen shows it.
 *
 * @phpstan-type Field array{type: 'boolean'|'integer'|'string', default: bool|int|string, enum?: list<string>, minimum?: int, maximum?: int}
 * @phpstan-type Wording array{label: string, help: string, options?: array<string, string>}
 */
final class Schema {
	/**
	 * Kept apart from the wording, so that a setting can be read before translations have loaded.
	 *
	 * @var array<string, Field>
	 */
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
		'swatch_clear_on_reselect'    => [
			'type'    => 'boolean',
			'default' => false,
		],
		'swatch_deselect_unavailable' => self::ON,
		'related_slider'              => self::ON,
		'slider_speed'                => [
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 3000,
			'default' => 600,
		],
	];

	private const ON = [
		'type'    => 'boolean',
		'default' => true,
	];

	/** @return list<array{title: string, fields: array<string, Wording>}> */
	public function groups(): array {
		return [
			[
				'title'  => __( 'Mini cart', 'vitrin' ),
				'fields' => [
					'cart_icon'              => [
						'label'   => __( 'The cart button', 'vitrin' ),
						'help'    => __( 'On the cart and checkout pages it is always a link.', 'vitrin' ),
						'options' => [
							'mini-cart' => __( 'Opens the mini cart', 'vitrin' ),
							'link'      => __( 'Links to the cart page', 'vitrin' ),
						],
					],
					'minicart_auto'          => [
						'label' => __( 'Open after a product is added', 'vitrin' ),
						'help'  => __( 'When this is off, a short message confirms it instead.', 'vitrin' ),
					],
					'minicart_free_shipping' => [
						'label' => __( 'Show progress towards free shipping', 'vitrin' ),
						'help'  => __( 'The amount comes from your shipping zones.', 'vitrin' ),
					],
					'minicart_coupon'        => [
						'label' => __( 'Show a coupon field', 'vitrin' ),
						'help'  => __( 'Coupons must also be enabled in WooCommerce.', 'vitrin' ),
					],
					'minicart_cross_sells'   => [
						'label' => __( 'Suggest cross-sells', 'vitrin' ),
						'help'  => __( 'Up to three of those linked to the products in the cart.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Product page', 'vitrin' ),
				'fields' => [
					'swatch_own_attributes'       => [
						'label'   => __( 'Attributes typed on a product', 'vitrin' ),
						'help'    => __( 'Shop-wide attributes have a type of their own, under Products → Attributes.', 'vitrin' ),
						'options' => [
							'button' => __( 'Show as buttons', 'vitrin' ),
							'select' => __( 'Show as a drop-down list', 'vitrin' ),
						],
					],
					'swatch_deselect_unavailable' => [
						'label' => __( 'Let shoppers pick an unavailable option', 'vitrin' ),
						'help'  => __( 'The choices that rule it out are cleared. When this is off, it is disabled.', 'vitrin' ),
					],
					'swatch_clear_on_reselect'    => [
						'label' => __( 'Clear a swatch when it is picked again', 'vitrin' ),
						'help'  => __( 'The “Clear” link is there either way.', 'vitrin' ),
					],
					'low_stock_threshold'         => [
						'label' => __( 'Say how many are left, up to', 'vitrin' ),
						'help'  => __( 'Use 0 to leave it to WooCommerce’s own stock text.', 'vitrin' ),
					],
					'related_slider'              => [
						'label' => __( 'Allow sliders of related products', 'vitrin' ),
						'help'  => __( 'When this is off, related products, up-sells and cross-sells are always a grid.', 'vitrin' ),
					],
				],
			],
			[
				'title'  => __( 'Product lists', 'vitrin' ),
				'fields' => [
					'sale_badge'     => [
						'label'   => __( 'The sale badge', 'vitrin' ),
						'help'    => __( 'A percentage is shown only when it holds for every variation.', 'vitrin' ),
						'options' => [
							'text'    => __( 'Says “Sale”', 'vitrin' ),
							'percent' => __( 'Shows the percentage', 'vitrin' ),
						],
					],
					'new_badge_days' => [
						'label' => __( 'Days a product counts as new', 'vitrin' ),
						'help'  => __( 'Use 0 to hide the “New” badge.', 'vitrin' ),
					],
					'slider_speed'   => [
						'label' => __( 'Slider speed', 'vitrin' ),
						'help'  => __( 'How long one move takes, in milliseconds.', 'vitrin' ),
					],
				],
			],
		];
	}

	public function label( string $name ): string {
		return array_merge( ...array_column( $this->groups(), 'fields' ) )[ $name ]['label'] ?? $name;
	}
}
