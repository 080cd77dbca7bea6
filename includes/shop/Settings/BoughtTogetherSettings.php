<?php
declare(strict_types=1);

namespace Vitrin\Settings;

/**
 * The settings for products that are bought together, and their wording on the settings screen.
 *
 * @phpstan-import-type Group from SettingsWording
 *
 * @internal
 */
final class BoughtTogetherSettings {
	public const FIELDS = [ 'together_from_orders' => SettingKinds::ON ];

	/** @return Group */
	public static function group(): array {
		return [
			'title'  => __( 'Bought together', 'vitrin' ),
			'fields' => [
				'together_from_orders' => [
					'label' => __( 'Learn from orders', 'vitrin' ),
					'help'  => __( 'Offers what shares at least three paid orders with a product. Your own choice, under the product’s Linked Products, is shown in its place.', 'vitrin' ),
				],
			],
		];
	}
}
